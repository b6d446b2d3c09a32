<script setup lang="ts">
import { useDraft } from '../tables/start/draft.ts';
import RulesEditor from './RulesEditor.vue';

const { rules } = useDraft();
</script>

<template>
  <RulesEditor v-model="rules" @close="$router.back()" />
</template>

<script setup lang="ts">
import { Tv } from '@lucide/vue';
import { call } from '../app/bridge.ts';
import IconButton from '../components/IconButton.vue';
</script>

<template>
  <IconButton label="Show on the TV" :icon="Tv" @click="call('window.showOnTv')" />
</template>

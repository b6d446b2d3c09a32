<script setup lang="ts">
// A pair that does not fit one line breaks between its two names.
import { computed } from 'vue';

const { name } = defineProps<{ name: string }>();

const people = computed(() => name.split(/(?<= &) /));
</script>

<template>
  <span v-if="people.length === 1" class="whole-name">{{ name }}</span>
  <span v-else class="whole-name">
    <template v-for="(person, index) in people" :key="index">
      {{ index > 0 ? ' ' : '' }}<span class="person">{{ person }}</span>
    </template>
  </span>
</template>

<style scoped>
.person {
  display: inline-block;
  text-decoration: inherit;
}
</style>

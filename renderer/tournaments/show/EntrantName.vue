<script setup lang="ts">
// A name on one line. Its longest words are cut first, so a namesake's number stays whole.
defineProps<{ name: string }>();
</script>

<template>
  <span class="words clip" :title="name">
    <span v-for="(word, index) in name.split(/(?= )/)" :key="index" class="clip" v-text="word" />
  </span>
</template>

<style scoped>
.words {
  display: grid;
  grid-auto-flow: column;
  grid-auto-columns: minmax(0, max-content);

  & > span {
    white-space: pre;
    /* An italic letter leans past the end of its word. */
    padding-right: 0.1em;

    & + span {
      margin-left: -0.1em;
    }
  }
}
</style>

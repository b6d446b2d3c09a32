<script setup lang="ts">
// A field for each name's score. An empty one holds ''.
defineProps<{ names: readonly string[]; min?: number; required?: boolean; focus?: number }>();
const scores = defineModel<(number | '')[]>({ required: true });
</script>

<template>
  <div class="scores">
    <label v-for="(name, index) in names" :key="name" class="row">
      <span class="name grow whole-name">{{ name }}</span>
      <input
        v-model="scores[index]"
        class="field"
        type="number"
        :min="min"
        max="999999999999999"
        :required="required"
        :autofocus="index === focus"
      />
    </label>
  </div>
</template>

<style scoped>
.scores {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.4rem;
  max-height: 17rem;
  overflow: auto;
  font: 600 1.3rem var(--serif);

  & .field {
    width: 8rem;
    min-height: 2.1em;
    text-align: right;
  }
}
</style>

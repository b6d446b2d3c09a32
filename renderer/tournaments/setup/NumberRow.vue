<script setup lang="ts">
// A number that is passed on once it is valid. One that is not goes back to what it was.
const value = defineModel<number>({ required: true });
const { decimals = 0 } = defineProps<{ label: string; max: number; decimals?: number }>();

function take({ target }: Event): void {
  const input = target as HTMLInputElement;
  if (input.reportValidity()) value.value = Math.round(input.valueAsNumber * 10 ** decimals);
  else input.value = shown();
}

function shown(): string {
  return (value.value / 10 ** decimals).toFixed(decimals);
}
</script>

<template>
  <label class="row">
    <span class="grow">{{ label }}</span>
    <input
      :value="shown()"
      class="field"
      type="number"
      min="0"
      :max="max"
      :step="(10 ** -decimals).toFixed(decimals)"
      required
      @change="take"
    />
  </label>
</template>

<style scoped>
input {
  width: 6.5rem;
  min-height: 2em;
}
</style>

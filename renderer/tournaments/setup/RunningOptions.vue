<script setup lang="ts">
// The options that can still be changed after the start: a board's price and a league's points.
import { computed } from 'vue';
import type { Format, Money } from '../../../electron/api/tournament-view.ts';
import { CURRENCIES, inCurrency, localCurrency } from './currency.ts';
import NumberRow from './NumberRow.vue';
import OptionRow from './OptionRow.vue';

const format = defineModel<Format>({ required: true });

const RESULTS = ['win', 'draw', 'loss'] as const;

const price = computed({
  get: (): Money =>
    ('price' in format.value ? format.value.price : null) ??
    inCurrency({ amount: 0, decimals: 0 }, localCurrency()),
  set(next) {
    if ('price' in format.value) format.value = { ...format.value, price: next };
  },
});
</script>

<template>
  <template v-if="format.kind === 'best-score'">
    <NumberRow
      :model-value="price.amount"
      label="Price of a go"
      :decimals="price.decimals"
      :max="10_000"
      @update:model-value="price = { ...price, amount: $event }"
    />
    <OptionRow
      :model-value="price.currency"
      label="Currency"
      :options="CURRENCIES.map((code) => [code, code] as const)"
      @update:model-value="price = inCurrency(price, $event)"
    />
  </template>
  <template v-else-if="format.kind === 'league'">
    <NumberRow
      v-for="result in RESULTS"
      :key="result"
      :model-value="format.points[result]"
      :label="`Points for a ${result}`"
      :max="1000"
      @update:model-value="format = { ...format, points: { ...format.points, [result]: $event } }"
    />
  </template>
</template>

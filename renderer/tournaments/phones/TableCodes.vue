<script setup lang="ts">
import { Printer } from '@lucide/vue';
import { call } from '../../app/bridge.ts';
import { tellSaved } from '../../app/tell-saved.ts';
import QrCode from '../../components/QrCode.vue';
import { useTableCodes } from './table-codes.ts';

const { id } = defineProps<{ id: string }>();
defineEmits<{ back: [] }>();

const codes = useTableCodes(id);
</script>

<template>
  <p class="dim">
    {{
      codes.length > 0
        ? 'A code lets the players at that table enter their scores. Replace one that has gone astray: the old one stops working at once.'
        : 'The codes show here while the tables are set out.'
    }}
  </p>
  <ul class="codes">
    <li v-for="{ table, name, url } in codes" :key="table" class="stack">
      <h3>{{ name }}</h3>
      <QrCode :url="url" :label="`Code for ${name}`" />
      <button type="button" class="button small" @click="call('phones.renew', { id, table })">
        Replace<span class="unseen"> the code for {{ name }}</span>
      </button>
    </li>
  </ul>
  <div class="row">
    <button type="button" class="button" @click="$emit('back')">Back</button>
    <button
      type="button"
      class="print button primary"
      :disabled="codes.length === 0"
      @click="tellSaved(call('tournament.print', { id, sheet: 'codes' }))"
    >
      <Printer />Print them as PDF…
    </button>
  </div>
</template>

<style scoped>
.codes {
  display: grid;
  grid-template-columns: repeat(auto-fill, 10rem);
  justify-content: space-between;
  gap: 1.4rem 2.2rem;
  max-height: 26rem;
  padding: 0.3rem;
  overflow: auto;

  & li {
    position: relative;
    gap: 0.4rem;
    overflow-wrap: anywhere;
    text-align: center;
  }
}

.print {
  margin-left: auto;
}
</style>

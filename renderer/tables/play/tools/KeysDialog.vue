<script setup lang="ts">
import ModalDialog from '../../../components/ModalDialog.vue';
import { PLAY_KEYS } from '../use-play-keys.ts';
</script>

<template>
  <ModalDialog title="Keys" reading>
    <dl>
      <template v-for="[keys, does] in PLAY_KEYS" :key="keys">
        <dt>
          <kbd>{{ keys }}</kbd>
        </dt>
        <dd>{{ does }}</dd>
      </template>
    </dl>
  </ModalDialog>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: auto 1fr;
  gap: 0.4rem 1rem;
}

dt {
  color: var(--brass-light);
  text-align: right;
}
</style>

<script setup lang="ts">
// While Shutbox listens on the network it says so, whichever feature asked for that.
import { Smartphone } from '@lucide/vue';
import { shallowRef } from 'vue';
import { views } from '../app/views.ts';
import ModalDialog from '../components/ModalDialog.vue';
import PhoneLink from './PhoneLink.vue';

const isOpen = shallowRef(false);
</script>

<template>
  <button
    type="button"
    class="button small"
    :class="{ danger: !views.network.url }"
    @click="isOpen = true"
  >
    <Smartphone /> {{ views.network.url ? 'Network on' : 'Phones cannot connect' }}
  </button>
  <ModalDialog v-if="isOpen" title="Phones" reading @close="isOpen = false">
    <p v-if="views.network.url" class="dim">
      Phones that have a link can reach Shutbox at {{ views.network.url }}. If you turn them off,
      the same links work when you turn them on again.
    </p>
    <PhoneLink :token="null" @on="isOpen = false" />
  </ModalDialog>
</template>

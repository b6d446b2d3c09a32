<script setup lang="ts">
// The buttons in the bar, and the sheets that they open.
import { BookOpen, Menu, Volume2, VolumeX } from '@lucide/vue';
import { shallowRef } from 'vue';
import HowToPlay from '../../components/HowToPlay.vue';
import IconButton from '../../components/IconButton.vue';
import ModalDialog from '../../components/ModalDialog.vue';
import { play, soundIsOn } from './alerts.ts';
import GameMenu from './GameMenu.vue';
import type { ScreenProps } from './screen-props.ts';

defineProps<ScreenProps>();

const open = shallowRef<'rules' | 'menu' | null>(null);

function toggleSound(): void {
  soundIsOn.value = !soundIsOn.value;
  play('turn');
}
</script>

<template>
  <IconButton label="How to play" :icon="BookOpen" @click="open = 'rules'" />
  <IconButton
    label="Sound"
    :icon="soundIsOn ? Volume2 : VolumeX"
    :aria-pressed="soundIsOn"
    @click="toggleSound"
  />
  <IconButton label="Menu" :icon="Menu" @click="open = 'menu'" />
  <ModalDialog v-if="open === 'rules'" title="How to play" reading @close="open = null">
    <HowToPlay :passages="view.rules.howToPlay" />
  </ModalDialog>
  <GameMenu v-else-if="open === 'menu'" :view="view" :me="me" :host="host" @close="open = null" />
</template>

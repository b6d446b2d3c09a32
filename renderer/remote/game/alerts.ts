// What a phone does to be noticed in a pocket, and the game's sounds if they are wanted.
import { useEventListener } from '@vueuse/core';
import { computed, watch } from 'vue';
import type { Topic } from '../../../electron/api/topics.ts';
import { onCues } from '../../app/views.ts';
import { playEffect, type Effect } from '../../tables/sound/synth.ts';
import { remembered } from '../parts/remembered.ts';

const BUZZ_MS = [180, 90, 180];

const stored = remembered('sound');

export const soundIsOn = computed({
  get: () => stored.value === 'on',
  set: (on) => (stored.value = on ? 'on' : ''),
});

export function play(effect: Effect): void {
  if (soundIsOn.value) playEffect(effect);
}

export function useAlerts(topic: Topic, isMyTurn: () => boolean): void {
  // A browser allows neither sound nor vibration until the page has been tapped.
  useEventListener('click', () => play('clack'), { once: true });

  onCues((from, cues) => {
    if (from === topic) for (const { sound } of cues) if (sound) play(sound);
  });

  watch(isMyTurn, (mine) => {
    if (!mine) return;
    play('turn');
    // Safari cannot vibrate, and Chrome logs an error if it is asked too early.
    const wasTapped = !('userActivation' in navigator) || navigator.userActivation.hasBeenActive;
    if ('vibrate' in navigator && wasTapped) navigator.vibrate(BUZZ_MS);
  });
}

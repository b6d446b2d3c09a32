<script setup lang="ts">
// Corrects one roll or typed score of a finished game.
import type { Correction } from '../../../electron/api/records-view.ts';
import { call } from '../../app/bridge.ts';
import { showNotice } from '../../app/notices.ts';
import DiceDialog from '../../tables/play/tools/DiceDialog.vue';
import ScoreDialog from '../../tables/play/tools/ScoreDialog.vue';

const { game } = defineProps<{ game: string; text: string; correction: Correction }>();
const emit = defineEmits<{ corrected: [] }>();

async function correct(correction: Correction): Promise<void> {
  const before = await call('records.game', { game });
  await call('records.correct', { game, correction });
  const after = await call('records.game', { game });
  const changed = after && after.headline !== before?.headline;
  showNotice(
    `The game has been corrected.${changed ? ` The result has changed: ${after.headline}` : ''}`,
  );
  emit('corrected');
}
</script>

<template>
  <DiceDialog
    v-if="'dice' in correction"
    :title="`Correct “${text}”`"
    :counts="[2, 1]"
    :enter="(dice) => correct({ type: 'correct', step: correction.step, dice })"
  />
  <ScoreDialog
    v-else
    :title="`Correct “${text}”`"
    confirm="Correct it"
    :enter="(score) => correct({ type: 'correct', step: correction.step, score })"
  >
    The turns after it stay as they were played.
  </ScoreDialog>
</template>

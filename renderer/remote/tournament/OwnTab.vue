<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import type { Outlook, PhoneView } from '../../../electron/api/entrant-view.ts';
import { call } from '../../app/bridge.ts';
import LiveTableCard from './LiveTableCard.vue';
import MatchLineCard from './MatchLineCard.vue';
import OutlookCard from './OutlookCard.vue';
import ScorePanel from './ScorePanel.vue';
import { cameToScore } from './watching.ts';

const { phone, outlook } = defineProps<{ phone: PhoneView; outlook: Outlook }>();

/** The position whose form has been asked for. The next game begins with where to play again. */
const typing = shallowRef(cameToScore.value ? phone.scoring?.position : undefined);
cameToScore.value = false;

const scoring = computed(() => {
  const { step, position, isWitness = false } = phone.scoring ?? {};
  const waitsForTap = (step === 'enter' || isWitness) && position !== typing.value;
  return step === 'scan' || waitsForTap ? null : phone.scoring;
});
</script>

<template>
  <div class="who row">
    <p class="grow">
      <span v-if="phone.right !== 'holds'" class="dim">Following </span>
      <strong>{{ outlook.name }}</strong>
    </p>
    <button class="button quiet" @click="call('entrant.forget')">Change</button>
  </div>
  <ScorePanel v-if="scoring" :key="scoring.position" :game="scoring" :own="phone.entrant" />
  <!-- A game that has been taken off its table must not hide what is next. -->
  <template v-if="!scoring?.tableName">
    <OutlookCard :outlook="outlook" />
    <button
      v-if="!scoring && phone.scoring && phone.scoring.step !== 'scan'"
      class="button large"
      @click="typing = phone.scoring.position"
    >
      {{
        phone.scoring.isWitness
          ? `Confirm the score of ${phone.scoring.throwers[0]?.name}`
          : 'Enter the scores'
      }}
    </button>
    <p v-else-if="phone.scoring?.step === 'scan'" class="card">
      After the game, scan the code on {{ phone.scoring.tableName }} to enter the scores.
    </p>
    <LiveTableCard v-else-if="outlook.table !== null" :index="outlook.table" />
    <div v-if="phone.right !== 'holds' && outlook.place === null" class="card stack" role="status">
      <p v-if="phone.right === 'asks'">
        Another phone has this name. The organiser has been asked to let this one score instead.
      </p>
      <template v-else>
        <p class="dim">This phone cannot enter or confirm scores for {{ outlook.name }}.</p>
        <button class="button" @click="call('entrant.takeOver')">That is me: let it score</button>
      </template>
    </div>
    <p v-if="outlook.standing?.words" class="standing card">{{ outlook.standing.words }}</p>
    <section v-if="outlook.last" class="stack">
      <h2 class="eyebrow">Last result</h2>
      <MatchLineCard :match="outlook.last" :own="phone.entrant" shows-round />
    </section>
  </template>
</template>

<style scoped>
.who {
  margin: -0.5rem -0.5rem -0.4rem 0;

  & strong {
    color: var(--brass-light);
    font: 600 1.15rem/1.15 var(--serif);
  }
}

.standing {
  font: 550 1.15rem var(--serif);
  text-align: center;
}

.eyebrow {
  margin-bottom: -0.4rem;
}
</style>

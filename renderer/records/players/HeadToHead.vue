<script setup lang="ts">
import { shallowRef } from 'vue';
import type {
  NamedGroup,
  PlayerName,
  PlayerStatistics,
} from '../../../electron/api/records-view.ts';
import { formatCount } from '../../components/locale.ts';
import { playerLink } from '../words.ts';

const { player, rivals } = defineProps<{
  player: PlayerName;
  rivals: PlayerStatistics['headToHead'];
  group: NamedGroup;
}>();

const limit = shallowRef(8);
</script>

<template>
  <section class="card stack" aria-labelledby="rivals-heading">
    <h2 id="rivals-heading" class="eyebrow">Head to head</h2>
    <table v-if="rivals.length > 0" class="data-table" aria-labelledby="rivals-heading">
      <thead>
        <tr>
          <th>Against</th>
          <th class="number">Games together</th>
          <th class="number">
            <span class="clip">{{ player.name }}</span> won
          </th>
          <td class="share" />
          <th>Opponent won</th>
          <th class="number">Neither, or both</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ opponent, games, wins, losses } in rivals.slice(0, limit)" :key="opponent.id">
          <th scope="row">
            <a class="name-link whole-name" :href="playerLink(opponent.id, group.id)">
              {{ opponent.name }}
            </a>
          </th>
          <td class="number">{{ formatCount(games) }}</td>
          <td class="number">{{ formatCount(wins) }}</td>
          <td>
            <span class="bar" title="Won, neither, lost">
              <span :style="{ flexGrow: wins }" />
              <span :style="{ flexGrow: games - wins - losses }" />
              <span :style="{ flexGrow: losses }" />
            </span>
          </td>
          <td>{{ formatCount(losses) }}</td>
          <td class="number">{{ formatCount(games - wins - losses) }}</td>
        </tr>
      </tbody>
    </table>
    <p v-else class="dim">Play somebody by these rules to start a rivalry.</p>
    <p v-if="rivals.length > 0" class="dim small">
      Only winning the game counts here. Finishing ahead, when somebody else won, does not.
    </p>
    <button v-if="rivals.length > limit" class="button quiet" @click="limit = Infinity">
      Show more opponents
    </button>
  </section>
</template>

<style scoped>
table {
  table-layout: fixed;
}

thead th:not(:first-child) {
  width: 7.5rem;
  white-space: normal;

  & .clip {
    display: block;
  }
}

.share {
  width: 13rem;
}

.name-link {
  font-size: 1.15rem;
}

.bar {
  display: flex;
  height: 0.6rem;
  overflow: hidden;
  border-radius: 0.3rem;
  background: var(--slate-raised);

  & > :first-child {
    background: var(--series-1);
  }

  & > :last-child {
    background: var(--series-3);
  }
}
</style>

<script setup lang="ts">
import { X } from '@lucide/vue';
import { computed } from 'vue';
import { RouterLink } from 'vue-router';
import { HOME_TABLE } from '../../electron/api/table-view.ts';
import type { WalkUpSettings } from '../../electron/api/walk-up-calls.ts';
import { LEFT_ALONE_MS, STYLE_WORDS, type WalkUpView } from '../../electron/api/walk-up-view.ts';
import { call } from '../app/bridge.ts';
import { useQuery } from '../app/use-query.ts';
import { views } from '../app/views.ts';
import IconButton from '../components/IconButton.vue';
import ModalDialog from '../components/ModalDialog.vue';
import PhoneLink from '../network/PhoneLink.vue';
import TvButton from '../tv/TvButton.vue';
import PinSetting from './PinSetting.vue';
import { whenLeftAlone } from './use-left-alone.ts';

const MINUTES = [1, 2, 3, 5, 10];

const { night } = defineProps<{ night: WalkUpView }>();
const emit = defineEmits<{ close: [] }>();

const { data: settings, reload } = useQuery(() => call('walkUp.settings'));
const people = computed(() => [...(night.holder ? [night.holder] : []), ...night.queue]);
whenLeftAlone(LEFT_ALONE_MS, () => emit('close'));

async function change(part: Partial<WalkUpSettings>): Promise<void> {
  await call('walkUp.change', part);
  reload();
}
</script>

<template>
  <ModalDialog
    class="landlord"
    :title="`Walk-up: ${settings?.rulesTitle ?? ''}`"
    @close="emit('close')"
  >
    <div v-if="settings" class="columns">
      <section class="stack">
        <h3 id="style-heading">Who plays</h3>
        <div class="styles stack" role="radiogroup" aria-labelledby="style-heading">
          <label v-for="({ title, summary }, style) in STYLE_WORDS" :key="style" class="choice">
            <input
              type="radio"
              name="style"
              :checked="style === night.style"
              @change="change({ style })"
            />
            <strong>{{ title }}</strong>
            <span class="dim small">{{ summary }}</span>
          </label>
        </div>
        <h3 id="wait-heading">Set a game aside after</h3>
        <div class="row" role="radiogroup" aria-labelledby="wait-heading">
          <label v-for="minutes in MINUTES" :key="minutes" class="choice small">
            <input
              type="radio"
              name="wait"
              :checked="settings.waitSeconds === minutes * 60"
              @change="change({ waitSeconds: minutes * 60 })"
            />
            {{ minutes }} min
          </label>
        </div>
        <PinSetting />
      </section>

      <section class="stack">
        <h3>The queue</h3>
        <p v-if="people.length === 0" class="dim">Nobody is waiting.</p>
        <ol v-else class="people">
          <li v-for="{ id, name } in people" :key="id" class="row">
            <span class="grow">{{ name }}</span>
            <IconButton
              :label="`Take ${name} out`"
              :icon="X"
              @click="call('walkUp.remove', { player: id })"
            />
          </li>
        </ol>
      </section>

      <section class="stack">
        <h3>Phones</h3>
        <PhoneLink class="phones small" :token="night.link" />
        <label class="row small">
          <input
            type="checkbox"
            :checked="settings.trustsPhones"
            @change="change({ trustsPhones: !settings.trustsPhones })"
          />
          A phone may use a regular’s name
        </label>
        <button type="button" class="button small" @click="call('walkUp.newCode')">
          New code: shut every phone out
        </button>
      </section>
    </div>

    <div class="row">
      <TvButton />
      <RouterLink class="button" to="/records">Records</RouterLink>
      <RouterLink
        v-if="views[`table:${HOME_TABLE}`]?.game"
        class="button"
        :to="`/table/${HOME_TABLE}`"
      >
        Scorer’s tools
      </RouterLink>
      <span class="grow" />
      <button type="button" class="button" @click="call('walkUp.stop')">Stop walk-up</button>
      <button type="button" class="button primary" @click="emit('close')">Done</button>
    </div>
  </ModalDialog>
</template>

<style scoped>
dialog.landlord {
  width: 74rem;
}

.columns {
  display: grid;
  grid-template-columns: 26rem minmax(0, 1fr) 20rem;
  gap: 2rem;
}

.stack {
  gap: 0.6rem;
}

.styles {
  gap: 0.4rem;

  & .choice {
    display: grid;
  }
}

.people {
  flex: 1 1 0;
  overflow: auto;
  overflow-wrap: anywhere;

  & li {
    border-bottom: 1px solid var(--rule);
  }
}

.phones {
  --code-size: 10rem;
}
</style>

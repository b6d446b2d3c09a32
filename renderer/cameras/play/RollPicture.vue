<script setup lang="ts">
// A roll's dice as the camera saw them, in a line of the log.
import { computed, shallowRef } from 'vue';
import ModalDialog from '../../components/ModalDialog.vue';
import { rollPictures } from '../roll-pictures.ts';

const { name } = defineProps<{ name: string; text: string }>();

const pictures = computed(() => rollPictures.get(name));
const enlarged = shallowRef(false);
</script>

<template>
  <button
    v-if="pictures"
    type="button"
    class="thumbs"
    :aria-label="`Picture: ${text}`"
    @click="enlarged = true"
  >
    <img v-for="address in pictures.dice" :key="address" :src="address" alt="" loading="lazy" />
  </button>
  <ModalDialog
    v-if="pictures && enlarged"
    class="plain"
    :title="text"
    wide
    reading
    @close="enlarged = false"
  >
    <div class="large">
      <img class="box" :src="pictures.box" alt="The box, when the dice had stopped" />
      <img v-for="address in pictures.dice" :key="address" :src="address" alt="A die, enlarged" />
    </div>
    <p class="dim small">This picture is kept only while the game is on the table.</p>
  </ModalDialog>
</template>

<style scoped>
.thumbs {
  display: flex;
  flex: none;
  gap: 0.15rem;
  padding: 0;
  border: 0;
  background: none;
  cursor: zoom-in;

  & img {
    width: 1.55rem;
    height: 1.55rem;
    border-radius: 0.25rem;
  }
}

/* Not in the colour of its line. */
dialog.plain {
  color: var(--cream);
}

.large {
  display: grid;
  grid-template: 1fr 1fr / minmax(0, 1fr) 11.5rem;
  gap: 0.8rem;

  & img {
    width: 100%;
    border-radius: var(--radius);
  }

  & .box {
    grid-row: span 2;
    height: 23.8rem;
    object-fit: contain;
  }
}
</style>

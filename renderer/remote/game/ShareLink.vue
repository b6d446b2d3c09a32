<script setup lang="ts">
import { Copy, QrCode as QrIcon, Share2 } from '@lucide/vue';
import { computed, defineAsyncComponent, shallowRef, useTemplateRef } from 'vue';
import { showNotice } from '../../app/notices.ts';
import { useLink } from '../../network/use-link.ts';

const QrCode = defineAsyncComponent(() => import('../../components/QrCode.vue'));

const {
  token,
  label = 'Link to this game',
  withCode,
} = defineProps<{ token: string; label?: string; withCode?: boolean }>();

const linkIfOn = useLink(() => token);
const link = computed(() => linkIfOn.value ?? '');
const field = useTemplateRef('field');
const showsCode = shallowRef(withCode);
const canShare = 'share' in navigator;

// Over plain http there is no clipboard API. The old command works there, and everywhere else.
function copy(): void {
  field.value?.focus();
  field.value?.setSelectionRange(0, link.value.length);
  showNotice(document.execCommand('copy') ? 'The link is copied.' : 'Hold the link to copy it.');
}

async function share(): Promise<void> {
  try {
    await navigator.share({ text: 'Play Shut the Box with me', url: link.value });
  } catch (error) {
    const wasCancelled = error instanceof DOMException && error.name === 'AbortError';
    if (!wasCancelled) copy();
  }
}
</script>

<template>
  <div class="share stack">
    <input ref="field" class="field" :aria-label="label" readonly :value="link" />
    <div class="row">
      <button v-if="canShare" type="button" class="button" @click="share"><Share2 />Share</button>
      <button type="button" class="button" @click="copy"><Copy />Copy link</button>
      <button
        type="button"
        class="button"
        :aria-pressed="showsCode"
        @click="showsCode = !showsCode"
      >
        <QrIcon />QR code
      </button>
    </div>
    <QrCode v-if="showsCode" class="code" :url="link" />
  </div>
</template>

<style scoped>
.share {
  gap: 0.5rem;
}

.field {
  color: var(--brass-light);
  text-overflow: ellipsis;
}

.row {
  flex-wrap: wrap;
  gap: 0.5rem;
}

.button {
  flex: 1 0 auto;
}

.code {
  align-self: center;
  width: 14rem;
}
</style>

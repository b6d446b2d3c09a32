<script setup lang="ts">
import type { DeskPhones } from '../../../electron/api/entrant-view.ts';
import ModalDialog from '../../components/ModalDialog.vue';
import ClaimChoices from './ClaimChoices.vue';

defineProps<{ game: DeskPhones['games'][number] }>();
defineEmits<{ close: [] }>();
</script>

<template>
  <ModalDialog :title="`${game.tableName}: ${game.title}`" wide reading @close="$emit('close')">
    <p class="dim">
      {{
        game.claims.length > 1
          ? 'The players disagree.'
          : 'These scores wait for another phone to confirm them. You can accept them instead.'
      }}
    </p>
    <ClaimChoices :game="game" @typing="$emit('close')" />
  </ModalDialog>
</template>

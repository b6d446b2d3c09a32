<script setup lang="ts">
import { computed, useId } from 'vue';
import type { RuleQuestion, Rules } from '../../electron/api/rules-calls.ts';

const { question } = defineProps<{ question: RuleQuestion }>();
const rules = defineModel<Rules>({ required: true });

const id = useId();
const reasons = computed(() => new Set(question.answers.flatMap(({ blocked }) => blocked ?? [])));

function setAmount({ target }: Event): void {
  const { amount } = question;
  if (!amount || !(target instanceof HTMLInputElement)) return;
  const value = Math.min(amount.max, Math.max(amount.min, Math.round(target.valueAsNumber || 0)));
  target.valueAsNumber = value;
  rules.value = { ...rules.value, [amount.key]: value };
}

/** The other answers are worked out from these rules, so they cannot wait for the field to be left. */
function setAmountIfValid(event: Event): void {
  const field = event.target as HTMLInputElement;
  if (field.value !== '' && field.validity.valid) setAmount(event);
}
</script>

<template>
  <div class="question" role="group" :aria-labelledby="id">
    <p :id="id" class="asked">{{ question.question }}</p>
    <div class="answers row">
      <label v-for="answer in question.answers" :key="answer.label" class="choice">
        <input
          type="radio"
          :name="id"
          :checked="answer.chosen"
          :disabled="answer.blocked !== null"
          @change="rules = answer.rules"
        />
        {{ answer.label }}
      </label>
      <label v-if="question.amount" class="row">
        {{ question.amount.label }}
        <input
          class="field"
          type="number"
          :min="question.amount.min"
          :max="question.amount.max"
          :value="rules[question.amount.key]"
          @input="setAmountIfValid"
          @change="setAmount"
        />
      </label>
      <p v-for="reason in reasons" :key="reason" class="reason dim small">{{ reason }}</p>
    </div>
  </div>
</template>

<style scoped>
.question {
  display: grid;
  grid-template-columns: 14.5rem 1fr;
  align-items: baseline;
  gap: 1rem;
  padding: 0.55rem 0;
  border-top: 1px solid var(--rule);
}

.asked {
  font: 550 1.05rem/1.25 var(--serif);
}

.answers {
  flex-wrap: wrap;
  gap: 0.4rem;
  font-size: 0.9rem;
}

.field {
  width: 6rem;
  min-height: 2.4em;
}

.reason {
  width: 100%;
}
</style>

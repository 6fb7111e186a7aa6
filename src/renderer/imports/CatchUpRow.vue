<script setup lang="ts">
import type { Answers, CatchUpRow } from '@shared/catch-up'
import { computed } from 'vue'
import GameIcon from '../components/GameIcon.vue'
import PaymentTicks from './PaymentTicks.vue'
import { pickEntry, pickOption } from './pickers'

const { row, answers } = defineProps<{ row: CatchUpRow; answers: Answers }>()
const emit = defineEmits<{ answer: [question: string, choice: string] }>()

/** The GM's answer shows at once, before the preview has been worked out again. */
const chosen = computed(() => row.options.find(({ id }) => id === answers[row.id])?.id ?? row.chosen)
const tick = computed(() => {
  const [on, off, another] = row.options
  return row.standing === 'plain' && on && off && !another ? { on, off } : undefined
})
const isCrowded = computed(
  () => row.options.length > 2 && row.options.reduce((sum, { label }) => sum + label.length, row.detail.length) > 100,
)
const answerTo = (question: string) => (choice: string) => emit('answer', question, choice)
</script>

<template>
  <div
    class="change"
    :class="{ 'wash-warning': row.standing === 'decide', crowded: isCrowded }"
    role="group"
    :aria-label="row.name"
  >
    <strong class="row breaks"><GameIcon :icon="row.icon" />{{ row.name }}</strong>
    <p class="quiet breaks">
      {{ row.detail }}
      <span v-if="row.consequence" :class="row.consequence.tone">· {{ row.consequence.text }}</span>
    </p>
    <div class="row wrap answers">
      <button
        v-if="row.pick"
        type="button"
        class="link small"
        @click="pickOption(row.pick, answerTo(row.pick.question))"
      >
        {{ row.pick.link }}
      </button>
      <button
        v-if="row.entryQuestion"
        type="button"
        class="link small"
        @click="pickEntry(row, answerTo(row.entryQuestion))"
      >
        {{ row.standing === 'decide' ? 'Search…' : 'Not this?' }}
      </button>
      <label v-if="tick" class="row">
        {{ tick.on.label }} {{ tick.on.figure }}
        <input
          type="checkbox"
          :checked="chosen === tick.on.id"
          @change="emit('answer', row.id, chosen === tick.on.id ? tick.off.id : tick.on.id)"
        />
      </label>
      <div v-else-if="row.options.length > 1" class="segments">
        <button
          v-for="{ id, label, figure } in row.options"
          :key="id"
          type="button"
          class="button"
          :aria-pressed="chosen === id"
          @click="emit('answer', row.id, id)"
        >
          {{ label }} <strong v-if="figure">{{ figure }}</strong>
        </button>
      </div>
    </div>
    <PaymentTicks
      v-if="row.payments"
      :payments="row.payments"
      :answer="answers[row.id]"
      @answer="emit('answer', row.id, $event)"
    />
  </div>
</template>

<style scoped>
.change {
  display: grid;
  grid-template-columns: 230px minmax(160px, 1fr) auto;
  align-items: center;
  gap: 10px;
  min-height: 30px;
  padding: 3px 12px;
  border-top: 1px solid var(--line);
}

.game-icon {
  color: var(--gear-ink);
}

.answers {
  justify-content: end;
  gap: 4px 12px;
}

/* Several answers would squeeze a long reason beside them into a narrow column. */
.crowded > p,
.crowded > .answers {
  grid-column: 2 / -1;
}

.payments {
  grid-column: 2 / -1;
}

.crowded {
  row-gap: 2px;
}

.segments {
  flex: initial;
  flex-wrap: wrap;
  justify-content: end;
}
</style>

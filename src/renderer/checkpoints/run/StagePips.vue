<script setup lang="ts">
import type { RunView } from '@main/contract'
import WhyButton from '../../components/WhyButton.vue'
import PlayedCheck from '../PlayedCheck.vue'
import StageChances from '../StageChances.vue'
import type { RunTraveller } from './run-traveller'

/** Shows a pip for each of a traveller's stages. A pip opens into what happened there, or into the stage's odds. */
const { traveller } = defineProps<{ stages: RunView['stages']; traveller: RunTraveller }>()

function stateAt(index: number) {
  const { turn, odds } = traveller.cells[index] ?? {}
  if (index === traveller.at) return 'here'
  if (turn) return turn.applies || turn.checks.length > 0 ? turn.result : 'spared'
  return odds ? 'ahead' : 'spared'
}
</script>

<template>
  <span class="row wrap gap-2 pips">
    <template v-for="({ turn, odds }, index) in traveller.cells" :key="index">
      <WhyButton
        class="pip"
        :class="stateAt(index)"
        :label="`${traveller.name} at ${stages[index]?.title}: ${stateAt(index)}`"
      >
        {{ index + 1 }}
        <template #why>
          <div class="stack gap-4 told">
            <PlayedCheck v-for="(check, at) in turn?.checks" :key="at" :check />
            <p v-if="turn">{{ turn.learns.join(' ') }}</p>
            <StageChances v-if="odds && odds.flags + odds.catches > 0" :odds />
            <p v-else-if="!turn" class="quiet">{{ odds ? 'Nothing to find.' : 'They will not face it.' }}</p>
          </div>
        </template>
      </WhyButton>
    </template>
  </span>
</template>

<style scoped>
.pips > :deep(.pip) {
  width: 17px;
  border: 1px solid var(--line);
  border-radius: 4px;
  color: var(--quiet);
  font-size: 10px;
  line-height: 13px;
  text-align: center;
  text-decoration: none;
}

.pips > :deep(.spared) {
  border-color: transparent;
  text-decoration: line-through;
}

.pips > :deep(.here) {
  border-color: var(--accent);
  color: var(--accent);
}

.pips > :deep(:is(.passed, .cleared)) {
  background: var(--raised);
  color: var(--fine);
}

.pips > :deep(.flagged) {
  background: var(--warning-wash);
  color: var(--warning);
}

.pips > :deep(.caught) {
  background: var(--danger-wash);
  color: var(--danger);
}

.told {
  padding: 0 6px 4px;
}
</style>

<script setup lang="ts">
import { describeMove, describeReason, describeShortly, PROOF_WORDS, sentence } from '@shared/plans'
import type { Move, Proof, Reason } from '@shared/plans'
import { counted } from '@shared/words'
import { computed } from 'vue'

const { moves } = defineProps<{ moves: readonly Move[]; proof: Proof }>()
defineEmits<{ veto: [move: Move] }>()
/** The slot adds to the heading of each giver. */
defineSlots<{ default?: (giver: { holderId: string }) => unknown }>()

const MEANINGS: Record<Proof, string> = {
  plan: 'No packing does better, or as well in fewer moves.',
  result: 'No packing does better, though one might take fewer moves.',
  none: 'There were too many packings to try them all.',
}

/** The other reasons go without saying, as it is plain why contraband is hidden or left behind. */
const WORTH_SAYING: Reason['kind'][] = ['permit', 'makesRoom', 'alarm', 'scent', 'flattens', 'lightens']

const byGiver = computed(() => [...Map.groupBy(moves, ({ from }) => from.holderId)])
</script>

<template>
  <div class="stack gap-6 breaks moves" role="group" aria-label="Moves">
    <section v-for="[holderId, theirs] in byGiver" :key="holderId" :aria-label="`Moves of ${theirs[0]?.from.holder}`">
      <div class="row baseline">
        <h3 class="capital">{{ theirs[0]?.from.holder }}</h3>
        <slot :holder-id />
      </div>
      <ul class="selectable">
        <li v-for="(move, index) in theirs" :key="index" class="row baseline">
          <span class="grow" :title="move.reason && describeReason(move.reason)">
            {{ sentence(describeShortly([move])) }}
            <span v-if="move.reason && WORTH_SAYING.includes(move.reason.kind)" class="quiet small">
              {{ describeReason(move.reason) }}
            </span>
          </span>
          <button
            type="button"
            class="link small"
            :aria-label="`Veto: ${describeMove(move)}`"
            @click="$emit('veto', move)"
          >
            Veto
          </button>
        </li>
      </ul>
    </section>
    <p class="hint">{{ PROOF_WORDS[proof] }}: {{ counted(moves.length, 'move') }}. {{ MEANINGS[proof] }}</p>
  </div>
</template>

<style scoped>
.moves {
  flex: none;
}

ul {
  padding-left: 12px;
}

li:hover {
  background: var(--well);
}
</style>

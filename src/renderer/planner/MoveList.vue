<script setup lang="ts">
import { describeMove, describeReason, PROOF_WORDS, type Move, type Proof } from '@shared/plans'
import { counted } from '@shared/words'

defineProps<{
  moves: readonly Move[]
  proof: Proof
  /** What to say when there is nothing to move. */
  otherwise: string
}>()
defineEmits<{ veto: [move: Move] }>()

const MEANINGS: Record<Proof, string> = {
  plan: 'No packing does better, or as well in fewer moves.',
  result: 'No packing does better, though one might take fewer moves.',
  none: 'There were too many packings to try them all.',
}
</script>

<template>
  <div class="stack gap-4 moves" role="group" aria-label="Moves">
    <p :title="MEANINGS[proof]">
      <strong>{{ PROOF_WORDS[proof] }}: {{ moves.length > 0 ? counted(moves.length, 'move') : 'no moves' }}.</strong>
      <span class="unseen">{{ MEANINGS[proof] }}</span>
    </p>
    <ol v-if="moves.length > 0" class="breaks selectable">
      <li v-for="(move, index) in moves" :key="index">
        <span class="row baseline">
          <span class="grow">
            {{ describeMove(move) }}
            <span v-if="move.reason" class="quiet small block">{{ describeReason(move.reason) }}</span>
          </span>
          <button
            type="button"
            class="link small"
            :aria-label="`Veto: ${describeMove(move)}`"
            @click="$emit('veto', move)"
          >
            Veto
          </button>
        </span>
      </li>
    </ol>
    <p v-else>{{ otherwise }}</p>
  </div>
</template>

<style scoped>
.moves {
  position: relative;
}

ol {
  display: grid;
  gap: 4px;
  padding-left: 24px;
  line-height: 1.3;
}
</style>

<script setup lang="ts">
import { describeMove, PROOF_WORDS, type Move, type Proof } from '@shared/plans'
import { counted } from '@shared/words'

defineProps<{
  moves: readonly Move[]
  proof: Proof
  /** What to say when there is nothing to move. */
  otherwise: string
}>()

const MEANINGS: Record<Proof, string> = {
  plan: 'No packing does better, or as well in fewer moves.',
  result: 'No packing does better, though one might take fewer moves.',
  none: 'There were too many packings to try them all.',
}
</script>

<template>
  <section class="stack moves" aria-label="Moves">
    <p>
      <strong>{{ PROOF_WORDS[proof] }}: {{ moves.length > 0 ? counted(moves.length, 'move') : 'no moves' }}.</strong>
      <span class="quiet small meaning">{{ MEANINGS[proof] }}</span>
    </p>
    <ol v-if="moves.length > 0">
      <li v-for="(move, index) in moves" :key="index">{{ describeMove(move) }}</li>
    </ol>
    <p v-else>{{ otherwise }}</p>
  </section>
</template>

<style scoped>
.moves {
  gap: 4px;
}

.meaning {
  margin-left: 6px;
}

ol {
  padding-left: 26px;
  font-size: 14px;
  line-height: 1.55;
  overflow-wrap: anywhere;
  user-select: text;
}
</style>

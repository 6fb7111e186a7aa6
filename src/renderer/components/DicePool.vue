<script setup lang="ts">
import { DIE_KINDS, type Pool } from '@shared/dice'
import { listed } from '@shared/words'
import { computed } from 'vue'
import { DIE_SHAPES, SYMBOLS, symbolsOf } from './dice-shapes'

/** Draws a pool of narrative dice. Once they are rolled, `faces` has their faces in the order of `DIE_KINDS`. */
const { pool, faces } = defineProps<{ pool: Pool; faces?: readonly string[] }>()

const MOST_DRAWN = 8
/** These transforms place the symbols on a die that shows one, and on a die that shows two. */
const PLACES = [['translate(9.4 9.8) scale(1.1)'], ['translate(6.6 12) scale(0.75)', 'translate(16.4 12) scale(0.75)']]

const groups = computed(() => {
  let next = 0
  return DIE_KINDS.filter((kind) => pool[kind] > 0).map((kind) => {
    const count = pool[kind]
    const shown = faces?.slice(next, (next += count))
    const dice = count > MOST_DRAWN ? [[]] : Array.from({ length: count }, (_, die) => symbolsOf(shown?.[die] ?? ''))
    return { kind, count, dice, ...DIE_SHAPES[kind] }
  })
})
const words = computed(() =>
  groups.value.length > 0 ? listed(groups.value.map(({ kind, count }) => `${count} ${kind}`)) : 'no dice',
)
</script>

<template>
  <span class="pool" :class="{ rolled: faces }" role="img" :aria-label="words">
    <template v-for="{ kind, count, dice, path, fill, ink } in groups" :key="kind">
      <svg v-for="(symbols, die) in dice" :key="die" viewBox="0 0 32 32" aria-hidden="true">
        <title>{{ [`${kind} die`, ...symbols.map((symbol) => SYMBOLS[symbol].name)].join(', ') }}</title>
        <path class="edge" :d="path" :fill />
        <path
          v-for="(symbol, at) in symbols"
          :key="at"
          :d="SYMBOLS[symbol].path"
          :fill="ink"
          :transform="PLACES[symbols.length - 1]?.[at]"
        />
      </svg>
      <span v-if="count > dice.length" class="small">×{{ count }}</span>
    </template>
    <span v-if="groups.length === 0" class="quiet">no dice</span>
  </span>
</template>

<style scoped>
.pool {
  --size: 20px;
  display: inline-flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 2px;
  vertical-align: middle;
}

.rolled {
  --size: 30px;
}

svg {
  width: var(--size);
  height: var(--size);
}

.edge {
  stroke: light-dark(#666, #c4c9d4);
  stroke-linejoin: round;
}
</style>

<script setup lang="ts">
import { DIE_KINDS, type Pool } from '@shared/dice'
import { listed } from '@shared/words'
import { computed } from 'vue'

/** Narrative dice in their usual shapes and colours; once rolled, with `faces` in the order of `DIE_KINDS`. */
const { pool, faces } = defineProps<{ pool: Pool; faces?: readonly string[] }>()

const MOST_DRAWN = 8
const MARKS: Record<string, string> = { 'S!': '★', 'F?': '✕' }

const groups = computed(() => {
  let next = 0
  return DIE_KINDS.filter((kind) => pool[kind] > 0).map((kind) => {
    const count = pool[kind]
    const shown = faces?.slice(next, (next += count))
    const marks = Array.from({ length: count > MOST_DRAWN ? 1 : count }, (_, die) =>
      count > MOST_DRAWN ? '' : (shown?.[die] ?? ''),
    )
    return { kind, count, marks: marks.map((face) => MARKS[face] ?? face) }
  })
})
const words = computed(() =>
  groups.value.length > 0 ? listed(groups.value.map(({ kind, count }) => `${count} ${kind}`)) : 'no dice',
)
</script>

<template>
  <span
    class="pool"
    :class="{ rolled: faces }"
    role="img"
    :aria-label="words"
    :title="faces ? `${words}. S success, A advantage, ★ Triumph, F failure, T threat, ✕ Despair` : words"
  >
    <template v-for="{ kind, count, marks } in groups" :key="kind">
      <span v-for="(mark, die) in marks" :key="die" class="die" :class="kind">{{ mark }}</span>
      <span v-if="count > marks.length" class="small">×{{ count }}</span>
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
  --size: 28px;
}

.die {
  display: grid;
  place-content: center;
  width: var(--size);
  height: var(--size);
  color: #111;
  font-size: 10px;
  font-weight: 600;
  letter-spacing: -0.5px;
}

.proficiency,
.challenge {
  clip-path: polygon(25% 5%, 75% 5%, 100% 50%, 75% 95%, 25% 95%, 0 50%);
}

.ability,
.difficulty {
  clip-path: polygon(50% 0, 100% 50%, 50% 100%, 0 50%);
}

.boost,
.setback {
  border: 1px solid var(--control-line);
  border-radius: 3px;
  scale: 0.85;
}

.proficiency {
  background: #f2c531;
}

.ability {
  background: #52bd6c;
}

.boost {
  background: #a9dcf5;
}

.challenge {
  background: #c4312b;
  color: #fff;
}

.difficulty {
  background: #7d4bc2;
  color: #fff;
}

.setback {
  background: #15171c;
  color: #fff;
}
</style>

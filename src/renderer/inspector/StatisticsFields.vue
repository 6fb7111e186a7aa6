<script setup lang="ts">
import type { Item } from '@shared/model'
import IconStepDown from '~icons/lucide/arrow-down'
import type { Output } from '../api'
import FigureLines from '../components/FigureLines.vue'
import RemoveButton from '../components/RemoveButton.vue'
import WhyButton from '../components/WhyButton.vue'

/** `changed` has the statistics that differ from what is typed, because of attachments or wear. */
defineProps<{ changed: Output<'inspectItem'>['statistics']; isEntry: boolean }>()
const stats = defineModel<Item['stats']>({ required: true })

const canStepDown = ({ value, lost = 0 }: Item['stats'][number]) => /^\d+$/.test(value.trim()) && Number(value) > lost
</script>

<template>
  <div v-for="(stat, at) in stats" :key="at" class="row stat">
    <input v-model="stat.label" name="stats.label" aria-label="Statistic" placeholder="Damage" />
    <textarea
      v-model="stat.value"
      class="grow"
      name="stats.value"
      rows="1"
      :aria-label="stat.label || 'Its value'"
      @keydown.enter.prevent
    />
    <button
      v-if="stat.lost"
      class="button plain link"
      :aria-label="`Restore ${stat.label}`"
      @click="stat.lost = undefined"
    >
      Restore
    </button>
    <button
      v-if="!isEntry && canStepDown(stat)"
      class="button plain"
      data-repeats
      :aria-label="`Step ${stat.label} down`"
      title="Step it down, as when it is shot up"
      @click="stat.lost = (stat.lost ?? 0) + 1"
    >
      <IconStepDown />
    </button>
    <RemoveButton :label="`Remove ${stat.label}`" @click="stats.splice(at, 1)" />
  </div>
  <p v-if="changed.length > 0" class="row wrap" role="group" aria-label="As it now stands">
    <span class="quiet">Now:</span>
    <template v-for="{ label, value, figure } in changed" :key="label">
      <WhyButton v-if="figure" :label="`Why ${label} ${value}`">
        {{ label }} {{ value }}
        <template #why><FigureLines :figures="[{ name: label, ...figure }]" /></template>
      </WhyButton>
      <span v-else>{{ label }}: {{ value }}</span>
    </template>
  </p>
</template>

<style scoped>
.stat {
  align-items: start;
  gap: 3px;
}

.stat input {
  flex: 0 0 104px;
}
</style>

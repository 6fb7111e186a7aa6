<script setup lang="ts">
import type { GateView, Lane } from '@main/contract'
import { useTemplateRef, watch } from 'vue'
import GameIcon from '../../components/GameIcon.vue'
import { vStageDrag } from '../stage-drag'
import SceneLane from './SceneLane.vue'

const { selectedId } = defineProps<{
  label: string
  gates: readonly (GateView & { changed?: string })[]
  lanes: readonly Lane[]
  selectedId?: string
  /** Says what a click on a gate does. Without it, the gates are not buttons. */
  gateHint?: string
  /** Given this, a gate can be dragged to take another's place. */
  move?: (from: number, to: number) => unknown
}>()
defineEmits<{ select: [id: string]; gate: [event: Event, index: number] }>()
defineSlots<{
  corner?(): unknown
  end?(): unknown
  mark?(props: { lane: Lane; index: number }): unknown
  outcome?(props: { lane: Lane }): unknown
}>()

/** A figure stays on one line with the word before it. */
const captionOf = ({ onlyIfStopped, figures }: GateView) =>
  [onlyIfStopped && 'if stopped', figures]
    .filter(Boolean)
    .join(' · ')
    .replace(/ (?=\d)/g, '\u00a0')

const root = useTemplateRef('root')
watch(
  () => selectedId,
  () => root.value?.querySelector('.selected')?.scrollIntoView({ block: 'nearest' }),
  { flush: 'post' },
)
</script>

<template>
  <section ref="root" class="card scroll lanes" :class="{ crowded: gates.length > 4 }" :aria-label="label">
    <table class="sticky">
      <thead>
        <tr>
          <td class="first quiet small breaks"><slot name="corner" /></td>
          <th
            v-for="(gate, index) in gates"
            :key="index"
            v-stage-drag="move && { index, move }"
            scope="col"
            :style="{ width: `${100 / gates.length}%` }"
          >
            <component
              :is="gateHint ? 'button' : 'div'"
              class="gate"
              :title="gateHint"
              @click="$emit('gate', $event, index)"
            >
              <GameIcon :icon="gate.icon" />
              <span class="words">
                <strong>{{ gate.title }}</strong>{{ ' ' }}
                <span>{{ captionOf(gate) }}</span>
                <span v-if="gate.changed" class="changed">{{ ' ' }}{{ gate.changed }}</span>
              </span>
            </component>
          </th>
          <td class="last"><slot name="end" /></td>
        </tr>
      </thead>
      <tbody>
        <SceneLane
          v-for="lane in lanes"
          :key="lane.id"
          :lane
          :gates
          :selected="lane.id === selectedId"
          @select="$emit('select', lane.id)"
        >
          <template v-if="$slots.mark" #mark="{ index }"><slot name="mark" :lane :index /></template>
          <template v-if="$slots.outcome" #outcome><slot name="outcome" :lane /></template>
        </SceneLane>
      </tbody>
    </table>
  </section>
</template>

<style scoped>
.lanes {
  --lane: clamp(36px, 6vh, 56px);
  padding: 0;
}

thead tr {
  height: 50px;
}

.first {
  min-width: clamp(170px, 19vw, 280px);
  line-height: 1.25;
}

.last {
  min-width: clamp(150px, 19vw, 280px);
  text-align: right;
}

th {
  padding: 2px;
}

.gate {
  --icon: 28px;
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 7px;
  width: 100%;
  padding: 3px 4px;
  border-radius: 7px;
  outline-offset: -2px;
  color: var(--gear-ink);
}

button.gate:hover {
  background: var(--raised);
}

.words {
  display: grid;
  color: var(--quiet);
  font-size: 11px;
  font-weight: 400;
  line-height: 1.2;
}

strong {
  color: var(--text);
  font-size: 13px;
}

.changed {
  color: var(--accent);
}

.crowded {
  .gate {
    --icon: 20px;
    flex-direction: column;
    gap: 1px;
    text-align: center;
  }

  :is(.first, .last) {
    min-width: 150px;
  }

  th {
    vertical-align: top;
  }
}

[data-landing='before'] {
  box-shadow: inset 3px 0 var(--accent);
}

[data-landing='after'] {
  box-shadow: inset -3px 0 var(--accent);
}
</style>

<script setup lang="ts">
import type { GateView, Lane } from '@main/contract'
import { computed } from 'vue'
import { useDrag, vPlace } from '../../board/drag'
import GameIcon from '../../components/GameIcon.vue'
import WhyButton from '../../components/WhyButton.vue'
import { useCampaign } from '../../stores/campaign'
import OutcomeBar from './OutcomeBar.vue'

/** A lane takes a drop, which hands the thing to its traveller. */
const { lane } = defineProps<{ lane: Lane; gates: readonly GateView[]; selected: boolean }>()
defineEmits<{ select: [] }>()
defineSlots<{ mark?(props: { index: number }): unknown; outcome?(): unknown }>()

const campaign = useCampaign()
const drag = useDrag()
const outline = computed(() => drag.overId === lane.id && `drop-${drag.current?.tone ?? 'fine'}`)
</script>

<template>
  <tr
    v-place="campaign.entry(lane.id)?.id"
    :class="[outline, { selected }]"
    :style="{ '--colour': campaign.colours.get(lane.id) }"
  >
    <th scope="row">
      <button class="row who breaks" :aria-pressed="selected" @click="$emit('select')">
        <span class="portrait" :class="{ member: campaign.colours.has(lane.id) }">
          <GameIcon :icon="lane.icon" :picture="lane.picture" />
        </span>
        <span class="grow">
          <strong class="block">{{ lane.name }}</strong>{{ ' ' }}
          <span class="block quiet note">{{ lane.note }}</span>
        </span>
      </button>
    </th>
    <td v-for="({ kind, text, tone }, index) in lane.marks" :key="index" class="track" @click="$emit('select')">
      <component
        :is="$slots.mark ? WhyButton : 'span'"
        :key="text"
        class="mark"
        :class="[kind, tone]"
        :label="$slots.mark && `${lane.name} at ${gates[index]?.title}`"
      >
        <template v-if="$slots.mark" #why><slot name="mark" :index /></template>
        <span :class="{ unseen: kind === 'spared' }">{{ text }}</span>
      </component>
    </td>
    <td class="end" @click="$emit('select')">
      <OutcomeBar :outcome="lane.outcome" />
      <WhyButton v-if="$slots.outcome" class="words quiet" :label="`${lane.name}, after each stage`">
        {{ lane.outcomeWords }}
        <template #why><slot name="outcome" /></template>
      </WhyButton>
      <span v-else class="block words quiet capital">{{ lane.outcomeWords || '&nbsp;' }}</span>
    </td>
  </tr>
</template>

<style scoped>
tr {
  height: var(--lane);
  outline-offset: -2px;
  scroll-margin-top: 56px;
}

tr > * {
  padding-block: 0;
}

tr:last-child > * {
  border-bottom: 0;
}

.selected {
  background: color-mix(in srgb, var(--accent-wash) 55%, var(--card));
}

.who {
  width: 100%;
  padding: 2px 0;
  outline-offset: -2px;
  line-height: 1.15;
}

.portrait {
  --icon: 20px;
  display: grid;
  flex: none;
  place-content: center;
  width: 28px;
  height: 28px;
  border-radius: 50%;
  background: var(--colour, var(--raised));
  overflow: hidden;
}

.member {
  color: var(--card);
}

.portrait:has(img) {
  --icon: 28px;
  outline: 2px solid var(--colour, transparent);
  outline-offset: -2px;
}

.note {
  font-size: 11px;
  font-weight: 400;
}

.track {
  padding-inline: 2px;
  background: linear-gradient(var(--line) 0 0) center / 100% 2px no-repeat;
  text-align: center;
}

.track :deep(.mark) {
  display: inline-block;
  padding: 2px 10px;
  border: 1px solid var(--control-line);
  border-radius: 13px;
  background: var(--card);
  font-size: 12px;
  text-decoration: none;
  vertical-align: middle;
  white-space: nowrap;
}

.track :deep(.result) {
  border-color: currentColor;
  background: color-mix(in srgb, currentColor 10%, var(--card));
  font-weight: 500;
}

.track :deep(.now) {
  border-color: var(--accent);
  background: var(--accent);
  color: var(--on-accent);
  font-weight: 600;
}

/* A small dot is drawn inside a target of the usual size. */
.track :deep(.spared) {
  position: relative;
  width: 24px;
  height: 24px;
  padding: 0;
  border: 0;
  background: radial-gradient(circle, var(--control-line) 4px, transparent 4.5px);
}

.end {
  padding-inline: 14px 12px;
  line-height: 1.2;
}

.end :deep(.words) {
  margin-top: 2px;
  font-size: 11px;
  text-decoration: none;
  white-space: normal;
}

@media (prefers-reduced-motion: no-preference) {
  .track :deep(.result) {
    animation: land 0.25s ease-out;
  }
}

@keyframes land {
  from {
    scale: 0.6;
  }
}
</style>

<script setup lang="ts">
import type { RosterEntry } from '@main/contract'
import type { HolderView, Tile } from '@shared/board'
import { formatMoney, formatNumber } from '@shared/words'
import { computed } from 'vue'
import IconSecret from '~icons/lucide/eye-off'
import { runAction } from '../actions'
import GameIcon from '../components/GameIcon.vue'
import { useBoard } from '../stores/board'
import { useCampaign } from '../stores/campaign'
import { useInspector } from '../stores/inspector'
import { useView } from '../stores/view'
import { vDraggable } from './drag'
import HolderMenuButton from './HolderMenuButton.vue'
import LoadMeter from './LoadMeter.vue'
import PlaceFigure from './PlaceFigure.vue'
import { fillInUnknowns } from './tile-dialogs'
import { useGauge } from './use-gauge'

const { entry, view } = defineProps<{ entry: RosterEntry; view?: HolderView }>()

const board = useBoard()
const campaign = useCampaign()
const viewing = useView()
const inspector = useInspector()
const { after, refusal, verdict } = useGauge(() => view?.main)

const subtitle = computed(() => {
  const purse = view?.purse || (entry.party && view) ? `${formatMoney(view.purse ?? 0)}\u00a0${campaign.coin}` : ''
  return [entry.away ? 'Away' : entry.gone && 'Left the party', view?.subtitle, purse].filter(Boolean).join(' · ')
})
const isMetered = computed(() => view?.main.limit !== undefined)

/** Finds the points of the meter that belong to the tile under the pointer. */
function pointsOf(tiles: readonly Tile[], from: number): { from: number; to: number } | undefined {
  for (const { id, size, inside } of tiles) {
    const found = id === board.pointed ? { from, to: from + size } : inside && pointsOf(inside.tiles, from)
    if (found) return found
    from += size
  }
  return undefined
}

const lit = computed(() =>
  board.pointed && view?.main.measure === 'encumbrance' ? pointsOf(view.main.tiles, 0) : undefined,
)
</script>

<template>
  <header>
    <div
      class="row gap-6 breaks who"
      :data-picture-of="entry.id"
      @dblclick="inspector.open('holder', entry.id)"
      @click="inspector.follow('holder', entry.id)"
    >
      <span class="portrait" :class="{ member: campaign.colours.has(entry.id) }"
        ><GameIcon v-if="view" :icon="view.icon" :picture="view.picture"
      /></span>
      <div v-draggable="entry.kind === 'stash' ? undefined : () => ({ ids: [entry.id] })" class="grow">
        <h2>
          {{ entry.name }}<template v-if="entry.count"> ×{{ entry.count }}</template>
          <IconSecret v-if="entry.gmOnly" class="quiet secret" role="img" aria-label="GM only" />
        </h2>
        <p class="quiet">{{ subtitle }}</p>
      </div>
      <slot />
      <HolderMenuButton :holder="entry" />
    </div>
    <div v-if="view?.main.showing" class="row gauge">
      <PlaceFigure class="showing" :place="view.main">{{ (after ?? view.main).showing }}</PlaceFigure>
    </div>
    <div v-else-if="view && (isMetered || entry.kind !== 'stash')" class="row gap-6 gauge">
      <LoadMeter v-if="isMetered" :gauge="view.main" :after :lit />
      <span v-else class="grow quiet">Carries</span>
      <PlaceFigure :place="view.main" :after>
        <b :class="view.main.verdict?.tone">{{ view.main.unknown ? '≥' : '' }}{{ formatNumber(view.main.used) }}</b>
        <template v-if="after && after.used !== view.main.used">
          → <b :class="after.verdict?.tone">{{ formatNumber(after.used) }}</b>
        </template>
        <template v-if="view.main.measure === 'weight'"> kg</template>
        <template v-else-if="view.main.limit !== undefined">
          / {{ formatNumber(after?.limit ?? view.main.limit) }}</template
        >
        <template v-if="view.main.measure === 'bulk'">{{ ' ' }}{{ campaign.bulkName }}</template>
      </PlaceFigure>
    </div>
    <p
      v-if="verdict || refusal"
      class="verdict"
      :class="[refusal ? 'danger' : verdict?.tone, { floats: !view?.main.verdict }]"
    >
      {{ refusal ?? verdict?.brief ?? verdict?.text }}
      <button
        v-if="view?.main.unknown && !viewing.readOnly"
        class="link"
        @click="runAction(() => fillInUnknowns(entry))"
      >
        Fill in…
      </button>
    </p>
  </header>
</template>

<style scoped>
header {
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  flex: none;
  gap: 2px;
  font-size: 11px;
}

.portrait {
  --icon: 22px;
  display: grid;
  flex: none;
  place-content: center;
  width: 32px;
  height: 32px;
  border-radius: 50%;
  background: var(--colour, var(--raised));
  overflow: hidden;
}

.portrait.member {
  color: var(--card);
}

.portrait:has(img) {
  --icon: 32px;
  outline: 2px solid var(--colour, transparent);
  outline-offset: -2px;
}

h2 {
  font-size: 13px;
  line-height: 1.2;
}

.who {
  align-self: start;
}

.who p {
  line-height: 1.25;
}

.secret {
  font-size: 11px;
  vertical-align: -2px;
}

.gauge :deep(.place-figure) {
  min-width: 44px;
  color: var(--quiet);
  text-align: right;
  text-decoration: none;
}

.gauge :deep(.showing) {
  flex: 1;
  color: var(--text);
  font-weight: 600;
  text-align: left;
  white-space: normal;
}

b {
  color: var(--text);
  font-size: 15px;
  font-weight: 600;
}

b.warning {
  color: var(--warning);
}

b.danger {
  color: var(--danger);
}

.verdict {
  margin-top: -3px;
  letter-spacing: -0.1px;
}

.verdict.fine {
  color: var(--quiet);
}

/* A verdict that appears only during a drag floats, so that it does not move the drop targets. */
.floats {
  position: absolute;
  inset: 100% 0 auto;
  z-index: 1;
  background: var(--card);
}
</style>

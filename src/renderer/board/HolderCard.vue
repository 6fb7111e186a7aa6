<script setup lang="ts">
import { formatNumber } from '@shared/words'
import { computed } from 'vue'
import IconFolded from '~icons/lucide/chevron-right'
import IconUnfolded from '~icons/lucide/chevron-down'
import { act } from '../act'
import { editHolder } from '../editors/feature'
import { runCommand } from '../shell/commands'
import { useCampaign } from '../stores/campaign'
import { vCargo, vPlace } from '../stores/drag'
import { useSelection } from '../stores/selection'
import { useView } from '../stores/view'
import HolderMenuButton from './HolderMenuButton.vue'
import InnerPlace from './InnerPlace.vue'
import PanelPlace from './PanelPlace.vue'
import PlaceBody from './PlaceBody.vue'
import PlaceFigure from './PlaceFigure.vue'
import PlaceStatus from './PlaceStatus.vue'
import { useDropLook } from './use-drop-look'
import { useHolder } from './use-holder'

/** A character, vehicle or stash with all its gear: a drop target, and whole by itself on any screen. */
const {
  id,
  columns = 5,
  fold,
} = defineProps<{
  id: string
  columns?: number
  /** Lets the card fold to its heading, and says how it starts. */
  fold?: 'open' | 'closed'
}>()

const campaign = useCampaign()
const selection = useSelection()
const viewing = useView()
const { entry, view } = useHolder(() => id)
const { dropLook, previewing } = useDropLook(() => id)

const open = computed(() => !fold || (selection.unfolded.get(id) ?? fold === 'open'))
const carrier = computed(() => campaign.entry(entry.value?.parentId ?? '')?.name)
const isBare = computed(
  () =>
    view.value?.main.tiles.every((tile) => tile.fixed) &&
    view.value.main.tileCount <= 1 &&
    view.value.hidingPlaces.every((place) => place.tileCount === 0),
)

function addGear() {
  selection.holderId = id
  runCommand('find')
}
</script>

<template>
  <section
    v-if="entry"
    v-place="id"
    class="card stack"
    :class="[dropLook, { current: selection.holderId === id && !viewing.readOnly }]"
    :aria-label="entry.name"
    :data-holder="id"
    @focusin="selection.holderId = id"
    @pointerdown="selection.holderId = id"
  >
    <div>
      <div class="row heading">
        <button
          v-if="fold"
          class="button plain fold"
          :aria-expanded="open"
          :aria-label="`Contents of ${entry.name}`"
          @click="selection.unfolded.set(id, !open)"
        >
          <component :is="open ? IconUnfolded : IconFolded" />
        </button>
        <h2
          v-cargo="entry.kind === 'character' ? () => ({ ids: [id] }) : undefined"
          class="clip grow"
          :title="entry.name"
          @dblclick="viewing.readOnly || editHolder(id)"
        >
          {{ entry.name }}
        </h2>
        <span v-if="entry.gmOnly" class="badge">GM only</span>
        <PlaceFigure v-if="view" class="load" :class="view.main.verdict?.tone" :place="view.main" />
        <HolderMenuButton :holder="entry" />
      </div>
      <div v-if="view" class="row facts">
        <PlaceStatus :place="view.main" :otherwise="view.subtitle" />
        <span v-if="view.main.verdict && !previewing" class="grow clip small quiet aside" :title="view.subtitle">{{
          view.subtitle
        }}</span>
      </div>
    </div>
    <template v-if="open && view">
      <p v-if="carrier" class="small warning clip">Carried by {{ carrier }}</p>
      <PlaceBody :place="view.main" :holder-id="id" :columns />
      <p v-if="isBare && !viewing.readOnly" class="small quiet">
        Drag gear here, or <button class="link" @click="addGear">add some</button>.
      </p>
      <InnerPlace v-for="place in view.hidingPlaces" :key="place.id" :place :holder-id="id" :columns />
      <div v-if="view.lapsed" class="lapsed row wrap small">
        <span class="grow">Improvised Concealment lapsed</span>
        <template v-if="!viewing.readOnly">
          <button class="link" @click="act('decideLapse', { id, keep: true })">Keep, it’s trivial</button>
          <button class="link" @click="act('decideLapse', { id, keep: false })">Let it go</button>
        </template>
      </div>
      <PanelPlace v-for="panel in campaign.panelsOf(id)" :id="panel.id" :key="panel.id" :columns />
      <button v-if="view.purse" class="purse small quiet" :disabled="viewing.readOnly" @click="runCommand('money')">
        {{ formatNumber(view.purse) }} {{ campaign.settings?.currency }}
      </button>
    </template>
  </section>
</template>

<style scoped>
.card {
  gap: 5px;
  padding: 7px 10px 9px;
  outline-offset: -2px;
}

.current {
  border-color: color-mix(in srgb, var(--accent) 65%, var(--line));
}

.heading {
  gap: 6px;
}

h2 {
  font-size: 14px;
}

h2[draggable] {
  cursor: grab;
}

.button.fold {
  margin: 0 -4px 0 -6px;
  padding: 0;
}

.heading :deep(.load) {
  font-size: 17px;
  font-weight: 600;
}

.facts {
  min-height: 17px;
}

.aside {
  text-align: right;
}

.lapsed {
  gap: 2px 10px;
  padding: 3px 8px;
  border-radius: 6px;
  background: var(--warning-wash);
}

.lapsed .grow {
  flex-basis: 100%;
}

.purse {
  align-self: end;
  margin: auto 0 -3px;
  opacity: 1;
}
</style>

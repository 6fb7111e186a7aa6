<script setup lang="ts">
import type { GearSource, Listing } from '@main/contract'
import { counted, formatNumber } from '@shared/words'
import { computed, reactive, useTemplateRef, watchPostEffect } from 'vue'
import { startImport } from '../imports/feature'
import { useIsShown } from '../kept-panes'
import { keyOf } from '../keys'
import { useCampaign } from '../stores/campaign'
import { useQuery } from '../use-query'
import { columnsFor } from './columns'
import { newEntry, useEntryActions } from './entry-actions'
import EntryGrid from './EntryGrid.vue'
import ReviewFields from './ReviewFields.vue'
import { useEntryList } from './use-entry-list'

const { source } = defineProps<{ source: GearSource }>()

const campaign = useCampaign()
const search = useTemplateRef('search')
const grid = useTemplateRef('grid')
const panel = useTemplateRef('panel')
const listing = reactive<Listing>({ source, text: '' })
const list = useEntryList(() => listing)
const { only, actions, review, edit } = useEntryActions(source, list)
const { data: facets } = useQuery(
  'catalogueFacets',
  () => source,
  () => campaign.revisionOf(source === 'owned' ? 'items' : 'catalogue'),
)
const columns = computed(() => columnsFor(source, campaign.game))
const isFiltered = computed(() => Boolean(listing.text || listing.category || listing.tag || listing.only))
const about = computed(() => (list.selected.size === 1 ? only.value?.fields : undefined))

/** Each click on a heading takes the next order: ascending, descending, and then the best match first. */
function sortBy(sort: Listing['sort']) {
  const isAgain = listing.sort === sort
  Object.assign(
    listing,
    isAgain && listing.descending ? { sort: undefined, descending: false } : { sort, descending: isAgain },
  )
}

const showAll = () => Object.assign(listing, { text: '', category: undefined, tag: undefined, only: undefined })

function enterList() {
  grid.value?.focus()
  void list.select(0)
}

function onKey(event: KeyboardEvent) {
  if (event.target !== event.currentTarget || event.ctrlKey || event.metaKey || event.altKey) return
  const action = actions.value.find(({ key }) => key.toUpperCase() === keyOf(event))
  if (event.key === '/') search.value?.select()
  else if (keyOf(event) === 'S') panel.value?.querySelector('input')?.focus()
  else if (action?.enabled) void action.run()
  else return
  event.preventDefault()
}

async function setFigures(changes: Parameters<typeof review>[0]) {
  const isDone = await review(changes)
  if (isDone) grid.value?.focus()
  return isDone
}

const isShown = useIsShown()
watchPostEffect(() => isShown.value && search.value?.select())
</script>

<template>
  <div class="row filters">
    <input
      ref="search"
      v-model="listing.text"
      type="search"
      class="grow"
      maxlength="200"
      aria-label="Search"
      :placeholder="
        facets
          ? `Search ${source === 'owned' ? counted(facets.total, 'item') : counted(facets.total, 'entry', 'entries')}`
          : 'Search'
      "
      @keydown.down.prevent="enterList"
      @keydown.enter.prevent="enterList"
    />
    <select v-model="listing.category" aria-label="Category">
      <option :value="undefined">Any category</option>
      <option v-for="category in facets?.categories" :key="category" :value="category">{{ category }}</option>
    </select>
    <select v-model="listing.tag" aria-label="Tag">
      <option :value="undefined">Any tag</option>
      <option v-for="tag in facets?.tags" :key="tag" :value="tag">{{ tag }}</option>
    </select>
    <select v-model="listing.only" aria-label="Show" class="show">
      <option :value="undefined">Everything</option>
      <option value="estimated">Estimates to review ({{ formatNumber(facets?.estimated ?? 0) }})</option>
      <option v-if="campaign.game?.measure === 'encumbrance'" value="unknown">Unknown Encumbrance</option>
      <template v-if="source === 'catalogue'">
        <option value="own">Imported and own</option>
        <option value="builtIn">Built-in</option>
      </template>
    </select>
  </div>
  <div v-if="list.isFetched && list.total === 0" class="empty card grow">
    <p>
      {{
        isFiltered
          ? 'Nothing here matches.'
          : 'Nobody has any gear yet. Drag some from the catalogue, or import a party.'
      }}
    </p>
    <div class="row">
      <button v-if="isFiltered" class="button" @click="showAll">Show everything</button>
      <button v-if="source === 'catalogue'" class="button" @click="newEntry(listing.text)">New entry…</button>
      <button class="button" @click="startImport()">Import…</button>
    </div>
  </div>
  <EntryGrid v-else ref="grid" :model-value="list" :columns :listing @sort="sortBy" @open="edit()" @keydown="onKey" />
  <div ref="panel" class="card stack gap-4 panel">
    <div class="row wrap">
      <p class="grow breaks status" role="status">
        <strong v-if="list.selected.size > 0">{{
          about?.name ?? `${formatNumber(list.selected.size)} selected`
        }}</strong>
        <span v-else class="quiet">{{ formatNumber(list.total) }} listed. A ? marks an estimate or an unknown.</span>
      </p>
      <button v-if="list.selected.size < list.total" class="link small" @click="list.selectAll">Select all</button>
      <button
        v-for="{ key, label, enabled, run } in actions"
        :key
        class="button"
        :disabled="!enabled"
        :aria-keyshortcuts="key"
        :title="`${key} in the list`"
        @click="run"
      >
        {{ label }}
      </button>
    </div>
    <ReviewFields :ids="list.selected" :apply="setFigures" />
  </div>
</template>

<style scoped>
.filters select {
  flex: 0 1 130px;
}

.filters .show {
  flex: 0 1 190px;
}

.panel {
  flex: none;
  padding: 8px 10px;
}

.status {
  flex-basis: 200px;
}
</style>

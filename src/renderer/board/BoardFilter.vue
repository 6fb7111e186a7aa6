<script setup lang="ts">
import { formatNumber } from '@shared/words'
import { computed, ref, useId, watch } from 'vue'
import IconFilter from '~icons/lucide/list-filter'
import { act } from '../actions'
import { useIsShown } from '../kept-panes'
import { useBoard } from '../stores/board'
import { useCampaign } from '../stores/campaign'
import { useSelection } from '../stores/selection'
import { useQuery } from '../use-query'
import { followTiles } from './tile-focus'

/** Dims the tiles that do not match. Enter selects the matches in the `main` holders, and Shift+Enter in `beside` too. */
const { main, beside, mainName } = defineProps<{ main: string[]; beside: string[]; mainName: string }>()

const board = useBoard()
const campaign = useCampaign()
const selection = useSelection()
const listId = useId()
const wanted = ref(false)

const { data: terms } = useQuery(
  'filterTerms',
  () => (wanted.value ? null : undefined),
  () => campaign.revisionOf('holders', 'checkpoints', 'campaign'),
)
const { data: found } = useQuery('matchingGear', () =>
  board.filter.trim() && main.length + beside.length > 0
    ? { text: board.filter, among: [...main, ...beside] }
    : undefined,
)
watch(found, (now) => (board.matches = now && new Set(now.flatMap(({ ids }) => ids))))
watch(useIsShown(), () => Object.assign(board, { filter: '', matches: undefined }))

const inMain = computed(() => {
  const isMain = (id: string) =>
    main.includes(id) || (campaign.entry(id)?.kind === 'panel' && main.includes(campaign.entry(id)?.parentId ?? ''))
  return found.value?.reduce((sum, { id, ids }) => sum + (isMain(id) ? ids.length : 0), 0) ?? 0
})
/** Terms are offered before a word is begun, and from its second letter. Each replaces the filter's last word. */
const suggestions = computed(() => {
  const typedSoFar = board.filter.replace(/\S*$/, '')
  const word = board.filter.slice(typedSoFar.length).toLowerCase()
  const begun = word.length === 1 ? [] : (terms.value ?? []).filter(([term]) => term.includes(word))
  return begun.map(([term, finds]) => ({ term, finds, value: typedSoFar + term }))
})

async function select(everywhere: boolean) {
  const among = everywhere || main.length === 0 ? [...main, ...beside] : main
  if (!board.filter.trim() || among.length === 0) return
  await act('matchingTiles', { text: board.filter, among }, (tiles) => {
    selection.select(tiles)
    return followTiles(tiles.map(({ id }) => id))
  })
}
</script>

<template>
  <label class="row filter">
    <IconFilter class="quiet" />
    <input
      v-model="board.filter"
      type="search"
      data-filter
      maxlength="200"
      aria-label="Filter the board"
      :placeholder="`weapon, ${campaign.game?.measure === 'weight' ? 'kg' : 'enc'}>2, hidden…`"
      :list="listId"
      @focus="wanted = true"
      @keydown.enter.prevent="select($event.shiftKey)"
    />
  </label>
  <!-- Chromium tells the window of each option that is removed, so the list is replaced whole. -->
  <datalist :id="listId" :key="board.filter">
    <option v-for="{ term, finds, value } in suggestions" :key="term" :value>{{ finds }}</option>
  </datalist>
  <template v-if="board.matches">
    <span v-if="board.matches.size === 0" class="quiet" role="status">Nothing matches</span>
    <button v-if="inMain > 0" class="button plain" @click="select(false)">
      Select {{ formatNumber(inMain) }} {{ mainName }} <kbd>Enter</kbd>
    </button>
    <button v-if="board.matches.size > inMain" class="button plain" title="Shift+Enter" @click="select(true)">
      Select all {{ formatNumber(board.matches.size) }}
    </button>
  </template>
</template>

<style scoped>
.filter {
  position: relative;
  flex: none;
}

.filter svg {
  position: absolute;
  left: 7px;
}

.filter input[type='search'] {
  width: 200px;
  min-height: 26px;
  padding: 2px 4px 2px 26px;
  outline-offset: -2px;
}
</style>

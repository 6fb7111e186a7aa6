<script setup lang="ts">
import { formatMoney, stackName } from '@shared/words'
import { computed, nextTick, ref, shallowRef, useTemplateRef, watch } from 'vue'
import { call, type Output } from '../api'
import { followTiles } from '../board/tile-focus'
import AppDialog from '../components/AppDialog.vue'
import GameIcon from '../components/GameIcon.vue'
import PickList from '../components/PickList.vue'
import { newItem } from '../editors/feature'
import { spellKeys } from '../shell/keys'
import { useCampaign } from '../stores/campaign'
import { openDialog } from '../stores/dialogs'
import { useNotice } from '../stores/notice'
import { useSelection } from '../stores/selection'
import { useView } from '../stores/view'
import { countedWords } from './counted'
import { reveal } from './reveal'

type Found = Output<'findGear'>

interface Option {
  key: string
  group: string
  name: string
  detail: string
  icon?: string
  /** What it does besides adding. */
  verb?: string
  run: (force: boolean, event: KeyboardEvent | MouseEvent) => unknown
}

const props = defineProps<{ to?: string }>()

const campaign = useCampaign()
const view = useView()
const notice = useNotice()
const dialog = useTemplateRef('dialog')
const list = useTemplateRef<{ current: () => Option | undefined }>('list')
const text = ref('')
const to = ref(props.to ?? useSelection().holderId)
const found = shallowRef<Found>({ owned: [], entries: [], isName: false })
const lastAdded = ref('')
let searching = Promise.resolve()

/** "3 stim" asks for three; "who has the detonator?" only asks where it is. */
const request = computed(() => {
  const question = /^(?:who has|where is|where are|where['’]s) (?:the |an? |my )?(.*?)\??$/i.exec(text.value.trim())
  if (question) return { words: question[1] ?? '', quantity: 1, asksWhere: true }
  return { ...countedWords(text.value), asksWhere: false }
})

watch(
  request,
  (asked) => {
    const typed = asked.quantity === 1 ? undefined : text.value.slice(0, 200)
    searching = call('findGear', { text: asked.words.slice(0, 200), typed }).then(
      (answer) => void (asked === request.value && (found.value = answer)),
    )
  },
  { flush: 'sync' },
)

/** An attachment goes on the tile that was selected. */
const [host, another] = useSelection().tiles.values()
const hostTile = !props.to && !another && host?.kind === 'item' && !host.attachesTo && !host.fixed ? host : undefined

const figuresOf = ({ facts, price }: Found['entries'][number]) =>
  [...facts, ...(price === undefined ? [] : [`${formatMoney(price)} ${campaign.coin}`])].join(' · ')

function verbFor({ attachesTo, implants }: Found['entries'][number], target: string): string | undefined {
  const kind = campaign.entry(target)?.kind
  if (attachesTo === 'item') return hostTile && `fit to ${hostTile.name}`
  if (attachesTo) return attachesTo === 'character' ? 'trait' : kind === 'vehicle' ? 'fit' : undefined
  return implants && kind === 'character' ? 'implant; Alt+Enter to carry' : undefined
}

function additions(target: string): Option[] {
  const { words } = request.value
  const quantity = found.value.isName ? 1 : request.value.quantity
  const group = `Add to ${campaign.entry(target)?.name}`
  const entries = found.value.entries.map((entry): Option => ({
    key: entry.id,
    group,
    name: stackName(entry.name, quantity),
    icon: entry.icon,
    verb: verbFor(entry, target),
    detail: figuresOf(entry),
    async run(force, { shiftKey, ctrlKey, metaKey, altKey }) {
      if (ctrlKey || metaKey)
        return closeThen(() => openDialog(import('../money/BuyDialog.vue'), { entry, quantity, to: target }))
      const added = await call(
        'addFromCatalogue',
        { entryId: entry.id, to: target, quantity, onto: hostTile?.id, loose: altKey },
        { force },
      )
      if (!shiftKey) return closeThen(() => followTiles(added))
      lastAdded.value = notice.said
      text.value = ''
    },
  }))
  const fresh: Option = {
    key: 'new',
    group: 'Not what you meant?',
    name: `New item “${words}”…`,
    detail: '',
    run: () => closeThen(() => newItem(target, words, quantity)),
  }
  return [...entries, fresh]
}

const options = computed(() => {
  const owned = found.value.owned.map((item): Option => ({
    key: `owned ${item.id}`,
    group: 'Who has it',
    icon: item.icon,
    name: stackName(item.name, item.quantity),
    detail: item.owner ? `${item.path} (${item.owner}’s)` : item.path,
    run: () => closeThen(() => reveal(item)),
  }))
  const { words, asksWhere } = request.value
  if (!words || asksWhere || view.readOnly || !to.value) return words ? owned : []
  const adding = additions(to.value)
  return [...adding.slice(0, -1), ...owned, ...adding.slice(-1)]
})

function closeThen(action: () => unknown) {
  dialog.value?.close()
  void action()
}

/** Enter may come before the answer to the last key does. */
async function pick(clicked: Option | undefined, event: KeyboardEvent | MouseEvent) {
  await searching
  await nextTick()
  const option = event instanceof KeyboardEvent ? list.value?.current() : clicked
  if (option) await dialog.value?.attempt((force) => option.run(force, event))
}
</script>

<template>
  <AppDialog ref="dialog" :title="view.readOnly ? 'Find gear' : 'Find or add gear'" :width="680">
    <PickList
      ref="list"
      v-slot="{ option }"
      v-model="text"
      label="Gear"
      placeholder="3 stim, or: who has the detonator?"
      :options
      @pick="pick"
    >
      <GameIcon v-if="option.icon" :icon="option.icon" />
      <span class="grow"
        >{{ option.name }} <span v-if="option.verb" class="badge">{{ option.verb }}</span></span
      >
      <span class="quiet small detail">{{ option.detail }}</span>
    </PickList>
    <p v-if="request.words && options.length === 0" class="quiet">Nobody has that.</p>
    <p v-else-if="!text && lastAdded" class="fine">{{ lastAdded }}</p>
    <template v-if="!view.readOnly" #footer>
      <label v-if="to" class="row grow small">
        Add to
        <select v-model="to" class="grow">
          <option v-for="{ id, name } in campaign.roster" :key="id" :value="id">{{ name }}</option>
        </select>
      </label>
      <span v-else class="quiet small grow">Add a character first, to have somewhere to put gear.</span>
      <span class="quiet small"
        ><kbd>Enter</kbd> add <kbd>Shift+Enter</kbd> add and go on
        <kbd>{{ spellKeys('CmdOrCtrl+Enter') }}</kbd> buy</span
      >
    </template>
  </AppDialog>
</template>

<style scoped>
.detail {
  max-width: 60%;
}
</style>

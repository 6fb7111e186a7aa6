<script setup lang="ts">
import { formatMoney, stackName } from '@shared/words'
import { computed, ref } from 'vue'
import { call, type Output } from '../api'
import { followTiles } from '../board/tile-focus'
import type { PickOption } from '../components/dialog-types'
import { optionsOf } from '../components/options'
import PickDialog from '../components/PickDialog.vue'
import SelectInput from '../components/SelectInput.vue'
import { newItem } from '../editors/feature'
import { spellKeys } from '../keys'
import { useBasket } from '../stores/basket'
import { useCampaign } from '../stores/campaign'
import { useNotice } from '../stores/notice'
import { useSelection } from '../stores/selection'
import { useView } from '../stores/view'
import { countedWords } from './counted'
import { reveal } from './reveal'

type Entry = Output<'findGear'>['entries'][number]
type Stack = Output<'findGear'>['theirs'][number]

const props = defineProps<{ to?: string }>()

const campaign = useCampaign()
const view = useView()
const notice = useNotice()
const text = ref('')
const to = ref(props.to ?? useSelection().holderId)
const targets = computed(() => optionsOf(campaign.roster))
const lastAdded = ref('')

/** An attachment is fitted to the tile that was selected when the dialog opened. */
const [host, another] = useSelection().tiles.values()
const hostTile = !props.to && !another && host?.kind === 'item' && !host.attachesTo && !host.fixed ? host : undefined

/** "3 stim" asks for three stims, and "who has the detonator?" only asks where the detonator is. */
function readRequest(typed: string) {
  const question = /^(?:who has|where is|where are|where['’]s) (?:the |an? |my )?(.*?)\??$/i.exec(typed)
  if (question) return { words: question[1] ?? '', quantity: 1, asksWhere: true }
  return { ...countedWords(typed), asksWhere: false }
}

/** Says what picking an entry does, where that is more than adding it. */
function verbFor({ attachesTo, implants }: Entry, target: string): string | undefined {
  const kind = campaign.entry(target)?.kind
  if (attachesTo === 'item') return hostTile && `fit to ${hostTile.name}`
  if (attachesTo) return kind === 'vehicle' ? 'fit' : undefined
  return implants && kind === 'character' ? 'implant; Alt+Enter to carry' : undefined
}

/** With Shift held, the dialog stays open for the next thing. */
function afterAdding(added: string[], close: () => void, staysOpen: boolean) {
  if (!staysOpen) return (close(), followTiles(added))
  lastAdded.value = notice.said
  text.value = ''
  return false
}

/** Only the catalogue's gear can be bought, so buying falls to `toBuy`. */
const moreOf = (stack: Stack, quantity: number, toBuy: PickOption | undefined): PickOption => ({
  key: `more ${stack.id}`,
  group: `Add to ${campaign.entry(stack.holderId)?.name}`,
  name: stackName(stack.name, quantity),
  icon: stack.icon,
  badge: `more of their ${stack.quantity}`,
  detail: stack.path,
  async run(picked) {
    const { shiftKey, ctrlKey, metaKey } = picked.event
    if (ctrlKey || metaKey) return toBuy ? toBuy.run(picked) : false
    const { fields } = await call('inspectItem', { id: stack.id, isEntry: false })
    const added = await call('addItem', { to: stack.around.at(-1) ?? stack.holderId, item: { ...fields, quantity } })
    return afterAdding(added, picked.close, shiftKey)
  },
})

const additionOf = (entry: Entry, quantity: number, target: string): PickOption => ({
  key: entry.id,
  group: `Add to ${campaign.entry(target)?.name}`,
  name: stackName(entry.name, quantity),
  icon: entry.icon,
  badge: verbFor(entry, target),
  detail: [...entry.facts, ...(entry.price === undefined ? [] : [`${formatMoney(entry.price)} ${campaign.coin}`])].join(
    ' · ',
  ),
  async run({ close, event: { shiftKey, ctrlKey, metaKey, altKey } }) {
    if (ctrlKey || metaKey)
      return (close(), useBasket().add({}, [{ ...entry, isEntry: true, quantity: Infinity }], target, quantity))
    const added = await call('addFromCatalogue', {
      entryId: entry.id,
      to: target,
      quantity,
      onto: hostTile?.id,
      loose: altKey,
    })
    return afterAdding(added, close, shiftKey)
  },
})

async function optionsFor(typed: string, target: string | undefined): Promise<PickOption[]> {
  const { words, quantity: count, asksWhere } = readRequest(typed)
  // An empty search prepares the indexes while the GM reaches for the first key.
  if (!words) return (call('findGear', { text: '' }).catch(() => {}), [])
  const found = await call('findGear', { text: words, count, typed: count === 1 ? undefined : typed, to: target })
  const owned = found.owned.map((item): PickOption => ({
    key: `owned ${item.id}`,
    group: 'Who has it',
    icon: item.icon,
    name: stackName(item.name, item.quantity),
    detail: item.owner ? `${item.path} (${item.owner}’s)` : item.path,
    run: ({ close }) => (close(), reveal(item)),
  }))
  if (asksWhere || view.readOnly || !target) return owned
  const quantity = found.isName ? 1 : count
  const blankItem: PickOption = {
    key: 'new',
    group: 'Not what you meant?',
    name: `New item “${words}”…`,
    run: ({ close }) => (close(), newItem(target, words, quantity)),
  }
  const additions = found.entries.map((entry) => additionOf(entry, quantity, target))
  const more = found.theirs.map((stack) => {
    const namesake = found.entries.findIndex(({ name }) => name === stack.name)
    return moreOf(stack, quantity, additions[Math.max(0, namesake)])
  })
  return [...more, ...additions, ...owned, blankItem]
}

/** A new function makes the list search again, as it must when the target changes. */
const search = computed(() => {
  const target = to.value
  return (typed: string) => optionsFor(typed, target)
})
</script>

<template>
  <PickDialog
    v-model="text"
    :title="view.readOnly ? 'Find gear' : 'Find or add gear'"
    label="Gear"
    placeholder="3 stim, or: who has the detonator?"
    no-match="Nobody has that."
    :width="680"
    :search
  >
    <p v-if="!text && lastAdded" class="fine">{{ lastAdded }}</p>
    <template v-if="!view.readOnly" #footer>
      <label v-if="to" class="row grow small">
        Add to
        <SelectInput v-model="to" class="grow" :options="targets" />
      </label>
      <span v-else class="quiet small grow">Add a character first, to have somewhere to put gear.</span>
      <span class="quiet small"
        ><kbd>Enter</kbd> add <kbd>Shift+Enter</kbd> add and go on
        <kbd>{{ spellKeys('CmdOrCtrl+Enter') }}</kbd> buy</span
      >
    </template>
  </PickDialog>
</template>

// These are the questions that a tile's actions ask, each in one of the shared dialogs.
import type { Tile } from '@shared/board'
import { counted } from '@shared/words'
import { call } from '../api'
import { named, optionsOf } from '../components/options'
import { askQuantity, askToConfirm, openPicker } from '../components/shared-dialogs'
import { useCampaign } from '../stores/campaign'
import { openDialog } from '../stores/dialogs'
import { useSelection } from '../stores/selection'
import { followTiles } from './tile-focus'

/** Asks which item or vehicle an attachment is to be fitted to. This stands in for a drag. */
export const pickHost = (part: Tile): Promise<void> =>
  openPicker({
    title: `Fit ${part.name} to…`,
    label: 'What to',
    width: 560,
    async search(text) {
      const gear = part.attachesTo === 'vehicle' ? [] : await call('hostsFor', { id: part.id, text })
      const vehicles = (part.attachesTo === 'item' ? [] : named(useCampaign().vehicles, text)).map(({ id, name }) => ({
        id,
        name,
        path: '',
        icon: 'spaceship',
      }))
      return [...gear, ...vehicles].map(({ id, name, icon, path }) => ({
        key: id,
        name,
        icon,
        detail: path,
        async run({ close }) {
          const hosts = await call('fitAttachments', { ids: [part.id], hostId: id })
          close()
          await followTiles(hosts)
        },
      }))
    },
  })

export function pickTag(ids: string[]): Promise<void> {
  const offered = call('offeredTags', null)
  const option = (group: string, tag: string, change: { addTag: string } | { removeTag: string }) => ({
    key: `${group} ${tag}`,
    group,
    name: tag,
    run: () => call('reviewEntries', { source: 'owned', ids, ...change }),
  })
  return openPicker({
    title: `Tag ${counted(ids.length, 'thing')}`,
    label: 'Tag',
    width: 380,
    async search(text) {
      const typed = text.toLowerCase()
      const tags = [...new Set([...(await offered).filter((tag) => tag.includes(typed)), ...(typed ? [typed] : [])])]
      return [
        ...tags.map((tag) => option('Add', tag, { addTag: tag })),
        ...tags.map((tag) => option('Take away', tag, { removeTag: tag })),
      ]
    },
  })
}

export function askOwner(ids: string[]): Promise<void> {
  const { characters } = useCampaign()
  return askToConfirm({
    title: 'Change owner',
    label: 'Owner',
    options: optionsOf(characters, 'Nobody'),
    initial: characters.find(({ id }) => id === useSelection().holderId)?.id,
    hint: () => 'The gear stays where it lies.',
    submit: (owner) => call('setOwner', { ids, owner }),
  })
}

export const askSplit = ({ id, name, quantity: size }: Tile): Promise<void> =>
  askQuantity({
    title: `Split ${name}`,
    label: `How many of ${size} for the new stack`,
    submitLabel: 'Split',
    initial: Math.floor(size / 2),
    most: size - 1,
    submit: (quantity) => call('splitStack', { id, quantity }),
  })

export function askCharges({ id, name, charges }: Tile): Promise<void> {
  const left = charges?.left ?? 0
  return askQuantity({
    title: `Use ${name}`,
    label: `How many of ${left}`,
    submitLabel: 'Spend',
    initial: Math.min(3, left),
    most: left,
    submit: (count) => call('spendCharges', { id, count }),
  })
}

/** Reloads, and first asks what from if that is unclear. */
export async function reload(id: string): Promise<void> {
  const choices = await call('reloadChoices', { id })
  if (!choices) return void (await call('reload', { id }))
  const option = (name: string, from: string | null) => ({
    key: from ?? '',
    name,
    run: () => call('reload', { id, from }),
  })
  const listed = (names: string[], text: string) =>
    named(
      names.map((name) => option(name, name)),
      text,
    )
  return openPicker({
    title: `What does ${choices.name} reload from?`,
    label: 'Ammunition',
    hint: `${choices.ammunition.length === 0 ? 'Its bearer has no ammunition. ' : ''}The answer is kept for every weapon like it in the party.`,
    width: 460,
    search: (text) => [
      ...listed(choices.ammunition, text),
      option('Nothing: it reloads for free', null),
      ...listed(choices.others, text),
    ],
  })
}

export const fillInUnknowns = async ({ id, name }: { id: string; name: string }): Promise<void> =>
  openDialog(import('./UnknownsDialog.vue'), { name, unknowns: await call('unknownGear', { id }) })

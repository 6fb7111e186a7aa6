import type { RosterEntry } from '@main/contract'
import { act } from '../actions'
import { call } from '../api'
import type { Feature } from '../features'
import { useBoard } from '../stores/board'
import { useCampaign } from '../stores/campaign'
import { openDialog } from '../stores/dialogs'
import { useView } from '../stores/view'

export const newFoes = async (): Promise<void> =>
  openDialog(import('./FoesDialog.vue'), { kits: await call('savedKits', null), prep: useView().prep })

export const newLoot = async (): Promise<void> =>
  openDialog(import('./RollLootDialog.vue'), { choices: await call('rollingChoices', null), prep: useView().prep })

export const bringIntoPlay = (ids: string[]) => act('bringIntoPlay', { ids }, () => useBoard().show(ids[0]))

const lootSome = ({ id }: RosterEntry, label: string) => ({
  label,
  run: () => openDialog(import('./LootDialog.vue'), { id }),
})

/** Moves a holder that is in prep to the next prepared game session, and one that is in play to the first. */
async function putOff({ id }: RosterEntry) {
  const preps = await call('preparedSessions', null)
  const at = preps.findIndex(({ holders }) => holders.some((holder) => holder.id === id))
  await call('putInPrep', { ids: [id], prep: preps[at + 1]?.id })
}

/** A prepared job's goods come into play with the job, by its button. */
function isCargoInPrep({ id, prep }: RosterEntry): boolean {
  const tiles = useCampaign().views.get(id)?.main.tiles ?? []
  return prep !== undefined && tiles.length > 0 && tiles.every(({ job }) => job)
}

const intoPlay = ({ id }: RosterEntry) => ({ label: 'Bring into play', run: () => bringIntoPlay([id]) })

export default {
  commands: { newFoes, newLoot },
  holderButtons(holder) {
    const { id, kind, prep, count } = holder
    if (prep) return isCargoInPrep(holder) ? [] : [intoPlay(holder)]
    const view = useCampaign().views.get(id)
    if (
      kind !== 'character' ||
      holder.party ||
      holder.gone ||
      !(view?.purse || view?.main.tiles.some(({ fixed, inside }) => !fixed || inside?.tileCount))
    )
      return []
    const all = {
      label: (count ?? 1) > 1 ? `Loot all ${count}` : 'Loot',
      run: () => act('loot', { from: [{ id }] }, useBoard().show),
    }
    return (count ?? 1) > 1 ? [all, lootSome(holder, 'Loot some…')] : [all]
  },
  holderMenu(holder) {
    const { id, kind, party, prep, count = 1 } = holder
    const isFoe = kind === 'character' && !party && !holder.gone
    return [
      ...(isCargoInPrep(holder) ? [intoPlay(holder)] : []),
      ...(kind === 'character' && !prep ? [lootSome(holder, 'Loot…')] : []),
      ...(isFoe ? [{ label: 'Save as a kit', run: () => act('saveKit', { id }) }] : []),
      ...(isFoe && count > 1
        ? [{ label: 'Single one out', run: () => act('singleOut', { id }, useBoard().show) }]
        : []),
      ...(isFoe || kind === 'stash'
        ? [{ label: prep ? 'Put off to the next game session' : 'Put in prep', run: () => putOff(holder) }]
        : []),
    ]
  },
} satisfies Feature

import type { Item, Loadout } from '@shared/model'
import { idRef, name, newId } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { counted, listed } from '@shared/words'
import { z } from 'zod'
import { wayBack } from '../actions/came-from'
import { isBodily, linesOf, matchLoadout, staysPut, type WantedLine } from '../rules/loadout'
import { isShopInPlay } from '../rules/ownership'
import { canBeWornIn } from '../rules/tree'
import type { Reader } from '../store/reader'
import { Workspace } from '../store/workspace'
import { change, query } from './define'
import { idList } from './selection'
import { placeName, worded } from './wording'

const charactersOf = (read: Reader, { kits }: Loadout) =>
  kits.filter(({ character }) => read.holderRow(character)?.kind === 'character')

export const loadouts = query(z.null(), (read) =>
  read.list('loadouts').map((loadout) => ({
    id: loadout.id,
    name: loadout.name,
    characters: charactersOf(read, loadout).map(({ character }) => character),
  })),
)

/** Saves what these characters have on now. A loadout of the same name for the same people is replaced. */
export const saveLoadout = change(z.strictObject({ name, characters: idList }), (work, input) => {
  const kits = [...new Set(input.characters)].map((id) => ({ character: id, lines: linesOf(work.character(id)) }))
  const people = (loadout: Pick<Loadout, 'kits'>) =>
    JSON.stringify(loadout.kits.map(({ character }) => character).sort())
  const id =
    work.read.list('loadouts').find((other) => other.name === input.name && people(other) === people({ kits }))?.id ??
    newId()
  work.put('loadouts', { id, name: input.name, kits })
  return { ...worded('Save', 'Saved', `the loadout ${input.name}`), value: id }
})

export const deleteLoadout = change(z.strictObject({ id: idRef }), (work, { id }) => {
  work.remove('loadouts', id)
  return worded('Delete', 'Deleted', `the loadout ${work.read.get('loadouts', id).name}`)
})

const applySchema = z.strictObject({
  id: idRef,
  /** The hold or stash that takes the spare gear. Gear is fetched from there too. */
  store: idRef,
  alsoFrom: z.array(idRef).default([]),
})

function wantsOf(work: Workspace, { id, store, alsoFrom }: z.output<typeof applySchema>) {
  const loadout = work.read.get('loadouts', id)
  const kits = charactersOf(work.read, loadout)
  const characters = kits.map(({ character }) => character)
  if (characters.includes(work.holder(store).id) || isShopInPlay(work.holder(store)))
    throw new Refusal('The rest must go to a hold or a stash.')
  const holders = work.loadAll().holders
  return { loadout, characters, wants: matchLoadout(kits, holders, new Set([...characters, store, ...alsoFrom])) }
}

/** Puts each claimed stack where its line says, and returns all that were placed. */
function dress(work: Workspace, wants: readonly WantedLine[]): Set<Item> {
  const placed = new Set<Item>()
  const containers = new Map<WantedLine, Item>()
  const placeFor = (want: WantedLine): string =>
    want.inside ? (containers.get(want.inside)?.id ?? placeFor(want.inside)) : want.characterId
  for (const want of wants) {
    for (const claim of want.claims) {
      const item = claim.quantity < claim.item.quantity ? work.split(claim.item.id, claim.quantity) : claim.item
      const to = placeFor(want)
      if (!staysPut(item) && work.locate(item.id).parent.id !== to) work.move(item.id, to, { inTheOpen: true })
      if (!isBodily(item)) item.state = want.line.worn && canBeWornIn(work.locate(item.id).around) ? 'worn' : 'carried'
      if (item.container) containers.set(want, item)
      placed.add(item)
    }
  }
  return placed
}

function spareGear(items: readonly Item[], placed: ReadonlySet<Item>): Item[] {
  const holdsKept = (item: Item): boolean =>
    item.contents.some((inner) => inner.pinned || placed.has(inner) || holdsKept(inner))
  const stays = (item: Item) => placed.has(item) || staysPut(item) || holdsKept(item) || item.quantity === 0
  return items.flatMap((item) => (!stays(item) ? [item] : item.gmOnly ? [] : spareGear(item.contents, placed)))
}

const shortfallsOf = (wants: readonly WantedLine[]) =>
  wants
    .filter(({ short }) => short > 0)
    .map(({ characterId, line, short, elsewhere }) => ({ characterId, name: line.name, short, elsewhere }))

/** Lists what a loadout would lack if it were applied now, and who has that. */
export const loadoutShortfalls = query(applySchema, (read, input) =>
  shortfallsOf(wantsOf(new Workspace(read), input).wants),
)

export const applyLoadout = change(applySchema, (work, input) => {
  const { loadout, characters, wants } = wantsOf(work, input)
  const placed = dress(work, wants)
  for (const id of characters)
    for (const item of spareGear(work.character(id).items, placed))
      work.move(item.id, input.store, { merge: true, cameFrom: wayBack(work, work.locate(item.id), input.store) })
  const missing = shortfallsOf(wants).map(({ name }) => name)
  const without =
    missing.length === 0 ? '' : `, without ${missing.length > 3 ? counted(missing.length, 'thing') : listed(missing)}`
  return {
    label: `Apply the loadout ${loadout.name}`,
    sentence: `Applied the loadout ${loadout.name}${without}; the rest went to ${placeName(work, input.store)}.`,
  }
})

import type { Game } from '@shared/game'
import { LIMITS } from '@shared/limits'
import { itemFieldsSchema, type Item } from '@shared/model'
import { idRef, whole } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { stackName } from '@shared/words'
import { z } from 'zod'
import { catalogueEntry } from '../catalogue/search'
import { guessedRounds } from '../matching/bulk-guess'
import { tagsFromName } from '../matching/name-patterns'
import { isCharacter, isCyberware, isVehicle, type Place } from '../rules/tree'
import { addCopies } from '../actions/gear'
import { fit, giveTrait, hostOf } from '../actions/fitting'
import type { Workspace } from '../store/workspace'
import { change } from './define'
import { withEstimatedBulk } from './editing'
import { checkPeople, putOn } from './gear'
import { newCopyOf } from '../rules/copies'
import { placeName, worded } from './wording'

/** A foe wears the first armour that they are given, and their packs, as they are met ready for a fight. */
const isFoeToWear = (place: Place, entry: Item) =>
  isCharacter(place) &&
  !place.party &&
  (entry.armor || entry.thresholdBonus > 0) &&
  !place.items.some(({ state, armor, name }) => state === 'worn' && (name === entry.name || (armor && entry.armor)))

export const entryAdditionSchema = z.strictObject({
  entryId: idRef,
  to: idRef,
  quantity: whole(1, LIMITS.quantity).default(1),
  /** The tile or vehicle that the entry was dropped on. An attachment is fitted to it. */
  onto: idRef.optional(),
  /** When it is set, cyberware stays in its box, and a vehicle's attachment in the hold. */
  loose: z.boolean().default(false),
})

/** Gives a catalogue entry in whichever way suits it: as a trait, fitted, implanted or carried. It returns the stacks. */
export function addEntry(work: Workspace, input: z.input<typeof entryAdditionSchema>) {
  const { entryId, to, quantity = 1, onto, loose } = input
  const entry = catalogueEntry(work.read, entryId)
  const { place, holder } = work.place(to)
  const what = stackName(entry.name, quantity)
  if (entry.attachesTo === 'character') {
    if (!isCharacter(holder)) throw new Refusal(`${entry.name} is a trait. Give it to a character.`)
    giveTrait(holder, entry, quantity)
    return { ...worded('Give', 'Gave', `the trait ${what} to ${holder.name}`), value: [] }
  }
  const model: Item = { ...entry, entry: entry.id, owner: undefined, state: 'carried' }
  const hostId = entry.attachesTo === 'vehicle' ? isVehicle(place) && to : entry.attachesTo && onto
  if (hostId && !loose) {
    if (work.read.holderIdOf(hostId) !== holder.id) throw new Refusal(`That is no longer with ${holder.name}.`)
    let host = hostOf(work, hostId)
    work.totals.bringIn({ ...model, quantity })
    for (let count = 0; count < quantity; count++) host = fit(work, newCopyOf(model), host)
    return { ...worded('Fit', 'Fitted', `${what} to ${host.name}`), value: [host.id] }
  }
  const implants = !loose && isCharacter(place) && isCyberware(entry)
  const state = implants ? 'implanted' : quantity === 1 && isFoeToWear(place, entry) ? 'worn' : 'carried'
  const value = addCopies(work, { ...model, state }, to, quantity).map(({ id }) => id)
  const wording = implants
    ? worded('Implant', 'Implanted', `${what} in ${holder.name}`)
    : worded('Add', 'Added', `${what} to ${placeName(work, to)}`)
  return { ...wording, value }
}

/** As `addEntry`, at the GM's word: each head of a group gets it. */
export const giveEntry: typeof addEntry = (work, input) =>
  work.totals.restate(work.place(input.to).holder, () => addEntry(work, input))

export const addFromCatalogue = change(entryAdditionSchema, giveEntry)

const { state } = itemFieldsSchema.shape

/** Gives a thing that was only named the figures that its name implies. */
function guessedFrom(game: Game, item: Item): Item {
  const metalRounds = guessedRounds(item)
  const rounds = metalRounds && { metalRounds, consumable: true, estimated: ['metalRounds'] }
  return withEstimatedBulk(game, { ...item, ...rounds, tags: tagsFromName(item.name) })
}

/** Cyberware that is given no state is implanted. */
export const addItem = change(
  z.strictObject({
    to: idRef,
    item: itemFieldsSchema.extend({ state: state.unwrap().optional() }),
    guessesTags: z.boolean().default(false),
  }),
  (work, { to, item, guessesTags }) => {
    checkPeople(work, item)
    const stated: Item = {
      ...item,
      id: '',
      contents: [],
      state: 'carried',
    }
    const model = guessesTags ? guessedFrom(work.read.game, stated) : stated
    const quantity = item.container ? item.quantity || 1 : item.quantity
    const stacks = work.totals.restate(work.place(to).holder, () => addCopies(work, model, to, quantity))
    const [first] = stacks
    const state = item.state ?? (isCyberware(model) && isCharacter(work.place(to).place) ? 'implanted' : 'carried')
    if (first && state !== 'carried') putOn(work, work.locate(first.id), state)
    return {
      ...worded('Add', 'Added', `${stackName(item.name, item.quantity)} to ${placeName(work, to)}`),
      value: stacks.map(({ id }) => id),
    }
  },
)

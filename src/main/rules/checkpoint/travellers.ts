import type { Character, Find, Gate, Holder, Item, Panel, Scene, Vehicle } from '@shared/model'
import { bulkOf } from '../bulk'
import { hidingPlacesOf, isTooBig, POCKET_BULK, type HidingPlace } from '../concealment'
import { tagsOf } from '../effects'
import { isCharacter, isHidingPlace, isItem, isPanel, isVehicle, panelsOf, passengersOf, walkPresent } from '../tree'

export type Cover = Item | Panel

/** A stack on a traveller, as a guard would meet it. */
export interface Piece {
  item: Item
  find: Find
  position: 'inView' | 'stowed' | 'hidden' | 'implanted'
  /** The panel and containers around it, from the outermost in. */
  around: readonly Cover[]
  /** Those of them that hide it from a search. */
  hiders: readonly Cover[]
  /** Where it is hidden: the outermost secure place around it, else the outermost hiding place. */
  cover?: Cover
}

export interface Traveller {
  holder: Character | Vehicle
  pieces: Piece[]
  /** Empty for a vehicle, where Bulk decides nothing. */
  places: HidingPlace[]
  stowaways: { find: Find; panel: Panel }[]
}

export const difficultyOf = (cover: Cover): number | undefined =>
  isItem(cover) ? cover.container?.difficulty : cover.difficulty

export const isSecure = (cover: Cover): boolean => difficultyOf(cover) !== undefined

/** The beings that a holder carries, and those that they carry. */
export const everyoneOn = (carrier: Holder): (Character | Vehicle)[] =>
  passengersOf(carrier).flatMap((passenger) => [passenger, ...everyoneOn(passenger)])

/** Who is rolled for: those listed and anyone they carry, but no stowaway. */
export function whoTravels(scene: Scene, gate: Pick<Gate, 'travellers'>): (Character | Vehicle)[] {
  const holders = new Map(scene.holders.map((holder) => [holder.id, holder]))
  const listed = gate.travellers
    .flatMap((id) => holders.get(id) ?? [])
    .filter((one) => isCharacter(one) || isVehicle(one))
  const travelling = new Set(listed.flatMap((holder) => [holder, ...everyoneOn(holder)]))
  for (const stowaway of scene.holders.filter(isPanel).flatMap(everyoneOn)) travelling.delete(stowaway)
  return [...travelling]
}

/** The tags that make an item contraband on this traveller. */
export function bansFor(gate: Pick<Gate, 'bans' | 'permits'>, travellerId: string): string[] {
  const permit = gate.permits && Object.hasOwn(gate.permits, travellerId) ? gate.permits[travellerId] : undefined
  return permit ? gate.bans.filter((tag) => !permit.includes(tag)) : gate.bans
}

const isNamedBy = (bannedItems: Gate['bannedItems'], { id, name }: Item) =>
  bannedItems?.some((banned) => banned.id === id || banned.name === name) ?? false

/** Whether the checkpoint looks for this very item, or for something fitted to it. No permit covers that. */
export const isWanted = ({ bannedItems }: Pick<Gate, 'bannedItems'>, item: Item): boolean =>
  bannedItems !== undefined && [item, ...item.attachments].some((part) => isNamedBy(bannedItems, part))

/** `bans` are those of its traveller; by default, of one with no permit. */
export const isContraband = (gate: Pick<Gate, 'bans' | 'bannedItems'>, item: Item, bans = gate.bans): boolean =>
  tagsOf(item).some((tag) => bans.includes(tag)) || isWanted(gate, item)

/** Whether a thing would be in a pocket, were it on someone. */
function isSmall(item: Item, isWorn: boolean): boolean {
  if (isWorn || item.unconcealable || (item.weapon && item.weapon.class !== 'P')) return false
  return (item.bulk !== undefined || item.encumbrance !== null) && bulkOf(item) <= POCKET_BULK
}

export function travellerOf(scene: Scene, gate: Gate, holder: Character | Vehicle): Traveller {
  const { game } = scene
  const bans = bansFor(gate, holder.id)
  const onFoot = isCharacter(holder)
  const places = onFoot ? hidingPlacesOf(game, holder) : []
  const showing = new Set(
    places.filter(({ concealed, pocketSized }) => !concealed && !pocketSized).map(({ place }) => place),
  )
  const hides = (cover: Cover, item: Item) =>
    !isItem(cover) || (isHidingPlace(cover) && (onFoot ? !showing.has(cover) : !item.unconcealable))
  const traveller: Traveller = { holder, pieces: [], places, stowaways: [] }

  function isInView(item: Item, around: readonly Cover[]): boolean {
    if (around.length === 0) return (onFoot || holder.open) && !isSmall(item, onFoot && item.state === 'worn')
    return onFoot && around.every((cover) => isItem(cover) && isHidingPlace(cover) && isTooBig(game, item, cover))
  }

  function gather(items: readonly Item[], onBody: boolean, panel?: Panel) {
    walkPresent(items, (item, containers) => {
      const around = panel ? [panel, ...containers] : containers
      const contraband = isContraband(gate, item, bans)
      const find = { id: item.id, name: item.name, quantity: item.quantity, contraband }
      const bare = onBody && item.state === 'implanted' ? 'implanted' : isInView(item, around) ? 'inView' : undefined
      const hiders = bare ? [] : around.filter((one) => hides(one, item))
      const cover = hiders.find(isSecure) ?? hiders[0]
      traveller.pieces.push({ item, find, around, hiders, cover, position: bare ?? (cover ? 'hidden' : 'stowed') })
    })
  }

  gather(holder.items, onFoot)
  for (const panel of panelsOf(holder)) {
    gather(panel.items, false, panel)
    for (const { id, name, items } of everyoneOn(panel)) {
      traveller.stowaways.push({ find: { id, name, quantity: 1, contraband: true }, panel })
      gather(items, true, panel)
    }
  }
  return traveller
}

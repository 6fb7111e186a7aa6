import type { Game } from '@shared/game'
import { fromHundredths, toHundredths } from '@shared/hundredths'
import type { Character, Find, Gate, Holder, Item, Panel, Scene, Vehicle } from '@shared/model'
import { formatNumber } from '@shared/words'
import { bulkOf } from '../bulk'
import { hidingPlacesOf, isTooBig, POCKET_BULK, type HidingPlace } from '../concealment'
import { tagsOf } from '../effects'
import { isAway } from '../ownership'
import {
  isCharacter,
  isHidingPlace,
  isItem,
  isPanel,
  isVehicle,
  panelsOf,
  passengersOf,
  stateAt,
  walk,
  walkPresent,
} from '../tree'
import { bansFor, bestForgery, canBeShown } from './permits'

/** An enclosure is a container or a panel. */
export type Enclosure = Item | Panel

/** A piece is one stack on a traveller, with all that decides whether a guard finds it. */
export interface PieceOfGear {
  item: Item
  find: Find
  position: 'inView' | 'stowed' | 'hidden' | 'implanted'
  /** This gives the ruling that puts the stack in view, where a GM might not expect it to be. */
  whyInView?: string
  /** The stack lies in this panel and these containers, from the outermost in. */
  around: readonly Enclosure[]
  /** These enclosures hide the stack from a search. */
  hidingPlaces: readonly Enclosure[]
  /** A hidden stack belongs to the outermost secure place around it, or else to the outermost hiding place. */
  hiddenIn?: Enclosure
}

export interface Traveller {
  holder: Character | Vehicle
  /** This is the holder with only the gear that it carries at this checkpoint of a route. */
  packed: Character | Vehicle
  /** These tags are banned for this traveller, after their permits. */
  bans: string[]
  /** This is the traveller's best forged permit for something that is banned here. */
  forgery?: Item
  pieces: PieceOfGear[]
  /** A vehicle's list is empty, as Bulk does not decide what shows on a vehicle. */
  places: HidingPlace[]
  stowaways: { find: Find; panel: Panel }[]
}

export const difficultyOf = (place: Enclosure): number | undefined =>
  isItem(place) ? place.container?.difficulty : place.difficulty

export const isSecure = (place: Enclosure): boolean => difficultyOf(place) !== undefined

/** Lists the characters and vehicles that a holder carries, at any depth. */
export const everyoneOn = (carrier: Holder): (Character | Vehicle)[] =>
  passengersOf(carrier).flatMap((passenger) => [passenger, ...everyoneOn(passenger)])

/** Lists everyone who is rolled for: the listed travellers and anyone they carry, but no stowaway. */
export function whoTravels(scene: Scene, gate: Pick<Gate, 'travellers'>): (Character | Vehicle)[] {
  const holders = new Map(scene.holders.map((holder) => [holder.id, holder]))
  const listed = gate.travellers
    .flatMap((id) => holders.get(id) ?? [])
    .filter((one) => isCharacter(one) || isVehicle(one))
  const travelling = new Set(listed.flatMap((holder) => [holder, ...everyoneOn(holder)]))
  for (const stowaway of scene.holders.filter(isPanel).flatMap(everyoneOn)) travelling.delete(stowaway)
  return [...travelling].filter((holder) => !isAway(holder))
}

/** Lists the holders whose gear comes through a checkpoint: its travellers, their panels and any stowaways. */
export const holdersThatPass = (scene: Scene, gate: Pick<Gate, 'travellers'>): Holder[] =>
  whoTravels(scene, gate).flatMap((traveller) => {
    const panels = panelsOf(traveller)
    return [traveller, ...panels, ...panels.flatMap(everyoneOn)]
  })

const isNamedBy = (bannedItems: Gate['bannedItems'], { id, name }: Item) =>
  bannedItems?.some((banned) => banned.id === id || banned.name === name) ?? false

/** Says whether the checkpoint bans this very item, or one of its attachments. No permit covers such a ban. */
export const isBannedByName = ({ bannedItems }: Pick<Gate, 'bannedItems'>, item: Item): boolean =>
  bannedItems !== undefined && [item, ...item.attachments].some((part) => isNamedBy(bannedItems, part))

/** `bans` are the tags banned for the item's traveller. By default the traveller has no permit. */
export const isContraband = (gate: Pick<Gate, 'bans' | 'bannedItems'>, item: Item, bans = gate.bans): boolean =>
  tagsOf(item).some((tag) => bans.includes(tag)) || isBannedByName(gate, item)

/** A small item fits in a pocket. */
function isSmall(item: Item, isWorn: boolean): boolean {
  if (isWorn || item.unconcealable || (item.weapon && item.weapon.class !== 'P')) return false
  return (item.bulk !== undefined || item.encumbrance !== null) && bulkOf(item) <= POCKET_BULK
}

/** A character's pockets hold this much Bulk of contraband between them. */
const POCKETS_BULK = 4

/** A weapon of this Bulk or more sticks out of a worn pack. */
const LONG_WEAPON_BULK = 7

const isLongWeapon = (item: Item) =>
  (item.weapon !== undefined || tagsOf(item).includes('weapon')) && bulkOf(item) >= LONG_WEAPON_BULK

/** When a character's pocketed contraband is more than pockets hold, all of it is in view. */
function turnOutFullPockets(game: Game, pieces: readonly PieceOfGear[]): void {
  const pocketed = pieces.filter(
    ({ find, around, position }) => find.contraband && around.length === 0 && position === 'stowed',
  )
  const bulk = pocketed.reduce((sum, { item }) => sum + toHundredths(bulkOf(item)) * item.quantity, 0)
  if (bulk <= toHundredths(POCKETS_BULK)) return
  const note =
    game.hiding === 'bulk'
      ? `Bulk ${formatNumber(fromHundredths(bulk))} of contraband is more than the ${POCKETS_BULK} that pockets hold`
      : 'there is more contraband than pockets hold'
  for (const piece of pocketed) Object.assign(piece, { position: 'inView', whyInView: note })
}

/** Leaves out what is not carried at this checkpoint. A stop that changed a hidden load made its improvising lapse. */
function packedOnRoute<One extends Holder>(holder: One, stops: NonNullable<Gate['onRoute']>): One {
  let hasLapsed = false
  walk(holder.items, (item, around) => {
    if (around.some(isHidingPlace)) hasLapsed ||= [item, ...around].some(({ id }) => stops.moved.includes(id))
  })
  const carried = (items: readonly Item[]): Item[] =>
    items.flatMap((item) => {
      if (stops.absent.includes(item.id)) return []
      if (!item.container) return item
      const container = hasLapsed ? { ...item.container, improvised: 0 } : item.container
      return { ...item, container, contents: carried(item.contents) }
    })
  return { ...holder, items: carried(holder.items), carries: holder.carries.map((one) => packedOnRoute(one, stops)) }
}

export function travellerOf(scene: Scene, gate: Gate, whole: Character | Vehicle): Traveller {
  const { game } = scene
  const holder = gate.onRoute ? packedOnRoute(whole, gate.onRoute) : whole
  const onFoot = isCharacter(holder)
  const places = onFoot ? hidingPlacesOf(game, holder) : []
  const showing = new Set(
    places.filter(({ concealed, pocketSized }) => !concealed && !pocketSized).map(({ place }) => place),
  )
  const hides = (place: Enclosure, item: Item) =>
    !isItem(place) || (isHidingPlace(place) && (onFoot ? !showing.has(place) : !item.unconcealable))
  const traveller: Traveller = { holder: whole, packed: holder, bans: gate.bans, pieces: [], places, stowaways: [] }

  function isInView(item: Item, around: readonly Enclosure[]): boolean {
    if (around.length === 0) return (onFoot || holder.open) && !isSmall(item, onFoot && item.state === 'worn')
    // Only a vehicle has panels, so all that is around an item on a character is a container.
    const containers = around as readonly Item[]
    return (
      onFoot &&
      containers.every((container, depth) =>
        isHidingPlace(container)
          ? isTooBig(game, item, container)
          : stateAt(holder, container, containers.slice(0, depth)) === 'worn' && isLongWeapon(item),
      )
    )
  }

  function gather(items: readonly Item[], onBody: boolean, panel?: Panel) {
    walkPresent(items, (item, containers) => {
      const around = panel ? [panel, ...containers] : containers
      const find = { id: item.id, name: item.name, quantity: item.quantity, contraband: false }
      const bare = onBody && item.state === 'implanted' ? 'implanted' : isInView(item, around) ? 'inView' : undefined
      const whyInView = bare === 'inView' && around[0] ? `it sticks out of ${around[0].name}` : undefined
      const hidingPlaces = bare ? [] : around.filter((one) => hides(one, item))
      const hiddenIn = hidingPlaces.find(isSecure) ?? hidingPlaces[0]
      traveller.pieces.push({
        item,
        find,
        around,
        hidingPlaces,
        hiddenIn,
        whyInView,
        position: bare ?? (hiddenIn ? 'hidden' : 'stowed'),
      })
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
  const papers = traveller.pieces.filter(canBeShown).map(({ item }) => item)
  traveller.bans = bansFor(gate, holder.id, papers)
  traveller.forgery = bestForgery(gate, papers)
  for (const { item, find } of traveller.pieces) find.contraband = isContraband(gate, item, traveller.bans)
  if (onFoot) turnOutFullPockets(game, traveller.pieces)
  return traveller
}

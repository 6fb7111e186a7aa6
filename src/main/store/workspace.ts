import { LIMITS } from '@shared/limits'
import type { Character, DocumentKind, DocumentOf, Holder, Item, Scene, Settings, Vehicle } from '@shared/model'
import { newId } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { fillsOf, type Fill } from '../rules/capacity'
import { hiddenStacks, type HiddenStack } from '../rules/lapse'
import { canMerge } from '../rules/stacks'
import {
  canBeWornIn,
  contentsOf,
  holdersOf,
  isCharacter,
  isItem,
  isPanel,
  isVehicle,
  walk,
  withPanels,
  type Place,
} from '../rules/tree'
import { isSecretWhereItLies } from '../secrecy/sight'
import { gone, type Reader } from './reader'
import { SETTINGS_ID, settingsRow } from './rows'
import type { Write } from './tables'

export interface Located {
  item: Item
  /** What the item lies directly in. */
  parent: Place
  holder: Holder
  /** Its containers, from the outermost in. */
  around: Item[]
}

export interface Descent {
  kind: 'split' | 'merge' | 'use' | 'sale'
  fromId: string
  toId: string
  quantity: number
}

export interface Placing {
  /** The id of the neighbour to go before; by default, last. */
  before?: string
  /** Join a like stack, if one lies there. */
  merge?: boolean
}

interface Moving extends Placing {
  quantity?: number
  /** It moves as a side effect and not by the GM's hand: what only its place kept secret stays so. */
  unseen?: boolean
}

/**
 * One change in the making. Holders load on demand as plain trees: set their fields directly, and use the methods to
 * add, move or remove. Nothing is written until the store has checked the result.
 */
export class Workspace {
  readonly scene: Scene
  /** Set to let places end overfull. */
  forced = false
  readonly loadedIds = new Set<string>()
  readonly fillsBefore: Fill[] = []
  readonly hiddenBefore = new Map<string, HiddenStack[]>()
  readonly descents: Descent[] = []
  /** The things that the GM is revealing. Nothing else can stop being a secret. */
  readonly revealed = new Set<string>()
  /** Items that have left their old position among their neighbours. */
  readonly displaced = new Set<string>()
  /** Settings and documents, which need no check against the rules. */
  readonly writes = new Map<string, Write>()
  private readonly holders = new Map<string, Holder>()
  private readonly items = new Map<string, { item: Item; parent: Place }>()
  private readonly lastPositions = new Map<DocumentKind, number>()
  private changedSettings?: Settings

  /** `read` shows the campaign as it was before this change. */
  constructor(readonly read: Reader) {
    this.scene = read.scene([])
  }

  /** Brings these holders, and all related to them, into `scene`. */
  load(ids: Iterable<string>): Scene {
    const missing = [...ids].filter((id) => !this.loadedIds.has(id))
    if (missing.length === 0) return this.scene
    const more = this.read.scene(missing)
    this.scene.characters = this.scene.characters.concat(more.characters)
    this.scene.vehicles = this.scene.vehicles.concat(more.vehicles)
    this.scene.stashes = this.scene.stashes.concat(more.stashes)
    for (const holder of holdersOf(more)) {
      this.loadedIds.add(holder.id)
      this.register(holder)
      for (const fill of fillsOf(more, holder)) this.fillsBefore.push(fill)
      if (isCharacter(holder)) this.hiddenBefore.set(holder.id, hiddenStacks(holder))
    }
    return this.scene
  }

  loadAll(): Scene {
    return this.load(this.read.roster().map((entry) => entry.id))
  }

  private register(place: Place): void {
    if (!isItem(place)) this.holders.set(place.id, place)
    walk(contentsOf(place), (item, around) => this.items.set(item.id, { item, parent: around.at(-1) ?? place }))
  }

  /** Whether a holder or an item has this id. */
  isTaken(id: string): boolean {
    return this.holders.has(id) || this.items.has(id) || this.read.holderIdOf(id) !== undefined
  }

  holder(id: string): Holder {
    if (!this.holders.has(id)) this.load([id])
    const holder = this.holders.get(id)
    if (!holder) throw gone('character, vehicle or stash')
    return holder
  }

  character(id: string): Character {
    const holder = this.holder(id)
    if (!isCharacter(holder)) throw new Refusal(`${holder.name} is not a character.`)
    return holder
  }

  vehicle(id: string): Vehicle {
    const holder = this.holder(id)
    if (!isVehicle(holder)) throw new Refusal(`${holder.name} is not a vehicle.`)
    return holder
  }

  locate(itemId: string): Located {
    if (!this.items.has(itemId)) this.load([this.read.holderIdOf(itemId) ?? itemId])
    const found = this.items.get(itemId)
    if (!found) throw gone('item')
    if (!isItem(found.parent)) return { ...found, holder: found.parent, around: [] }
    const outer = this.locate(found.parent.id)
    return { ...found, holder: outer.holder, around: [...outer.around, outer.item] }
  }

  /** A holder or a container. `around` ends with the container itself. */
  place(id: string): { place: Place; holder: Holder; around: Item[] } {
    if (this.holders.has(id) || this.read.holderRow(id)) {
      const holder = this.holder(id)
      return { place: holder, holder, around: [] }
    }
    const { item, holder, around } = this.locate(id)
    if (!item.container) throw new Refusal(`${item.name} is not a container.`)
    if (item.quantity === 0) throw new Refusal(`There is no ${item.name} left to put anything in.`)
    return { place: item, holder, around: [...around, item] }
  }

  /** Adds a new item, with its contents, and returns the stack that it ends in. */
  add(item: Item, placeId: string, { before, merge }: Placing = {}): Item {
    const { place } = this.place(placeId)
    const neighbours = contentsOf(place)
    const index = before === undefined ? -1 : neighbours.findIndex((other) => other.id === before)
    neighbours.splice(index < 0 ? neighbours.length : index, 0, item)
    this.items.set(item.id, { item, parent: place })
    this.register(item)
    this.displaced.add(item.id)
    const fits = (other: Item) => canMerge(item, other) && other.quantity + item.quantity <= LIMITS.quantity
    const like = merge ? neighbours.find(fits) : undefined
    return like ? this.merge(item.id, like.id) : item
  }

  /** Takes an item, with its contents, out of the campaign. */
  removeItem(itemId: string): Item {
    const { item, parent } = this.locate(itemId)
    const neighbours = contentsOf(parent)
    neighbours.splice(neighbours.lastIndexOf(item), 1)
    walk([item], ({ id }) => this.items.delete(id))
    return item
  }

  /** Whether only the GM knows what is in a place. */
  isSecretIn(placeId: string): boolean {
    const { holder, around } = this.place(placeId)
    const vehicle = this.scene.vehicles.filter(({ panels }) => panels.some((panel) => panel === holder))
    return isSecretWhereItLies([holder, ...vehicle], around)
  }

  /** Moves a stack, or some of it, and returns the stack that it ends in. */
  move(itemId: string, placeId: string, { quantity, unseen, ...placing }: Moving = {}): Item {
    const from = this.locate(itemId)
    const to = this.place(placeId)
    if (to.around.includes(from.item)) throw new Refusal(`${from.item.name} cannot go inside itself.`)
    if (from.item.container?.fixed && to.place !== from.parent) {
      throw new Refusal(`${from.item.name} is part of ${from.holder.name} and cannot be moved.`)
    }
    const whole = quantity === undefined || quantity === from.item.quantity
    const item = this.removeItem(whole ? itemId : this.split(itemId, quantity).id)
    const leaves = to.holder !== from.holder
    if (unseen && this.isSecretIn(from.parent.id) && !this.isSecretIn(placeId)) item.gmOnly = true
    walk([item], (moved) => {
      if (leaves || (moved.state === 'worn' && !canBeWornIn(to.around))) moved.state = 'carried'
      if (leaves && !unseen) moved.seizedAs = undefined
      if (!leaves || !moved.container) return
      moved.container.improvised = 0
      delete moved.container.lapsed
    })
    return this.add(item, placeId, placing)
  }

  /** Returns a new stack of `quantity`, lying next to the rest. */
  split(itemId: string, quantity: number): Item {
    const { item, parent } = this.locate(itemId)
    if (quantity < 1 || quantity >= item.quantity) {
      throw new Refusal(`Cannot take ${quantity} from ${item.name}: the stack has ${item.quantity}.`)
    }
    item.quantity -= quantity
    const part: Item = { ...structuredClone(item), id: newId(), quantity }
    if (part.state === 'worn') part.state = 'carried'
    this.descents.push({ kind: 'split', fromId: item.id, toId: part.id, quantity })
    const neighbours = contentsOf(parent)
    return this.add(part, parent.id, { before: neighbours[neighbours.indexOf(item) + 1]?.id })
  }

  merge(fromId: string, intoId: string): Item {
    const from = this.locate(fromId).item
    const into = this.locate(intoId).item
    if (!canMerge(from, into)) throw new Refusal(`${from.name} and ${into.name} differ, so they stay two stacks.`)
    into.quantity += this.removeItem(fromId).quantity
    this.descents.push({ kind: 'merge', fromId, toId: intoId, quantity: from.quantity })
    return into
  }

  /** Adds a holder with all that is in it. A panel needs its vehicle's id. */
  addHolder(holder: Holder, vehicleId?: string): void {
    if (isPanel(holder)) this.vehicle(vehicleId ?? '').panels.push(holder)
    else if (isCharacter(holder)) this.scene.characters.push(holder)
    else if (isVehicle(holder)) this.scene.vehicles.push(holder)
    else this.scene.stashes.push(holder)
    for (const added of withPanels(holder)) this.register(added)
  }

  /** Takes a holder out with all that is in it. Beings that it carried are put down. */
  removeHolder(id: string): void {
    const holder = this.holder(id)
    if (isVehicle(holder)) for (const panel of holder.panels) this.removeHolder(panel.id)
    walk(contentsOf(holder), (item) => this.items.delete(item.id))
    this.holders.delete(id)
    const others = <Kind extends Holder>(list: Kind[]) => list.filter((other) => other !== holder)
    this.scene.characters = others(this.scene.characters)
    this.scene.vehicles = others(this.scene.vehicles)
    this.scene.stashes = others(this.scene.stashes)
    for (const vehicle of this.scene.vehicles) vehicle.panels = others(vehicle.panels)
    for (const being of this.scene.characters) if (being.carriedBy === id) delete being.carriedBy
  }

  /** Keeps this character's improvised Concealment through this change, as when the change is the arranging itself. */
  keepArrangement(characterId: string): void {
    this.hiddenBefore.delete(this.character(characterId).id)
  }

  get settings(): Settings {
    return this.changedSettings ?? this.read.settings()
  }

  updateSettings(patch: Partial<Settings>): void {
    this.changedSettings = { ...this.settings, ...patch }
    this.write({ table: 'campaign', id: SETTINGS_ID, row: settingsRow(this.changedSettings) })
  }

  /** Adds a document at the end of its list, or replaces the one with its id. */
  put<Kind extends DocumentKind>(kind: Kind, document: DocumentOf<Kind>): void {
    const { id } = document
    const position = this.read.rows.one<DocumentKind>(kind, id)?.position ?? this.nextPosition(kind)
    this.write({ table: kind, id, row: { id, position, body: JSON.stringify(document) } })
  }

  remove(kind: DocumentKind, id: string): void {
    this.write({ table: kind, id, row: null })
  }

  write(write: Write): void {
    this.writes.set(`${write.table} ${write.id}`, write)
  }

  private nextPosition(kind: DocumentKind): number {
    const position = (this.lastPositions.get(kind) ?? this.read.rows.last(kind)?.position ?? 0) + 1
    this.lastPositions.set(kind, position)
    return position
  }
}

import { LIMITS } from '@shared/limits'
import { CARRIES, STASH_NAMES } from '@shared/holders'
import {
  DOCUMENTS,
  newHolder,
  type Character,
  type DocumentKind,
  type DocumentOf,
  type Holder,
  type Item,
  type Scene,
  type Settings,
  type Stash,
  type Vehicle,
} from '@shared/model'
import { Refusal } from '@shared/refusal'
import { Conservation } from '../checks/conservation'
import { checkMoney } from '../checks/limits'
import { fillsOf, type Fill } from '../rules/capacity'
import { withNewIds } from '../rules/copies'
import { groupRefusal, headsOf } from '../rules/groups'
import { hiddenStacks, type HiddenStack } from '../rules/lapse'
import type { LineageEntry } from '../rules/lineage'
import { isMember, isPartys } from '../rules/ownership'
import { asStackedContainer, canMerge, isRestockedBy, unpackContainer } from '../rules/stacks'
import { canBeWornIn, contentsOf, isCharacter, isItem, isPanel, isVehicle, walk, type Place } from '../rules/tree'
import { isSecretWhereItLies } from '../secrecy/sight'
import type { WhyPaid } from './ledger'
import { gone, type Reader } from './reader'
import { checkReadable, SETTINGS_ID, settingsRow } from './rows'
import type { Write } from './tables'

export interface Located {
  item: Item
  /** What the item lies directly in. */
  parent: Place
  holder: Holder
  /** Its containers, from the outermost in. */
  around: Item[]
}

export interface Placing {
  /** The id of the neighbour to go before; by default, last. */
  before?: string
  /** When it is set, the item joins a like stack, if one lies there. */
  merge?: boolean
}

interface Moving extends Placing {
  quantity?: number
  /** The places that Return to owners will take it back to. */
  cameFrom?: Item['cameFrom']
  /** The GM moves it for the players to see. Otherwise, what only its place kept secret is marked GM only. */
  inTheOpen?: boolean
}

/**
 * One change in the making. Holders load on demand as plain trees: set their fields directly, and use the methods to
 * add, move or remove. Nothing is written until the store has checked the result.
 */
export class Workspace {
  readonly scene: Scene
  /** When it is set, places may end overfull. */
  forced = false
  /** Whatever the change brings into the campaign or takes out of it must be declared here. */
  readonly totals = new Conservation()
  /** The earlier change that this one takes back. */
  reverses?: number
  readonly loadedIds = new Set<string>()
  readonly fillsBefore: Fill[] = []
  readonly hiddenBefore = new Map<string, HiddenStack[]>()
  readonly lineage: LineageEntry[] = []
  /** The words of a purse's line in the ledger, where the change's own sentence would say too little. */
  readonly whyPaid = new Map<unknown, WhyPaid>()
  /** The things that the GM is revealing. Nothing else can stop being a secret. */
  readonly revealed = new Set<string>()
  /** Items that have left their old position among their neighbours. */
  readonly displaced = new Set<string>()
  /** The old positions of holders that are being brought back. */
  readonly holderPositions = new Map<string, number>()
  /** Settings and documents, which need no check against the rules. */
  readonly writes = new Map<string, Write>()
  /** New pictures, as data URLs. */
  readonly pictures = new Set<string>()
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
    for (const holder of more.holders) {
      this.scene.holders.push(holder)
      this.loadedIds.add(holder.id)
      this.register(holder)
      this.totals.count(holder)
      for (const fill of fillsOf(more.game, holder)) this.fillsBefore.push(fill)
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

  /** Whether a holder or an item with this id is there now, part way through the change. */
  has(id: string): boolean {
    if (!this.holders.has(id) && !this.items.has(id)) this.load([this.read.holderIdOf(id) ?? id])
    return this.holders.has(id) || this.items.has(id)
  }

  locate(itemId: string): Located {
    const found = this.has(itemId) && this.items.get(itemId)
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

  /** Puts an item that lies nowhere into a place, with its contents, and returns the stack that it ends in. */
  add(item: Item, placeId: string, { before, merge }: Placing = {}): Item {
    const { place, holder } = this.place(placeId)
    const neighbours = contentsOf(place)
    const index = before === undefined ? -1 : neighbours.findIndex((other) => other.id === before)
    neighbours.splice(index < 0 ? neighbours.length : index, 0, item)
    this.items.set(item.id, { item, parent: place })
    this.register(item)
    this.displaced.add(item.id)
    if (item.stackedContainer && holder.kind !== 'stash') return this.unstackContainers(item)
    return merge ? this.joinLikeStack(item.id) : item
  }

  /** Outside a stash, each container of a stack is a place of its own again. */
  private unstackContainers(stack: Item): Item {
    if (stack.quantity > LIMITS.containersAtOnce)
      throw new Refusal(`Take at most ${LIMITS.containersAtOnce} containers at a time.`)
    while (stack.quantity > 1) this.split(stack.id, 1)
    return unpackContainer(stack)
  }

  /** Merges a stack into a like one beside it, if there is one, and returns the stack that it ends in. */
  joinLikeStack(itemId: string): Item {
    const { item, parent, holder } = this.locate(itemId)
    const asStack = (one: Item) => (holder.kind === 'stash' ? asStackedContainer(one) : one)
    const fits = (other: Item) =>
      other !== item &&
      other.name === item.name &&
      canMerge(asStack(item), asStack(other), holder.id) &&
      other.quantity + item.quantity <= LIMITS.quantity
    const like = contentsOf(parent).find(fits)
    if (like) return this.merge(item.id, Object.assign(like, asStack(like)).id)
    for (const empty of contentsOf(parent).filter((other) => isRestockedBy(other, item))) this.removeItem(empty.id)
    return item
  }

  /** Lifts an item out of its place, with its contents. It must be put somewhere else, or declared as taken out. */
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
    return isSecretWhereItLies(isPanel(holder) ? [holder, this.holder(holder.parent ?? '')] : [holder], around)
  }

  /** Moves a stack, or some of it, and returns the stack that it ends in. */
  move(itemId: string, placeId: string, { quantity, inTheOpen, cameFrom, ...placing }: Moving = {}): Item {
    const from = this.locate(itemId)
    const to = this.place(placeId)
    if (to.around.includes(from.item)) throw new Refusal(`${from.item.name} cannot go inside itself.`)
    if (from.item.container?.fixed && to.place !== from.parent) {
      throw new Refusal(`${from.item.name} is part of ${from.holder.name} and cannot be moved.`)
    }
    const whole = quantity === undefined || quantity === from.item.quantity
    const item = this.removeItem(whole ? itemId : this.split(itemId, quantity).id)
    const leaves = to.holder !== from.holder
    const isHandedOut = inTheOpen && isMember(to.holder) && from.holder.kind === 'stash'
    const staysOurs = isPartys(isPanel(to.holder) ? this.holder(to.holder.parent ?? '') : to.holder)
    if (!inTheOpen && this.isSecretIn(from.parent.id) && !this.isSecretIn(placeId)) item.gmOnly = true
    walk([item], (moved) => {
      if (leaves || (moved.state === 'worn' && !canBeWornIn(to.around))) moved.state = 'carried'
      if (isHandedOut && !moved.job && moved.cameFrom.length === 0) moved.owner ??= to.holder.id
      if (leaves && inTheOpen) moved.seizedAs = undefined
      // What was put away inside a container keeps its own way back, wherever the party takes the container.
      if (leaves)
        moved.cameFrom = moved.cameFrom.filter((way) => staysOurs && moved !== item && way.holder !== to.holder.id)
      if (!leaves || !moved.container) return
      moved.container.improvised = 0
      delete moved.container.lapsed
    })
    if (cameFrom) item.cameFrom = cameFrom
    return this.add(item, placeId, placing)
  }

  /** Returns a new stack of `quantity`, lying next to the rest. */
  split(itemId: string, quantity: number): Item {
    const { item, parent } = this.locate(itemId)
    if (quantity < 1 || quantity >= item.quantity) {
      throw new Refusal(`Cannot take ${quantity} from ${item.name}: the stack has ${item.quantity}.`)
    }
    item.quantity -= quantity
    const part: Item = { ...withNewIds(item), quantity, cameFrom: [] }
    if (part.state === 'worn') part.state = 'carried'
    this.lineage.push({ kind: 'split', fromId: item.id, toId: part.id, quantity })
    const neighbours = contentsOf(parent)
    return this.add(part, parent.id, { before: neighbours[neighbours.indexOf(item) + 1]?.id })
  }

  /** Merges two stacks. The caller checks that they are alike, or that the GM has forced it. */
  merge(fromId: string, intoId: string): Item {
    const from = this.locate(fromId).item
    const into = this.locate(intoId).item
    into.owner ??= from.owner
    into.entry ??= from.entry
    into.sourceKey ??= from.sourceKey
    into.cameFrom = [...into.cameFrom, ...from.cameFrom]
    into.quantity += this.removeItem(fromId).quantity
    this.lineage.push({ kind: 'merge', fromId, toId: intoId, quantity: from.quantity })
    return into
  }

  /** Adds holders with their gear. They may carry one another. */
  addHolders(holders: readonly Holder[]): void {
    const parents = holders.map(({ parent }) => parent)
    for (const holder of holders) {
      this.scene.holders.push(Object.assign(holder, { parent: undefined, carries: [] }))
      this.register(holder)
    }
    holders.forEach((holder, index) => this.setCarrier(holder, parents[index]))
  }

  addHolder<Added extends Holder>(holder: Added): Added {
    this.addHolders([holder])
    return holder
  }

  /** Without a carrier, the holder is put down. */
  setCarrier(holder: Holder, carrierId?: string): void {
    const carrier = carrierId === undefined ? undefined : this.place(carrierId).place
    if (carrier && (isItem(carrier) || !CARRIES[carrier.kind].includes(holder.kind)))
      throw new Refusal(`${carrier.name} cannot carry a ${holder.kind}.`)
    if (carrier && (holder.prep || carrier.prep)) throw new Refusal('Bring them into play first.')
    if (carrier && headsOf(holder) > 1) throw groupRefusal(holder)
    const former = this.holders.get(holder.parent ?? '')?.carries
    former?.splice(former.indexOf(holder), 1)
    holder.parent = carrier?.id
    carrier?.carries.push(holder)
  }

  /** The party's stash with this role, which is made if the players know of none. */
  stashFor(role: NonNullable<Stash['role']>): Holder {
    const known = this.read.roster().find((entry) => entry.role === role && entry.ours && !entry.gmOnly)
    return known ? this.holder(known.id) : this.addHolder(newHolder('stash', { name: STASH_NAMES[role], role }))
  }

  /** Removes a holder with its gear and panels. Whoever it carried is put down. */
  removeHolder(id: string): void {
    const holder = this.holder(id)
    for (const carried of [...holder.carries]) {
      if (isPanel(carried)) this.removeHolder(carried.id)
      else this.setCarrier(carried)
    }
    this.setCarrier(holder)
    walk(holder.items, (item) => this.items.delete(item.id))
    this.holders.delete(id)
    this.scene.holders.splice(this.scene.holders.indexOf(holder), 1)
  }

  /** Keeps this character's improvised Concealment through this change, as when the change is the arranging itself. */
  keepArrangement(characterId: string): void {
    this.hiddenBefore.delete(characterId)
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
    if ('amount' in document) checkMoney(document.amount)
    const position = this.read.rows.one<DocumentKind>(kind, id)?.position ?? this.nextPosition(kind)
    const body = JSON.stringify(document)
    // An import brings these by the thousand, and has just checked what they are made from.
    if (!['catalogue', 'vehicleTemplates'].includes(kind)) checkReadable(DOCUMENTS[kind], body)
    this.write({ table: kind, id, row: { id, position, body } })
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

import { GEAR_KINDS, type Tile } from '@shared/board'
import { figureOf } from '@shared/figure'
import type { Holder, Item } from '@shared/model'
import { formatNumber, statWords } from '@shared/words'
import { bulkOf } from '../rules/bulk'
import { encumbranceEach, switchedEffects, tooCumbersome, traitsAt } from '../rules/effects'
import { sharesOf, weightOf } from '../rules/encumbrance'
import { askingPrice, repairCostOf } from '../rules/trade'
import { isCharacter, isCyberware, passengersOf, stateAt } from '../rules/tree'
import { conditionWords, gameStats, sizeStats } from './facts'
import type { HolderGauges } from './gauges'
import { holderIcon, iconOf } from '../icons/choose'
import { kindOf } from '../rules/gear-kind'

export type NameOf = (id: string) => string | undefined

/** A tile grows by a step at each of these amounts. */
const HEAVY = { encumbrance: [1, 2, 3, 6], bulk: [2, 4, 6, 10], weight: [0.5, 1.5, 3, 8] }
const KINDS = Object.keys(GEAR_KINDS)

let collator: Intl.Collator | undefined

export const byName = (one: { name: string }, other: { name: string }): number =>
  (collator ??= new Intl.Collator('en', { numeric: true })).compare(one.name, other.name)

export const byKind = (one: Item, other: Item): number => KINDS.indexOf(kindOf(one)) - KINDS.indexOf(kindOf(other))

/** Makes one holder's tiles. Their sizes come from the load's own lines, so that they add up to the load. */
export class TileMaker {
  private readonly holder: Holder
  private readonly shares?: Map<string | undefined, number>
  private readonly cumbersome?: Map<Item, number>
  private readonly measure: keyof typeof HEAVY

  constructor(
    private readonly gauges: HolderGauges,
    private readonly nameOf: NameOf,
  ) {
    const { game, holder, load } = gauges
    this.holder = holder
    this.shares = load && sharesOf(load)
    this.cumbersome = load && isCharacter(holder) ? tooCumbersome(holder) : undefined
    this.measure = load ? 'encumbrance' : game.hiding === 'bulk' ? 'bulk' : 'weight'
  }

  /** What a stack adds to the load, with what is inside it. */
  sizeOf(item: Item): number {
    if (!this.shares) return weightOf(this.holder, [item]).total
    return item.contents.reduce((sum, inner) => sum + this.sizeOf(inner), this.shares.get(item.id) ?? 0)
  }

  private amountOf(item: Item): number {
    const each =
      this.measure === 'encumbrance'
        ? encumbranceEach(item)
        : this.measure === 'bulk'
          ? bulkOf(item)
          : (item.weight ?? 0)
    return each * item.quantity
  }

  private heftOf(item: Item): number {
    const amount = item.state === 'implanted' ? 0 : this.shares ? (this.shares.get(item.id) ?? 0) : this.amountOf(item)
    return HEAVY[this.measure].filter((from) => amount >= from).length
  }

  /** In the holder's order or, lacking one, the larger first. Containers come last, and a long list stays as it is. */
  inOrder(items: readonly Item[], isLong: boolean): readonly Item[] {
    const orders = {
      name: byName,
      kind: (one: Item, other: Item) => byKind(one, other) || byName(one, other),
      weight: (one: Item, other: Item) => this.amountOf(other) - this.amountOf(one),
      heft: (one: Item, other: Item) => this.heftOf(other) - this.heftOf(one),
    }
    const isShop = this.holder.kind === 'stash' && this.holder.shop
    const { sort = isShop ? 'kind' : undefined, list } = this.holder
    if (isLong) return sort ? items.toSorted(orders[sort]) : items
    const compare = sort ? orders[sort] : list ? () => 0 : orders.heft
    const framed = ({ container }: Item) => (container && !isShop ? (container.fixed ? 2 : 1) : 0)
    return items.toSorted(
      (one, other) => framed(one) - framed(other) || (one.container && !sort ? 0 : compare(one, other)),
    )
  }

  private badgeOf(item: Item): string | undefined {
    if (item.state === 'implanted' || item.container?.fixed) return undefined
    const amount = this.amountOf(item)
    if (this.measure === 'bulk') return amount > 0 && !item.container ? `Bulk ${formatNumber(amount)}` : undefined
    if (this.measure === 'weight') return amount > 0 && !item.container ? `${formatNumber(amount)} kg` : undefined
    const own = this.shares?.get(item.id) ?? 0
    return item.encumbrance === null ? '?' : own > 0 || amount > 0 ? formatNumber(own) : undefined
  }

  tile(item: Item, around: readonly Item[]): Tile {
    const { holder } = this
    const { game } = this.gauges
    const { id, name, quantity, picture, attachments, charges, attachesTo } = item
    const state = stateAt(holder, item, around)
    const traits = traitsAt(holder, around)
    const shop = holder.kind === 'stash' ? holder.shop : undefined
    const switches = switchedEffects(item)
    const ownerId = item.owner ?? item.cameFrom.find((way) => way.quantity >= quantity)?.holder
    const owner = ownerId && ownerId !== holder.id ? this.nameOf(ownerId) : undefined
    return {
      ...{ id, kind: 'item', name, quantity, picture, attachesTo },
      icon: iconOf(item),
      look: kindOf(item),
      size: this.sizeOf(item),
      badge: this.badgeOf(item),
      heft: this.heftOf(item),
      facts: [...sizeStats(game, item, traits), ...gameStats(game, item, traits)].map(statWords),
      state: state === 'carried' ? undefined : state,
      owner,
      fitted: attachments.length > 0 ? attachments.map((part) => part.name) : undefined,
      cumbersome: this.cumbersome?.get(item),
      damage: item.condition && { words: conditionWords(game, item) ?? '', cost: repairCostOf(game, item) },
      // Nobody can fire what is confiscated, and the locker's list has little room for names.
      charges: item.seizedAs ? undefined : charges && { left: charges.left, max: charges.max },
      power: switches.length === 0 ? undefined : switches.every(({ off }) => off) ? 'off' : 'on',
      face: item.face?.name,
      job: item.job && this.nameOf(item.job),
      price: shop && askingPrice(game, shop, item),
      soldBy: shop && holder.id,
      gmOnly: item.gmOnly || undefined,
      pinned: item.pinned || undefined,
      consumable: item.consumable || undefined,
      wearable: isCharacter(holder) || undefined,
      implantable: (isCharacter(holder) && isCyberware(item)) || undefined,
      returnable: owner !== undefined || item.cameFrom.length > 0 || item.seizedAs !== undefined || undefined,
      fixed: item.container?.fixed,
      container: (item.container && (item.contents.length > 0 || !(shop || holder.inSightOnly))) || undefined,
    }
  }

  /** Gives tiles for those whom the holder carries, and then for its incidentals and adjustments. */
  rest(): Tile[] {
    const common = { quantity: 1, facts: [] }
    const beings = passengersOf(this.holder).map((being): Tile => {
      const { id, name, picture } = being
      const size = this.shares?.get(id) ?? 0
      return {
        ...common,
        id,
        name,
        picture,
        size,
        kind: 'being',
        icon: holderIcon(being),
        heft: HEAVY.encumbrance.length,
        badge:
          this.shares && (being.kind === 'vehicle' && being.encumbrance === 0 ? `${size || ''}?` : formatNumber(size)),
      }
    })
    // Where a load has no limit, its incidentals are of no interest.
    const { load, own } = this.gauges
    const lines = (load && own.gauge.limit !== undefined ? load.lines : []).filter(
      ({ kind }) => kind === 'incidentals' || kind === 'adjustment',
    )
    const extras = lines.flatMap((line, at): Tile | [] => {
      const size = figureOf([line]).total
      return size === 0
        ? []
        : {
            ...common,
            id: `line ${at}`,
            name: line.label,
            size,
            kind: 'extra',
            icon: '',
            heft: 0,
            badge: formatNumber(size),
          }
    })
    return [...beings, ...extras]
  }
}

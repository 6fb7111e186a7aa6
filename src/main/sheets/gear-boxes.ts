// Sorts a holder's gear into the boxes of a sheet. Each stack's load is printed once, so they add up to the headline.
import type { Looks } from '@shared/board'
import type { Item } from '@shared/model'
import { formatNumber, setbackDice, statWords } from '@shared/words'
import { holderIcon } from '../icons/choose'
import { bulkOf } from '../rules/bulk'
import { traitsAt } from '../rules/effects'
import { encumbranceOf, sharesOf } from '../rules/encumbrance'
import { kindOf } from '../rules/gear-kind'
import { isCharacter, isHidingPlace, walkPresent } from '../rules/tree'
import { conditionWords, effectLines, gameStats, type Stat } from '../views/facts'
import type { PlaceViews } from '../views/places'
import { byKind } from '../views/tiles'
import { placeFeatures } from '../views/verdicts'

export interface GearRow
  extends Looks, Pick<Item, 'name' | 'quantity' | 'consumable' | 'notes' | 'description' | 'charges'> {
  /** What a player must not overlook, such as damage. */
  warnings: string[]
  /** Such as "worn", its attachments and its effects. */
  details: string[]
  stats: Stat[]
  /** What the stack adds to the headline. It is null where that is unknown. */
  load?: number | null
  /** The stack's Bulk, where it lies in a hiding place. */
  bulk?: number
}

/** A holder's loose gear, a container or a panel. */
export interface GearBox extends Partial<Looks> {
  heading: string
  /** Such as "worn · 1 of 3 full". */
  aside: string
  /** What the container itself adds to the headline. */
  load?: number | null
  /** The container's own row, for its warnings, details and notes. */
  own?: GearRow
  isHiding: boolean
  rows: GearRow[]
  /** Load that is not an item: beings, incidentals and adjustments. */
  extras: { label: string; load?: number }[]
  /** Whether it hides what is in it, and what leaving it behind would do. */
  footer: string
}

/** Past this many containers, an empty one is only a row, and none says what leaving it would do. */
const MOST_ROOMY = 8

export const words = (...parts: (string | false | undefined)[]) => parts.filter((part): part is string => Boolean(part))

export class GearBoxes {
  private readonly shares

  constructor(private readonly places: PlaceViews) {
    const { load } = places.gauges
    this.shares = load && sharesOf(load)
  }

  private loadOf(item: Item, around: readonly Item[]): GearRow['load'] {
    const { own, holder } = this.places.gauges
    if (this.shares) return item.encumbrance === null && !this.shares.get(item.id) ? null : this.shares.get(item.id)
    if (holder.kind === 'character' || holder.kind === 'stash') return undefined
    if (own.gauge.measure === 'bulk') return around.length === 0 ? bulkOf(item) * item.quantity : undefined
    if (around.some(({ container }) => container?.weightless)) return undefined
    const each = item.attachments.reduce((sum, { weight = 0 }) => sum + weight, item.weight ?? 0)
    return item.weight === undefined && each === 0 ? null : each * item.quantity
  }

  row(item: Item, around: readonly Item[]): GearRow {
    const { game, holder } = this.places.gauges
    const { name, quantity, consumable, notes, description, charges, weapon } = item
    const { icon, picture, state, owner, power, cumbersome, face } = this.places.tileMaker.tile(item, around)
    // Without Encumbrance, Bulk is the one figure by which a player packs.
    const needsBulk = isCharacter(holder) && (around.some(isHidingPlace) || (!this.shares && state === undefined))
    return {
      ...{ name, quantity, consumable, notes, description, charges, icon, picture },
      warnings: words(
        conditionWords(game, item),
        cumbersome !== undefined && `Too cumbersome: +${cumbersome} difficulty`,
        item.gmOnly && 'GM only',
        face && `passes for “${face}”`,
      ),
      details: words(
        !item.container?.fixed && state,
        owner && `${owner}’s`,
        power && `switched ${power}`,
        game.sensors && weapon && `Class ${weapon.class}`,
        ...item.attachments.map((part) => words(part.name, effectLines(game, part).join('; ')).join(': ')),
        ...effectLines(game, item),
        ...(item.container ? placeFeatures(game, item.container, isCharacter(holder)) : []),
      ),
      stats: gameStats(game, item, traitsAt(holder, around)),
      load: this.loadOf(item, around),
      bulk: game.hiding === 'bulk' && needsBulk ? bulkOf(item) * quantity : undefined,
    }
  }

  /** A character's weapons, wherever they lie. Their load is printed here, and not in their box. */
  weapons(): GearRow[] {
    const { game, holder } = this.places.gauges
    const rows: GearRow[] = []
    walkPresent(isCharacter(holder) ? holder.items : [], (item, around) => {
      if (!this.isListedAsWeapon(item)) return
      const row = this.row(item, around)
      const place = around.at(-1)
      const bulk = game.hiding === 'bulk' && `Bulk ${formatNumber(bulkOf(item))}${item.quantity > 1 ? ' each' : ''}`
      const where = place && (place.container?.fixed ? place.name : `In ${place.name}`)
      rows.push({ ...row, bulk: undefined, details: words(where, bulk, ...row.details) })
    })
    return rows
  }

  private isListedAsWeapon(item: Item): boolean {
    return isCharacter(this.places.gauges.holder) && item.quantity > 0 && !item.container && kindOf(item) === 'weapon'
  }

  private hidingWords(around: readonly Item[]): string | undefined {
    const { verdict, measure, used, limit = 0 } = this.places.heading(around)
    if (!verdict) return undefined
    const room =
      this.places.gauges.game.hiding === 'bulk' &&
      measure === 'bulk' &&
      limit > used &&
      `It hides Bulk ${formatNumber(limit - used)}${used ? ' more' : ''}`
    const said = verdict.tone !== 'quiet' && words(verdict.text, verdict.meaning).join(', ')
    return words(said, room).join('. ') || undefined
  }

  private withoutWords(item: Item): string | undefined {
    const { game, holder, own } = this.places.gauges
    if (!isCharacter(holder) || !this.shares || own.gauge.inSightOnly || item.state === 'implanted') return undefined
    const { load, threshold, setback } = encumbranceOf(game, {
      ...holder,
      items: holder.items.filter((one) => one !== item),
    })
    if (item.container?.fixed || (load.total === own.gauge.used && threshold.total === own.gauge.limit))
      return undefined
    const figures = `load\u00a0${formatNumber(load.total)}\u00a0/\u00a0${formatNumber(threshold.total)}`
    return `${item.state === 'worn' ? 'Take it off' : 'Put it down'}: ${words(figures, setback > 0 && setbackDice(setback)).join(', ')}`
  }

  private fullness(around: readonly Item[]): string | undefined {
    const { measure, used, limit, fill, verdict } = this.places.heading(around)
    if (limit === undefined || (measure === 'bulk' && verdict && this.places.gauges.game.hiding === 'bulk'))
      return undefined
    return measure === 'encumbrance' ? `${formatNumber(used)} of ${formatNumber(limit)} full` : fill
  }

  boxes(heading: string): GearBox[] {
    const { holder, load, game } = this.places.gauges
    const containers = new Map<Item, readonly Item[]>()
    walkPresent(holder.items, (item, around) => {
      const wantsRoom = isCharacter(holder) && containers.size < MOST_ROOMY && !item.container?.fixed
      if (item.container && item.quantity > 0 && (item.contents.some(({ quantity }) => quantity > 0) || wantsRoom))
        containers.set(item, around)
    })
    const rowsIn = (items: readonly Item[], around: readonly Item[]) =>
      items
        .filter((item) => item.quantity > 0 && !containers.has(item) && !item.container?.fixed)
        .filter((item) => around.length > 0 || !this.isListedAsWeapon(item))
        .sort(byKind)
        .map((item) => {
          const row = this.row(item, around)
          return this.isListedAsWeapon(item) ? { ...row, ...ONLY_NAMED } : row
        })
    const extras = load
      ? load.lines
          .filter(({ kind, ignored, value }) => kind === 'being' || (kind !== 'item' && !ignored && value !== 0))
          .map(({ label, reason, kind, value }) => ({
            label: words(label, kind === 'adjustment' && reason).join(': '),
            load: value,
          }))
      : this.places.tileMaker.rest().map(({ name }) => ({ label: name }))
    const { features, fill, verdict } = this.places.heading([])
    const isOnBody = ({ state }: Item) => isCharacter(holder) && state !== 'carried'
    const worn = rowsIn(holder.items.filter(isOnBody), [])
    const isPanel = holder.kind === 'panel'
    const first: GearBox = {
      ...{
        heading,
        rows: rowsIn(
          holder.items.filter((item) => !isOnBody(item)),
          [],
        ),
        extras,
        isHiding: isPanel,
      },
      ...(isPanel && { icon: holderIcon(holder) }),
      aside: isPanel ? fill : '',
      footer: isPanel ? words(verdict?.text, ...features, holder.gmOnly && 'GM only').join(' · ') : '',
    }
    const others = [...containers].map(([item, outer], index): GearBox => {
      const [own, around] = [this.row(item, outer), [...outer, item]]
      const within = outer.at(-1) ?? (isPanel ? holder : undefined)
      const isOnTop = outer.length === 0 && index < MOST_ROOMY
      const footer = words(this.hidingWords(around), isOnTop && this.withoutWords(item)).map((one) => `${one}.`)
      return {
        ...{ heading: item.name, icon: own.icon, picture: own.picture, load: own.load, own, extras: [] },
        aside: words(within && `in ${within.name}`, this.fullness(around)).join(' · '),
        isHiding: isHidingPlace(item) && (game.hiding !== 'bulk' || isCharacter(holder)),
        rows: rowsIn(item.contents, around),
        footer: footer.join(' '),
      }
    })
    const onBody = { heading: 'On the body', rows: worn, extras: [], isHiding: false, aside: '', footer: '' }
    return [first, ...(worn.length > 0 ? [onBody] : []), ...others]
  }
}

/** A weapon in a container is named there, and has its figures among the weapons. */
const ONLY_NAMED = {
  load: undefined,
  charges: undefined,
  consumable: false,
  notes: undefined,
  description: undefined,
  stats: [],
  details: [],
  warnings: [],
}

/** All that is said of a row besides its name and load. */
export const remarksOn = ({ stats, details }: Pick<GearRow, 'stats' | 'details'>): string[] => [
  ...stats.map(statWords),
  ...details,
]

import type { GearKind, Looks, PlaceView } from '@shared/board'
import { effectWords, isInPlay } from '@shared/effects'
import type { Line } from '@shared/figure'
import type { Game } from '@shared/game'
import type { Character, Holder, Item } from '@shared/model'
import { formatNumber, signed, stackName } from '@shared/words'
import { holderIcon } from '../icons/choose'
import { bulkOf, isBulkEstimated } from '../rules/bulk'
import { ratingOf, traitsAt } from '../rules/effects'
import { thresholdOf } from '../rules/encumbrance'
import { isCharacter, isHidingPlace, isVehicle, panelsOf, walk, walkPresent } from '../rules/tree'
import type { Reader } from '../store/reader'
import { linksOf } from '../store/rows'
import { conditionWords, effectLines, gameStats, statWords, traitName } from '../views/facts'
import { namesIn } from '../views/holders'
import { PlaceViews } from '../views/places'
import { byKind, type NameOf } from '../views/tiles'
import { placeFeatures } from '../views/verdicts'

export interface GearRow
  extends Looks, Pick<Item, 'name' | 'quantity' | 'consumable' | 'notes' | 'description' | 'charges'> {
  kind: GearKind
  /** "worn", "Teo’s", "GM only". */
  marks: string[]
  /** Its statistics, attachments and effects. */
  details: string[]
  /** What the stack adds to the load, or its weight: "3", "1.2 kg", "?". */
  load: string
  bulk?: string
}

type Heading = Omit<PlaceView, 'tiles' | 'tileCount'>

/** The gear that lies directly in one place, by kind. */
export interface Location {
  heading: string
  /** "Bulk 3 of 5 · Hidden". */
  standing: string
  rows: GearRow[]
  /** Load that is not an item: beings, incidentals and adjustments. */
  extras: Line[]
}

export interface HolderSheet extends Looks {
  kind: 'holder'
  id: string
  name: string
  facts: string[]
  notes?: string
  main: Heading
  /** "base 5, Brawn +2" */
  threshold?: string
  purse?: number
  /** Traits, or a vehicle's attachments, with what they do. */
  modifiers: { name: string; does: string }[]
  locations: Location[]
  /** What a character owns that others hold. */
  elsewhere: { where: string; things: string[] }[]
}

const words = (...parts: (string | false | undefined)[]) => parts.filter((part): part is string => Boolean(part))

function detailsOf(game: Game, item: Item, holder: Holder, around: readonly Item[]): string[] {
  const isListed = item.contents.length > 0 || (isHidingPlace(item) && isCharacter(holder))
  return [
    ...gameStats(game, item, traitsAt(holder, around)).map(statWords),
    ...effectLines(game, item),
    ...item.attachments.map((part) => `with ${words(part.name, effectLines(game, part).join('; ')).join(': ')}`),
    ...(item.container && !isListed ? placeFeatures(game, item.container, isCharacter(holder)) : []),
  ]
}

function rowOf({ gauges: { game, holder }, tileMaker }: PlaceViews, item: Item, around: readonly Item[]): GearRow {
  const { name, quantity, consumable, notes, description, charges, weight } = item
  const {
    icon,
    picture,
    look = 'gear',
    state,
    owner,
    power,
    cumbersome,
    face,
    badge = '0',
  } = tileMaker.tile(item, around)
  const kilograms = weight === undefined ? '?' : formatNumber(weight * quantity)
  return {
    ...{ name, quantity, consumable, notes, description, charges, icon, picture, kind: look },
    marks: words(
      state,
      owner && `${owner}’s`,
      power && `switched ${power}`,
      cumbersome !== undefined && `too cumbersome: +${cumbersome} difficulty`,
      conditionWords(game, item),
      item.gmOnly && 'GM only',
      face && `passes for “${face}”`,
    ),
    details: detailsOf(game, item, holder, around),
    load: game.measure === 'encumbrance' ? badge : kilograms,
    bulk: game.hiding === 'bulk' ? formatNumber(bulkOf(item)) + (isBulkEstimated(item) ? '?' : '') : undefined,
  }
}

const standingOf = ({ fill, verdict, features }: Heading) =>
  words(fill, verdict && words(verdict.text, verdict.meaning).join(', '), ...features).join(' · ')

function locationsOf(places: PlaceViews, heading: string, isPanel = false): Location[] {
  const { holder, load } = places.gauges
  const rowsIn = (items: readonly Item[], around: readonly Item[]) =>
    items
      .filter((item) => !item.container?.fixed)
      .sort(byKind)
      .map((item) => rowOf(places, item, around))
  const extras = load
    ? load.lines.filter(({ kind, ignored, value }) => kind === 'being' || (kind !== 'item' && !ignored && value !== 0))
    : places.tileMaker.rest().map(({ name }) => ({ label: name, value: 0 }))
  const locations = [
    { heading, standing: isPanel ? standingOf(places.heading([])) : '', rows: rowsIn(holder.items, []), extras },
  ]
  walkPresent(holder.items, (item, outer) => {
    if (
      !item.container ||
      (item.contents.length === 0 && (!isHidingPlace(item) || !isCharacter(holder) || item.container.fixed))
    )
      return
    const around = [...outer, item]
    const path = [...(isPanel ? [holder] : []), ...around].map(({ name }) => name)
    locations.push({
      heading: path.join(' › '),
      standing: standingOf(places.heading(around)),
      rows: rowsIn(item.contents, around),
      extras: [],
    })
  })
  return locations
}

/** The holders that have something of each character's. It goes by the stored rows, so that no hold is read in vain. */
export function holdersOfLentGear(read: Reader): Map<string, Set<string>> {
  const lentTo = new Map<string, Set<string>>()
  for (const { id } of read.roster()) {
    for (const row of read.itemRows(id)) {
      for (const owner of [row.ownerId, ...linksOf(row).cameFrom.map(({ holder }) => holder)])
        if (owner && owner !== id) lentTo.set(owner, (lentTo.get(owner) ?? new Set()).add(id))
    }
  }
  return lentTo
}

function ownedElsewhere(
  read: Reader,
  { id }: Character,
  lentTo: Iterable<string>,
  nameOf: NameOf,
): HolderSheet['elsewhere'] {
  return read.scene(lentTo).holders.flatMap((holder) => {
    const things: string[] = []
    walk(holder.id === id ? [] : holder.items, ({ name, owner, quantity, cameFrom }) => {
      const lent = cameFrom.reduce((sum, way) => sum + (way.holder === id ? way.quantity : 0), 0)
      const theirs = owner === id ? quantity : owner ? 0 : Math.min(lent, quantity)
      if (theirs > 0) things.push(stackName(name, theirs))
    })
    const where = words(holder.kind === 'panel' && nameOf(holder.parent ?? ''), holder.name).join(' › ')
    return things.length > 0 ? { where, things } : []
  })
}

/** A character's loadout sheet, or the manifest of a vehicle, panel or stash. */
export function holderSheet(read: Reader, holder: Holder, lentTo: Iterable<string> = []): HolderSheet {
  const { id, name, description, notes, gmOnly, picture } = holder
  const { game } = read
  const nameOf = namesIn(read)
  const places = new PlaceViews(game, holder, nameOf)
  const sheet: HolderSheet = {
    ...{ kind: 'holder', id, name, notes, picture, icon: holderIcon(holder) },
    facts: words(description, gmOnly && 'GM only'),
    main: places.heading([]),
    modifiers: isVehicle(holder)
      ? holder.attachments.map((part) => ({ name: part.name, does: effectLines(game, part).join('; ') }))
      : [],
    locations: locationsOf(places, isCharacter(holder) ? 'Worn and carried' : isVehicle(holder) ? 'Hold' : 'Contents'),
    elsewhere: [],
    purse: 'purse' in holder && (isCharacter(holder) || holder.purse > 0) ? holder.purse : undefined,
  }
  for (const panel of panelsOf(holder))
    sheet.locations.push(
      ...locationsOf(
        new PlaceViews(game, panel, nameOf),
        `Panel: ${panel.name}${panel.gmOnly ? ' (GM only)' : ''}`,
        true,
      ),
    )
  if (!isCharacter(holder)) return sheet
  if (holder.count) sheet.facts.push(`each of ${holder.count}`)
  sheet.elsewhere = ownedElsewhere(read, holder, lentTo, nameOf)
  sheet.modifiers = holder.traits.map((trait) => {
    const effects = trait.effects.filter((effect) => isInPlay(game, effect))
    return {
      name: traitName(trait),
      does: effects.map((effect) => effectWords(effect, 'trait', trait.ranks)).join('; '),
    }
  })
  if (game.measure === 'weight') return sheet
  sheet.facts.push(`Brawn ${ratingOf(holder, 'brawn')}`)
  if (sheet.main.inSightOnly) return sheet
  sheet.threshold = thresholdOf(holder)
    .lines.filter(({ ignored }) => !ignored)
    .map(({ label, value, reason }, at) =>
      at === 0 ? `base ${value}` : `${label} ${signed(value)}${reason ? ` (${reason})` : ''}`,
    )
    .join(', ')
  return sheet
}

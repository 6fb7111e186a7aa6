import type { Looks, PlaceView } from '@shared/board'
import type { ToWriteDown } from '@shared/catch-up'
import { effectWords, isInPlay } from '@shared/effects'
import { itemSchema, type Character, type Holder } from '@shared/model'
import { formatNumber } from '@shared/words'
import { borrowersOf, shownName } from '../catching-up/holdings'
import { handedOverBy, lentToMembers } from '../catching-up/lent'
import { holderIcon, iconOf } from '../icons/choose'
import { ratingOf } from '../rules/effects'
import { thresholdOf } from '../rules/encumbrance'
import { allItems, isCharacter, isVehicle, panelsOf } from '../rules/tree'
import type { Reader } from '../store/reader'
import { effectLines, traitName } from '../views/facts'
import { namesIn } from '../views/holders'
import { PlaceViews } from '../views/places'
import type { NameOf } from '../views/tiles'
import { GearBoxes, words, type GearBox, type GearRow } from './gear-boxes'

export interface HolderSheet extends Looks {
  kind: 'holder'
  id: string
  name: string
  /** Without Encumbrance, only what is in a vehicle is added up. */
  hasTotal: boolean
  facts: string[]
  notes?: string
  main: Omit<PlaceView, 'tiles' | 'tileCount'>
  /** What the threshold is made of, such as "5, Brawn 2". */
  threshold?: string
  purse?: number
  /** Traits, or a vehicle's attachments, with what they do. */
  modifiers: { name: string; does: string }[]
  weapons: GearRow[]
  boxes: GearBox[]
  /** What a character owns that others hold. */
  elsewhere: GearBox[]
  toWrite?: ToWriteDown
}

function boxElsewhere(heading: string, icon: string, rows: Pick<GearRow, 'name' | 'quantity' | 'icon' | 'picture'>[]) {
  const plain = [...Map.groupBy(rows, ({ name }) => name).values()].flatMap(([first, ...more]): GearRow | [] => {
    const quantity = more.reduce((sum, row) => sum + row.quantity, first?.quantity ?? 0)
    return first ? { ...first, quantity, consumable: false, warnings: [], details: [], stats: [] } : []
  })
  const box: GearBox = { heading, icon, aside: 'not carried', isHiding: false, rows: plain, extras: [], footer: '' }
  return rows.length > 0 ? [box] : []
}

/** What they have lent and cannot see is listed without its bearer, so that it gives nobody's pockets away. */
function ownedElsewhere(read: Reader, truth: Reader, owner: Character, nameOf: NameOf): GearBox[] {
  const seen = new Set<string>()
  const boxes = read.scene(borrowersOf(truth, owner.id)).holders.flatMap((holder) => {
    const rows = allItems(holder.id === owner.id ? [] : holder.items).flatMap((item) => {
      const quantity = item.owner === owner.id ? item.quantity : handedOverBy(item, owner.id)
      seen.add(item.id)
      return quantity > 0 ? { name: item.name, quantity, picture: item.picture, icon: iconOf(item) } : []
    })
    const where = { character: 'With', vehicle: 'Aboard', stash: 'In', panel: `Aboard ${nameOf(holder.parent ?? '')}:` }
    return boxElsewhere(`${where[holder.kind]} ${holder.name}`, holderIcon(holder), rows)
  })
  const unseen = lentToMembers(truth, owner.id).filter(({ id }) => !seen.has(id))
  const lent = unseen.map((stack) => {
    const name = shownName(stack)
    return { name, quantity: stack.quantity, icon: iconOf(itemSchema.parse({ name })) }
  })
  return [...boxes, ...boxElsewhere('Lent out', holderIcon(owner), lent)]
}

const thresholdWords = (character: Character) =>
  thresholdOf(character)
    .lines.filter(({ ignored }) => !ignored)
    .map(({ label, value }, at) => (at === 0 ? String(value) : `${label} ${formatNumber(value)}`))
    .join(', ')

/** A loadout sheet or a manifest. With `truth`, the GM's board, it also has what a character owns elsewhere. */
export function holderSheet(read: Reader, holder: Holder, truth?: Reader): HolderSheet {
  const { id, name, description, notes, gmOnly, picture } = holder
  const { game } = read
  const nameOf = namesIn(read)
  const places = new PlaceViews(game, holder, nameOf)
  const gear = new GearBoxes(places)
  const sheet: HolderSheet = {
    ...{ kind: 'holder', id, name, notes, picture, icon: holderIcon(holder) },
    hasTotal: game.measure === 'encumbrance' || holder.kind === 'vehicle' || holder.kind === 'panel',
    facts: words(description, gmOnly && 'GM only'),
    main: places.heading([]),
    modifiers: isVehicle(holder)
      ? holder.attachments.map((part) => ({ name: part.name, does: effectLines(game, part).join('; ') }))
      : [],
    weapons: gear.weapons(),
    boxes: [
      ...gear.boxes(isCharacter(holder) ? 'Carried' : isVehicle(holder) ? 'Hold' : 'Contents'),
      ...panelsOf(holder).flatMap((panel) => new GearBoxes(new PlaceViews(game, panel, nameOf)).boxes(panel.name)),
    ],
    elsewhere: [],
    purse: 'purse' in holder && (isCharacter(holder) || holder.purse > 0) ? holder.purse : undefined,
  }
  if (!isCharacter(holder)) return sheet
  if (holder.count) sheet.facts.push(`each of ${holder.count}`)
  if (truth) sheet.elsewhere = ownedElsewhere(read, truth, holder, nameOf)
  sheet.modifiers = holder.traits.map((trait) => {
    const effects = trait.effects.filter((effect) => isInPlay(game, effect))
    return {
      name: traitName(trait),
      does: effects.map((effect) => effectWords(effect, 'trait', trait.ranks)).join('; '),
    }
  })
  if (game.measure === 'weight') return sheet
  sheet.facts.push(`Brawn ${ratingOf(holder, 'brawn')}`)
  if (!sheet.main.inSightOnly) sheet.threshold = thresholdWords(holder)
  return sheet
}

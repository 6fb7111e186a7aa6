import type { Looks, PlaceView } from '@shared/board'
import type { ToWriteDown } from '@shared/catch-up'
import { effectWords, isInPlay } from '@shared/effects'
import type { Character, Holder } from '@shared/model'
import { formatNumber } from '@shared/words'
import { holderIcon, iconOf } from '../icons/choose'
import { ratingOf } from '../rules/effects'
import { thresholdOf } from '../rules/encumbrance'
import { isCharacter, isVehicle, panelsOf, walk } from '../rules/tree'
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

function ownedElsewhere(read: Reader, { id }: Character, lentTo: Iterable<string>, nameOf: NameOf): GearBox[] {
  return read.scene(lentTo).holders.flatMap((holder) => {
    const rows: GearRow[] = []
    walk(holder.id === id ? [] : holder.items, (item) => {
      const { name, owner, cameFrom, picture } = item
      const lent = cameFrom.reduce((sum, way) => sum + (way.holder === id ? way.quantity : 0), 0)
      const quantity = owner === id ? item.quantity : owner ? 0 : Math.min(lent, item.quantity)
      if (quantity > 0)
        rows.push({
          name,
          quantity,
          picture,
          icon: iconOf(item),
          consumable: false,
          warnings: [],
          details: [],
          stats: [],
        })
    })
    const where = { character: 'With', vehicle: 'Aboard', stash: 'In', panel: `Aboard ${nameOf(holder.parent ?? '')}:` }
    const heading = `${where[holder.kind]} ${holder.name}`
    const box = {
      heading,
      icon: holderIcon(holder),
      aside: 'not carried',
      isHiding: false,
      rows,
      extras: [],
      footer: '',
    }
    return rows.length > 0 ? box : []
  })
}

const thresholdWords = (character: Character) =>
  thresholdOf(character)
    .lines.filter(({ ignored }) => !ignored)
    .map(({ label, value }, at) => (at === 0 ? String(value) : `${label} ${formatNumber(value)}`))
    .join(', ')

/** A character's loadout sheet, or the manifest of a vehicle, panel or stash. */
export function holderSheet(read: Reader, holder: Holder, lentTo: Iterable<string> = []): HolderSheet {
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
  if (!sheet.main.inSightOnly) sheet.threshold = thresholdWords(holder)
  return sheet
}

// Reads the gear and vehicles that a character, an adversary or a vehicle has.
import type { XmlElement } from '@rgrove/parse-xml'
import {
  keyCounter,
  plainName,
  skippedRow,
  type ParsedImport,
  type ParsedAttachment,
  type StatedFields,
} from '../../reading/parsed'
import { flagFrom, numberFrom } from '../../reading/values'
import { all, elementsIn, lineAt, textAt } from '../../reading/xml'
import { vehicleFigures } from './data-set'
import { isNaturalAttack, NATURAL_ATTACK } from '../../reading/not-gear'
import { noticeUnreadTags, portraitIn } from './parts'
import { modifierFrom, modifiersOf, readAttachment, readGear, type GearSection } from './gear'
import { oggDudeKey } from './keys'
import type { Notice } from '../../reading/notices'

export const LISTS = [
  ['weapon', 'weapons', 'charweapon'],
  ['armor', 'armor', 'chararmor'],
  ['gear', 'gear', 'chargear'],
] as const

/** An adversary may have things that are defined in its own file. */
const SPECIAL = new Map<string, GearSection>([
  ['advweapon', 'weapon'],
  ['advarmor', 'armor'],
  ['advitem', 'gear'],
])

export interface Reading {
  file: string
  parsed: ParsedImport
  /** The key of the character whose file it is. */
  owner?: string
  /** A foe has on whatever they are given. */
  isFoe?: boolean
}

/** The definition of a home-made thing, which lies inside the element that says who has it. */
const definitionIn = (element: XmlElement) =>
  elementsIn(element).find((inner) => /^(custom.+|vehicle)$/.test(inner.name) && lineAt(inner, 'name'))

/** <AllMods> has an attachment's base modifiers as well as those installed since. */
function partsOn(element: XmlElement, notices: Notice[]): ParsedAttachment[] {
  const unique = keyCounter()
  return all(element, 'purchasedattachments', 'charitemattachment').flatMap((part) => {
    const key = textAt(part, 'attachkey').slice(0, 100)
    const listed = (tag: string) => all(part, tag, 'mod').map((modifier) => modifierFrom(modifier, notices))
    const modifiers = listed('allmods')
    const bought = modifiers.length > 0 ? [] : listed('purchasedmods')
    const custom = definitionIn(part)
    if (custom) {
      const { fields } = readAttachment(custom, notices)
      const installed = modifiers.length > 0 ? modifiers : modifiersOf(custom, notices)
      return { key: unique(key.toUpperCase() || plainName(fields.name)), fields, modifiers: installed, bought }
    }
    return key ? { key: unique(key.toUpperCase()), entry: oggDudeKey('attachment', key), modifiers, bought } : []
  })
}

const isBodyPart = (element: XmlElement, { name, encumbrance, price }: StatedFields, kind: GearSection) =>
  kind === 'weapon' && !encumbrance && !price && isNaturalAttack(name, textAt(element, 'skillkey'))

function readOwnedItem(element: XmlElement, kind: GearSection, holder: string, reading: Reading, unique: Unique) {
  const { file, parsed, owner, isFoe } = reading
  const notices: Notice[] = []
  const [itemKey, copyKey] = [textAt(element, 'itemkey'), textAt(element, 'key')]
  const custom = definitionIn(element)
  const own = custom && readGear(custom, kind, notices)
  const name = lineAt(element, 'rename') || own?.fields.name || ''
  const place = `${file}, ${itemKey || copyKey || name}`
  const isBodily = custom && own && isBodyPart(custom, own.fields, kind)
  if (!(itemKey || name) || isBodily || flagFrom(textAt(element, 'innate'), 'Innate', notices)) {
    const why = 'It is a natural attack or comes with something else, and is not gear of its own.'
    return void parsed.skipped.push(skippedRow(place, 'part', name || itemKey || copyKey, why))
  }
  noticeUnreadTags(element, 'item', notices, custom)
  const equipped = flagFrom(textAt(element, 'equipped'), 'Equipped', notices)
  parsed.items.push({
    place,
    key: unique(`${owner ?? holder}/${(copyKey || itemKey || name).slice(0, 200)}`),
    copyId: copyKey.slice(0, 200) || undefined,
    fields: {
      ...own?.fields,
      name,
      quantity: numberFrom(textAt(element, 'count'), 'Count', notices),
      notes: textAt(element, 'notes') || undefined,
    },
    notices,
    hints: own?.hints ?? { kind },
    holder,
    owner,
    equipped: isFoe ? equipped || undefined : (equipped ?? null),
    entry: itemKey ? { key: oggDudeKey(kind, itemKey), bare: !own } : undefined,
    parts: partsOn(element, notices),
  })
}

type Unique = ReturnType<typeof keyCounter>

export function readOwnedGear(parent: XmlElement, holder: string, reading: Reading): void {
  const { file, parsed, owner } = reading
  const unique = keyCounter()
  for (const [kind, list, tag] of LISTS)
    for (const element of all(parent, list, tag)) readOwnedItem(element, kind, holder, reading, unique)
  for (const element of elementsIn(parent).flatMap(elementsIn)) {
    const kind = SPECIAL.get(element.name)
    if (!kind) continue
    const notices: Notice[] = []
    const { fields, hints } = readGear(element, kind, notices)
    fields.name ||= 'Unnamed'
    // The editor starts these at 0, and few fill them in.
    if (!fields.encumbrance && !fields.price) fields.encumbrance = fields.price = undefined
    const key = unique(`${holder}/${plainName(fields.name)}`)
    if (isBodyPart(element, fields, kind)) parsed.skipped.push(skippedRow(file, 'part', fields.name, NATURAL_ATTACK))
    else parsed.items.push({ place: file, key, fields, notices, hints: kind === 'gear' ? {} : hints, holder, owner })
  }
}

/** Reads a vehicle with its cargo, and then the vehicles aboard it. */
export function readOwnedVehicle(element: XmlElement, reading: Reading, unique = keyCounter(), within?: string): void {
  const { file, parsed, owner, isFoe } = reading
  const itemKey = textAt(element, 'itemkey')
  const key = unique(`oggdude:owned:${(textAt(element, 'key') || `${owner}/${itemKey}`).slice(0, 300)}`)
  const notices: Notice[] = []
  const custom = definitionIn(element)
  const { silhouette, ...figures } = custom ? vehicleFigures(custom, notices) : { silhouette: undefined }
  noticeUnreadTags(element, 'vehicle', notices, custom)
  parsed.holders.push({
    kind: 'vehicle',
    place: `${file}, ${itemKey}`,
    key,
    fields: {
      ...figures,
      name: lineAt(element, 'name') || lineAt(element, 'rename') || (custom ? lineAt(custom, 'name') : ''),
      notes: textAt(element, 'notes') || undefined,
      gmOnly: isFoe || undefined,
    },
    notices,
    owner,
    within,
    silhouette,
    picture: portraitIn(element),
    template: custom ? undefined : oggDudeKey('vehicle', itemKey || 'vehicle'),
    parts: partsOn(element, notices),
  })
  readOwnedGear(element, key, reading)
  for (const aboard of all(element, 'vehicles', 'charvehicle')) readOwnedVehicle(aboard, reading, unique, key)
}

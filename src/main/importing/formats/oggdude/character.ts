import type { XmlElement } from '@rgrove/parse-xml'
import {
  keyCounter,
  plainName,
  skippedRow,
  type ParsedImport,
  type ParsedAttachment,
  type ParsedTrait,
} from '../../reading/parsed'
import { proseFrom } from '../../reading/prose'
import { flagFrom, numberFrom, sum } from '../../reading/values'
import { all, elementsIn, lineAt, textAt } from '../../reading/xml'
import { talentKeyed } from '../narrative/talents'
import { isTrue, modifierFrom, readGear, type GearSection } from './gear'
import { oggDudeKey } from './keys'
import { thresholdEffectsIn } from './talents'
import type { Notice } from '../../reading/notices'

const LISTS = [
  ['weapon', 'weapons', 'charweapon'],
  ['armor', 'armor', 'chararmor'],
  ['gear', 'gear', 'chargear'],
] as const

const RATINGS = { brawn: 'BR', agility: 'AG', cunning: 'CUN', athletics: 'ATHL', stealth: 'STEAL', perception: 'PERC' }
const FROM_GEAR = /^(item|attach|cyber)ranks$/

interface Reading {
  file: string
  parsed: ParsedImport
  /** The key of the character whose file it is. */
  owner?: string
  /** A foe has on whatever they are given. */
  isFoe?: boolean
}

/** A file has no totals. Injuries are stored positive but subtract, and non-career ranks repeat purchased ones. */
function ranksOf(root: XmlElement, key: string, notices: Notice[]): { total?: number; fromGear: number } {
  const ratings = [...all(root, 'characteristics', 'charcharacteristic'), ...all(root, 'skills', 'charskill')]
  const rated = ratings.find((element) => textAt(element, 'key').toUpperCase() === key)
  if (!rated) return { fromGear: 0 }
  const parts = all(rated, 'rank')
    .flatMap(elementsIn)
    .filter(({ name }) => name.endsWith('ranks') && name !== 'noncareerranks')
    .map(({ name, text }) => ({
      name,
      ranks: (numberFrom(text, `A rank of ${key}`, notices) ?? 0) * (name === 'injuryranks' ? -1 : 1),
    }))
  return {
    total: Math.max(0, sum(parts.map(({ ranks }) => ranks))),
    fromGear: sum(parts.map(({ name, ranks }) => (FROM_GEAR.test(name) ? ranks : 0))),
  }
}

/** <AllMods> has an attachment's base modifiers as well as those installed since. */
function partsOn(element: XmlElement, notices: Notice[]): ParsedAttachment[] {
  const unique = keyCounter()
  return all(element, 'purchasedattachments', 'charitemattachment').flatMap((part) => {
    const key = textAt(part, 'attachkey').slice(0, 100)
    const listed = (tag: string) => all(part, tag, 'mod').map((modifier) => modifierFrom(modifier, notices))
    const modifiers = listed('allmods')
    const bought = modifiers.length > 0 ? [] : listed('purchasedmods')
    return key ? { key: unique(key.toUpperCase()), entry: oggDudeKey('attachment', key), modifiers, bought } : []
  })
}

function readOwnedItem(element: XmlElement, kind: GearSection, holder: string, reading: Reading, unique: Unique) {
  const { file, parsed, owner, isFoe } = reading
  const notices: Notice[] = []
  const [itemKey, copyKey] = [textAt(element, 'itemkey'), textAt(element, 'key')]
  const custom = elementsIn(element).find((inner) => inner.name.startsWith('custom') && lineAt(inner, 'name'))
  const own = custom && readGear(custom, kind, notices)
  const name = lineAt(element, 'rename') || own?.fields.name || ''
  const place = `${file}, ${itemKey || copyKey || name}`
  const isBodily =
    custom && /^brawl$/i.test(textAt(custom, 'skillkey')) && !own?.fields.encumbrance && !own?.fields.price
  if (!(itemKey || name) || isBodily || flagFrom(textAt(element, 'innate'), 'Innate', notices)) {
    const why = 'It is a natural attack or comes with something else, and is not gear of its own.'
    return void parsed.skipped.push(skippedRow(place, 'part', name || itemKey || copyKey, why))
  }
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

function readOwnedGear(parent: XmlElement, holder: string, reading: Reading): void {
  const { file, parsed, owner } = reading
  const unique = keyCounter()
  for (const [kind, list, tag] of LISTS)
    for (const element of all(parent, list, tag)) readOwnedItem(element, kind, holder, reading, unique)
  // An adversary may have things that are only a name and a line of text.
  for (const element of elementsIn(parent).flatMap((list) => all(list, 'advitem'))) {
    const fields = {
      name: lineAt(element, 'name') || 'Unnamed',
      description: proseFrom(textAt(element, 'description')),
    }
    const key = unique(`${holder}/${plainName(fields.name)}`)
    parsed.items.push({ place: file, key, fields, notices: [], hints: {}, holder, owner })
  }
}

/** Reads a vehicle with its cargo, and then the vehicles aboard it. */
export function readOwnedVehicle(element: XmlElement, reading: Reading, unique = keyCounter(), within?: string): void {
  const { file, parsed, owner, isFoe } = reading
  const itemKey = textAt(element, 'itemkey')
  const key = unique(`oggdude:owned:${(textAt(element, 'key') || `${owner}/${itemKey}`).slice(0, 300)}`)
  const notices: Notice[] = []
  parsed.holders.push({
    kind: 'vehicle',
    place: `${file}, ${itemKey}`,
    key,
    fields: {
      name: lineAt(element, 'name') || lineAt(element, 'rename'),
      notes: textAt(element, 'notes') || undefined,
      gmOnly: isFoe || undefined,
    },
    notices,
    owner,
    within,
    template: oggDudeKey('vehicle', itemKey || 'vehicle'),
    parts: partsOn(element, notices),
  })
  readOwnedGear(element, key, reading)
  for (const aboard of all(element, 'vehicles', 'charvehicle')) readOwnedVehicle(aboard, reading, unique, key)
}

/** A tree has a box for each rank of a talent. An adversary's talents are a plain list, with their ranks. */
function traitsOf(root: XmlElement): ParsedTrait[] {
  const boxes = [
    ...all(root, 'specializations', 'charspecialization').flatMap((tree) => all(tree, 'talents', 'chartalent')),
    ...all(root, 'forcepowers', 'charforcepower').flatMap((power) => all(power, 'forceabilities', 'charforceability')),
  ].filter((box) => isTrue(box, 'purchased'))
  const listed = new Set(all(root, 'talents', 'chartalent'))
  const talents = Map.groupBy([...boxes, ...listed], (talent) => textAt(talent, 'key').toUpperCase())
  const traitFor = (section: 'talent' | 'species', key: string, ranks = 1): ParsedTrait[] =>
    key ? [{ key: oggDudeKey(section, key), ranks, traitFigures: talentKeyed(key) }] : []
  const ranksIn = (talent: XmlElement) => (listed.has(talent) && Number(textAt(talent, 'ranks'))) || 1
  return [
    ...all(root, 'species').flatMap((species) => [
      ...['specieskey', 'subspecieskey'].flatMap((tag) => traitFor('species', textAt(species, tag))),
      ...all(species, 'selectedoptions', 'charoption').flatMap((option) => {
        const traitFigures = { name: 'Species option', effects: thresholdEffectsIn(option) }
        const key = oggDudeKey('species', textAt(option, 'optionkey'))
        return traitFigures.effects.length > 0 ? { key, ranks: 1, traitFigures } : []
      }),
    ]),
    ...[...talents].flatMap(([key, same]) => traitFor('talent', key, sum(same.map(ranksIn)))),
  ]
}

/** Reads a player's character, or an adversary as a foe. */
export function readCharacter(root: XmlElement, file: string, parsed: ParsedImport): void {
  const notices: Notice[] = []
  const isFoe = root.name === 'adversary'
  const [description = root] = all(root, 'description')
  const name = lineAt(description, 'charname') || lineAt(root, 'name') || 'Unnamed character'
  const key = oggDudeKey('character', `${isFoe ? 'foe ' : ''}${textAt(root, 'key') || plainName(name)}`)
  const ranks = Object.entries(RATINGS).map(([rating, key]) => ({ rating, ...ranksOf(root, key, notices) }))
  const { brawn, agility, cunning, ...skills } = Object.fromEntries(ranks.map(({ rating, total }) => [rating, total]))
  const fields = {
    ...{ name, brawn, agility, cunning, skills },
    purse: numberFrom(textAt(root, 'credits'), 'Credits', notices),
    ...(isFoe && { party: false, notes: proseFrom(textAt(root, 'description')) }),
  }
  const gear = LISTS.flatMap(([, list, tag]) => all(root, list, tag))
  if (!isFoe && gear.some((item) => textAt(item, 'itemkey') && /^false$/i.test(textAt(item, 'held'))))
    notices.push('Some gear is not marked as held. The file does not say where that is kept, so it is carried.')
  if (textAt(root, 'npcs')) notices.push('Its companions are not read. Export each as an adversary, and import that.')
  const fromGear = Object.fromEntries(ranks.map(({ rating, fromGear }) => [rating, fromGear]))
  parsed.holders.push({ kind: 'character', place: file, key, fields, notices, fromGear, traits: traitsOf(root) })
  const reading = { file, parsed, owner: key, isFoe }
  readOwnedGear(root, key, reading)
  const unique = keyCounter()
  for (const vehicle of all(root, 'vehicles', 'charvehicle')) readOwnedVehicle(vehicle, reading, unique)
}

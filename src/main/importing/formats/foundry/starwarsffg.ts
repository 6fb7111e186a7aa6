import { keyCounter, plainName, type StatedFields, type ParsedAttachment, type Modifier } from '../../reading/parsed'
import { amountOf, at, isObject, isOn, listAt, textAt } from '../../reading/json'
import { flagFrom, numberFrom, statsOf, sum } from '../../reading/values'
import { withModifiers, type Host } from '../narrative/modifiers'
import { oggDudeKey } from '../oggdude/keys'
import { nameOf, proseOf, systemOf, typeOf, type Actor, type GameSystem, type Gear } from './document'
import { looseTrait, readCharacter } from './starwarsffg-actors'
import { baseModsIn } from './starwarsffg-base-mods'
import { changesOf, importIdOf, Modifiers, withoutRepeats } from './starwarsffg-modifiers'
import type { Notice } from '../../reading/notices'

const KINDS = new Map(
  Object.entries({ gear: 'gear', weapon: 'weapon', armour: 'armor', armor: 'armor', shipweapon: 'weapon' } as const),
)
const CATEGORIES = { gear: 'Gear', weapon: 'Weapons', armor: 'Armour' }
const PEOPLE = ['character', 'minion', 'rival', 'nemesis']

function statedOf(item: unknown, notices: Notice[]): StatedFields {
  const system = systemOf(item)
  const figure = (name: string, label: string) => numberFrom(at(system, name, 'value'), label, notices)
  const stat = (name: string) => textAt(system, name, 'value')
  const isMelee = /^brawn$/i.test(stat('characteristic')) || isOn(at(system, 'skill', 'useBrawn'))
  return {
    name: nameOf(item) || 'Unnamed',
    encumbrance: figure('encumbrance', 'Encumbrance'),
    price: figure('price', 'Price'),
    rarity: figure('rarity', 'Rarity'),
    quantity: figure('quantity', 'Quantity'),
    tags: isOn(at(system, 'rarity', 'isrestricted')) ? ['restricted'] : [],
    stats: statsOf({
      Skill: stat('skill'),
      Damage: stat('damage') && `${isMelee ? '+' : ''}${stat('damage')}`,
      Crit: Number(stat('crit')) || '',
      Range: stat('range'),
      Soak: stat('soak'),
      Defence: stat('defence'),
      [typeOf(item).endsWith('attachment') ? 'Hard points needed' : 'Hard points']: Number(stat('hardpoints')) || '',
    }),
    ...proseOf(item, 'description'),
  }
}

/** On a vehicle, the figure that is a character's threshold is the hold's capacity. */
const onHold = (modifiers: Modifier[]): Modifier[] =>
  modifiers.map(({ effect, ...rest }) => ({
    ...rest,
    effect: effect && /^(threshold|load)$/.test(effect.target) ? { ...effect, target: 'capacity' } : effect,
  }))

/** An attachment that is an item of its own has its own Active Effects. One that is fitted to an item leaves them there. */
function partOf(attachment: unknown, kind: Host['kind'], reader: Modifiers, notices: Notice[]) {
  const host = { kind, isFitted: true }
  const stated = statedOf(attachment, notices)
  const { listed, own } = reader.of(attachment, host)
  const importId = importIdOf(attachment)
  const fields: StatedFields = {
    ...stated,
    encumbrance: stated.encumbrance ?? 0,
    category: kind === 'vehicle' ? 'Vehicle attachments' : 'Attachments',
    attachesTo: kind === 'vehicle' ? 'vehicle' : 'item',
    suits: kind === 'weapon' || kind === 'armor' ? kind : undefined,
  }
  const described = baseModsIn(textAt(systemOf(attachment), 'description'), importId.toUpperCase())
  const further = kind === 'vehicle' ? reader.furtherThan([...listed, ...own, ...described], host, true) : []
  const placed = (modifiers: Modifier[]) => (kind === 'vehicle' ? onHold(modifiers) : modifiers)
  return {
    key: importId.slice(0, 100).toUpperCase() || plainName(stated.name),
    entry: importId ? oggDudeKey('attachment', importId) : undefined,
    fields,
    modifiers: placed([...withoutRepeats(own, described, host), ...further, ...(importId ? [] : listed)]),
    bought: importId ? placed(listed) : [],
    described: importId || described.length > 0 ? described : undefined,
  }
}

function uniqueParts(parts: ParsedAttachment[]): ParsedAttachment[] {
  const unique = keyCounter()
  return parts.map((part) => ({ ...part, key: unique(part.key) }))
}

function spareAttachment(item: unknown, actor: unknown, notices: Notice[]): Gear {
  const madeFor =
    typeOf(item) === 'shipattachment' ? 'vehicle' : KINDS.get(textAt(systemOf(item), 'type').toLowerCase())
  const kind = madeFor ?? 'gear'
  const part = partOf(item, kind, new Modifiers(item, actor, notices), notices)
  return { fields: part.fields, hints: {}, entryKey: part.entry, asPart: { ...part, madeFor: kind } }
}

function readVehicle(actor: unknown, notices: Notice[]): Actor {
  const stats = at(systemOf(actor), 'stats')
  const fitted = listAt(actor, 'items').filter((item) => typeOf(item) === 'shipattachment')
  const parts = [...fitted, ...listAt(systemOf(actor), 'itemattachment')].map((item) =>
    partOf(item, 'vehicle', new Modifiers(item, actor, notices), notices),
  )
  const stored = numberFrom(at(stats, 'encumbrance', 'max'), 'Capacity', notices)
  const changes = changesOf(actor, notices).filter(({ target, isDisabled }) => target === 'threshold' && !isDisabled)
  return {
    kind: 'vehicle',
    fields: {
      capacity: stored === undefined ? stored : stored + sum(changes.map(({ amount }) => amount)),
      price: amountOf(at(stats, 'cost', 'value')) || undefined,
    },
    silhouette: amountOf(at(stats, 'silhouette', 'value')) || undefined,
    parts: uniqueParts(parts),
    taken: new Set(fitted),
  }
}

const isPerson = (actor: unknown) =>
  PEOPLE.includes(typeOf(actor)) && isObject(at(systemOf(actor), 'characteristics', 'Brawn'))
const isVehicle = (actor: unknown) =>
  typeOf(actor) === 'vehicle' && isObject(at(systemOf(actor), 'stats', 'encumbrance'))

export const starWarsFfg: GameSystem = {
  name: 'starwarsffg',
  ids: /ffg|genesys/i,

  claims(document) {
    const system = systemOf(document)
    const isItem = isObject(at(system, 'encumbrance')) && isObject(at(system, 'rarity') ?? at(system, 'price'))
    const isFeature = at(document, 'flags', 'starwarsffg') !== undefined || isObject(at(system, 'ranks'))
    return (
      isItem || (isFeature && /^(talent|species)$/.test(typeOf(document))) || isPerson(document) || isVehicle(document)
    )
  },

  gear(item, notices, actor) {
    if (/^(item|ship)attachment$/.test(typeOf(item))) return spareAttachment(item, actor, notices)
    const system = systemOf(item)
    const kind = KINDS.get(typeOf(item))
    if (!kind) return undefined
    const stated = statedOf(item, notices)
    const importId = importIdOf(item)
    const isMount = typeOf(item) === 'shipweapon'
    // The system starts these at 0, and its adversary importer leaves them so.
    const isUnfilled = !stated.encumbrance && !stated.price && !importId && !isMount
    const equipped = flagFrom(at(system, 'equippable', 'equipped'), 'Equipped', notices)
    const reader = new Modifiers(item, actor, notices)
    const own = Object.values(reader.of(item, { kind })).flat()
    const parts = listAt(system, 'itemattachment').map((attachment) => partOf(attachment, kind, reader, notices))
    const known = [
      ...own,
      ...parts.flatMap(({ modifiers, bought, described = [] }) => [...modifiers, ...bought, ...described]),
    ]
    const further = reader.furtherThan(known, { kind }, actor !== undefined && equipped !== false)
    const tags = Object.values(at(system, 'metadata', 'tags') ?? {}).filter((tag) => typeof tag === 'string')
    return {
      fields: {
        ...withModifiers(stated, [...own, ...further], { kind }),
        category: isMount ? 'Vehicle weapon' : CATEGORIES[kind],
        ...(isUnfilled && { encumbrance: undefined, price: undefined, rarity: stated.rarity || undefined }),
      },
      hints: { kind, words: [isMount ? 'vehicle' : '', ...tags].join(' ').trim() },
      ...{ equipped, isMount, parts: uniqueParts(parts) },
      isLeft: isOn(at(system, 'stowed')),
      entryKey: importId ? oggDudeKey(kind, importId) : undefined,
    }
  },

  actor: (actor, notices) =>
    isPerson(actor) ? readCharacter(actor, notices) : isVehicle(actor) ? readVehicle(actor, notices) : undefined,

  trait: looseTrait,
}

import { flagFrom, numberFrom, proseFrom } from '../../reading/values'
import { effectsOf, oggDudeKey } from '../oggdude/keys'
import { at, isObject, listAt, systemOf, textAt, typeOf, type GameSystem } from './document'

const KINDS = new Map(
  Object.entries({ gear: 'gear', weapon: 'weapon', armour: 'armor', armor: 'armor', shipweapon: 'weapon' } as const),
)
const CATEGORIES = { gear: 'Gear', weapon: 'Weapons', armor: 'Armour' }
const PEOPLE = ['character', 'minion', 'rival', 'nemesis']
const ADD = 2
const THRESHOLD = 'stats.encumbrance.max'

const isOn = (value: unknown) => flagFrom(value, '', []) === true
const amountOf = (value: unknown) => numberFrom(value, '', []) ?? 0
const sum = (values: number[]) => values.reduce((total, value) => total + value, 0)

const importIdOf = (document: unknown) =>
  textAt(document, 'flags', 'starwarsffg', 'ffgimportid') ||
  textAt(document, 'flags', 'ffgimportid') ||
  textAt(document, 'flags', 'importid')

/** What a document's Active Effects add to one of the actor's values. */
const addedBy = (document: unknown, path: string): number =>
  sum(
    listAt(document, 'effects')
      .filter((effect) => !isOn(at(effect, 'disabled')))
      .flatMap((effect) => [...listAt(effect, 'changes'), ...listAt(effect, 'system', 'changes')])
      .filter((change) => textAt(change, 'key').replace(/^(system|data)\./, '') === path)
      .filter((change) => amountOf(at(change, 'mode')) === ADD || typeOf(change) === 'add')
      .map((change) => amountOf(at(change, 'value'))),
  )

/** Versions of the system say it in three ways, and may repeat one in another: the first that speaks counts. */
function thresholdBonusOf(item: unknown, notices: string[]): number {
  const system = systemOf(item)
  const fitted = listAt(system, 'itemattachment').flatMap((attachment) => listAt(systemOf(attachment), 'itemmodifier'))
  const modifiers = [...listAt(system, 'itemmodifier'), ...fitted.filter((mod) => isOn(at(systemOf(mod), 'active')))]
  const ranked = modifiers.filter((mod) => /^ENCT/i.test(importIdOf(mod)))
  const attributes = [system, ...modifiers.map(systemOf)]
    .flatMap((source) => listAt(source, 'attributes'))
    .filter((attribute) =>
      /^(stat|threshold) encumbrance(max)?$/i.test(`${textAt(attribute, 'modtype')} ${textAt(attribute, 'mod')}`),
    )
  const rankOf = (mod: unknown) => numberFrom(at(systemOf(mod), 'rank'), 'A modifier’s rank', notices) || 1
  return (
    effectsOf(ranked.map((mod) => [importIdOf(mod), rankOf(mod)])).thresholdBonus ||
    addedBy(item, THRESHOLD) ||
    sum(attributes.map((attribute) => amountOf(at(attribute, 'value'))))
  )
}

function readCharacter(actor: unknown, notices: string[]) {
  const system = systemOf(actor)
  const active = listAt(actor, 'items').filter((item) => {
    const equipped = at(systemOf(item), 'equippable', 'equipped')
    return equipped === undefined || isOn(equipped)
  })
  const rated = (group: string, name: string, field: string) => {
    const stored = numberFrom(at(system, group, name, field), name, notices)
    const added = sum([actor, ...active].map((source) => addedBy(source, `${group}.${name}.${field}`)))
    if (added) notices.push(`${name} is ${stored ?? 0} as stored, and ${added} from Active Effects.`)
    return added ? (stored ?? 0) + added : stored
  }
  const groupSize = typeOf(actor) === 'minion' ? amountOf(at(system, 'quantity', 'value')) : 0
  if (groupSize > 1) notices.push(`It stands for a group of ${groupSize}, and has the gear of one.`)
  const skill = (name: string) =>
    groupSize > 0 && isOn(at(system, 'skills', name, 'groupskill'))
      ? Math.min(5, groupSize - 1)
      : rated('skills', name, 'rank')
  return {
    brawn: rated('characteristics', 'Brawn', 'value'),
    agility: rated('characteristics', 'Agility', 'value'),
    cunning: rated('characteristics', 'Cunning', 'value'),
    skills: { athletics: skill('Athletics'), stealth: skill('Stealth'), perception: skill('Perception') },
    purse: numberFrom(at(system, 'stats', 'credits', 'value'), 'Credits', notices),
    party: typeOf(actor) === 'character',
  }
}

export const starWarsFfg: GameSystem = {
  claims(item) {
    const system = systemOf(item)
    return isObject(at(system, 'encumbrance')) && isObject(at(system, 'rarity') ?? at(system, 'price'))
  },

  gear(item, notices) {
    const system = systemOf(item)
    const kind = KINDS.get(typeOf(item))
    if (!kind) return undefined
    const figure = (name: string, label: string) => numberFrom(at(system, name, 'value'), label, notices)
    const encumbrance = figure('encumbrance', 'Encumbrance')
    const price = figure('price', 'Price')
    const importId = importIdOf(item)
    const isShipWeapon = typeOf(item) === 'shipweapon'
    // The system starts both at 0, and its adversary importer leaves them so.
    const isUnfilled = !encumbrance && !price && !importId && !isShipWeapon
    const description = proseFrom(textAt(system, 'description'))
    const equipped = at(system, 'equippable', 'equipped')
    return {
      fields: {
        category: isShipWeapon ? 'Vehicle weapon' : CATEGORIES[kind],
        encumbrance: isUnfilled ? undefined : encumbrance,
        price: isUnfilled ? undefined : price,
        quantity: figure('quantity', 'Quantity'),
        thresholdBonus: thresholdBonusOf(item, notices) || undefined,
        tags: isOn(at(system, 'rarity', 'isrestricted')) ? ['restricted'] : [],
        notes: description === 'No description provided' ? undefined : description,
      },
      clues: {
        kind,
        words: [
          isShipWeapon ? 'vehicle' : '',
          ...Object.values(at(system, 'metadata', 'tags') ?? {}).filter((tag) => typeof tag === 'string'),
        ]
          .join(' ')
          .trim(),
      },
      equipped: flagFrom(equipped, 'Equipped', notices),
      entryKey: importId ? oggDudeKey(kind, importId) : undefined,
    }
  },

  actor(actor, notices) {
    const system = systemOf(actor)
    if (PEOPLE.includes(typeOf(actor)) && at(system, 'characteristics', 'Brawn') !== undefined) {
      return { kind: 'character', fields: readCharacter(actor, notices) }
    }
    if (typeOf(actor) !== 'vehicle' || !isObject(at(system, 'stats', 'encumbrance'))) return undefined
    return {
      kind: 'vehicle',
      fields: { capacity: numberFrom(at(system, 'stats', 'encumbrance', 'max'), 'Capacity', notices) },
    }
  },
}

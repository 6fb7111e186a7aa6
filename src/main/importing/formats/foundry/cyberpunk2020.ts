import { flagFrom, numberFrom, proseFrom, surgeryFrom, weaponClassFrom } from '../../reading/values'
import { at, isObject, listAt, systemOf, textAt, typeOf, type GameSystem } from './document'

const KINDS = new Map(
  Object.entries({ weapon: 'weapon', cyberware: 'cyberware', armor: 'armor', misc: 'gear', ammo: 'gear' } as const),
)
const CATEGORIES = { weapon: 'Weapons', cyberware: 'Cyberware', armor: 'Armour', gear: 'Gear' }

/** Old packs spell a missing value "undefined". */
const given = (system: unknown, key: string) => (at(system, key) === 'undefined' ? undefined : at(system, key))

export const cyberpunk2020: GameSystem = {
  claims: (item) =>
    ['cost', 'concealability', 'surgCode'].some((key) => at(systemOf(item), key) !== undefined) &&
    !isObject(at(systemOf(item), 'cost')),

  gear(item, notices) {
    const system = systemOf(item)
    const kind = KINDS.get(typeOf(item))
    if (!kind) return undefined
    const concealability = weaponClassFrom(given(system, 'concealability'), 'Concealability', notices)
    const surgery = surgeryFrom(given(system, 'surgCode'), 'Surgery code', notices)
    const type = textAt(system, 'weaponType') || textAt(system, 'cyberwareType')
    const isFirearm = /^(pistol|smg|shotgun|rifle)$/i.test(type)
    return {
      // Armour's `encumbrance` is a penalty to Reflexes, and nothing to do with a load.
      fields: {
        category: type
          ? type.replace(/^(\w)([A-Z ]{3,})$/, (_, first, rest) => first + rest.toLowerCase())
          : CATEGORIES[kind],
        price: numberFrom(given(system, 'cost'), 'Cost', notices),
        weight: numberFrom(given(system, 'weight'), 'Weight', notices, { kilograms: 1 }),
        quantity: numberFrom(given(system, 'quantity'), 'Quantity', notices),
        weapon: concealability && { class: concealability },
        cyberware: surgery && { class: surgery },
        notes: proseFrom(`${textAt(system, 'flavor')}\n${textAt(system, 'notes')}`),
      },
      clues: { kind, words: `${type} ${textAt(system, 'cyberwareSubtype')} ${isFirearm ? 'firearm' : typeOf(item)}` },
      equipped: flagFrom(given(system, 'equipped'), 'Equipped', notices),
    }
  },

  actor(actor, notices) {
    const system = systemOf(actor)
    if (at(system, 'stats', 'bt') === undefined) return undefined
    const notice = listAt(actor, 'items').find(
      (item) => typeOf(item) === 'skill' && /^awareness/i.test(textAt(item, 'name')),
    )
    const parts = [
      at(system, 'stats', 'int', 'base'),
      at(system, 'stats', 'int', 'tempMod'),
      at(systemOf(notice), 'level') ?? at(system, 'skills', 'AwarenessNotice', 'value'),
    ]
    const operator = parts.reduce<number>((total, part) => total + (numberFrom(part, 'INT or Notice', notices) ?? 0), 0)
    return { kind: 'character', fields: { operator, party: typeOf(actor) === 'character' } }
  },
}

import { capitalised } from '@shared/words'
import type { StatedFields } from '../../reading/parsed'
import { amountOf, at, isObject, isOn, listAt, textAt } from '../../reading/json'
import { firstMatch, PISTOL_BULK } from '../../../matching/name-patterns'
import {
  flagFrom,
  numberFrom,
  rarityCalled,
  shotsOf,
  statsOf,
  sum,
  surgeryFrom,
  weaponClassFrom,
} from '../../reading/values'
import { nameOf, proseOf, systemOf, typeOf, type GameSystem } from './document'
import type { Notice } from '../../reading/notices'

const KINDS = new Map(
  Object.entries({ weapon: 'weapon', cyberware: 'cyberware', armor: 'armor', misc: 'gear', ammo: 'gear' } as const),
)
const CATEGORIES = { weapon: 'Weapons', cyberware: 'Cyberware', armor: 'Armour', gear: 'Gear' }
const MARKS = ['concealability', 'surgCode', 'coverage', 'flavor', 'humanityCost']
const LOCATIONS = { Head: 'head', Torso: 'torso', lArm: 'arms', rArm: 'arms', lLeg: 'legs', rLeg: 'legs' }
/** The system keeps a skill under its translated name alone. */
const NOTICE =
  /awareness|\bnotice|внимательн|осведомл|advertir|\bnotar|percep|percez|wahrnehm|aufmerksam|consapevol|aten[cç][aã]o|spostrze/i
/** The game's classes of pistol are those of its dice of damage. */
const SIZES = ['light', 'medium', 'heavy', 'very heavy']

/** Old packs spell a missing value "undefined". */
const given = (system: unknown, key: string) => (at(system, key) === 'undefined' ? undefined : at(system, key))
const textOf = (system: unknown, key: string) => textAt(system, key).replace(/^undefined$/, '')

function pistolBulk(system: unknown): number | undefined {
  const [stated] = /^.{0,30}\b(pistol|revolver|handgun|derringer|auto)/i.exec(textOf(system, 'flavor')) ?? []
  const dice = Number(/^(\d)d6/i.exec(textOf(system, 'damage'))?.[1])
  const sizes = [stated?.toLowerCase(), SIZES[Math.min(dice, SIZES.length) - 1]]
  return sizes.map((size) => firstMatch(PISTOL_BULK, size ?? '')).find(Boolean)
}

function stoppingPower(system: unknown): string {
  const covered = Object.entries(LOCATIONS)
    .map(([key, part]) => ({ part, power: amountOf(at(system, 'coverage', key, 'stoppingPower')) }))
    .filter(({ power }) => power > 0)
  const groups = [...Map.groupBy(covered, ({ power }) => power)]
  return groups
    .map(([power, parts]) => `${power} (${[...new Set(parts.map(({ part }) => part))].join(', ')})`)
    .join(', ')
}

const statsIn = (system: unknown): StatedFields['stats'] =>
  statsOf({
    Skill: textOf(system, 'attackSkill'),
    Accuracy: textOf(system, 'accuracy'),
    Damage: textOf(system, 'damage'),
    Ammunition: textOf(system, 'ammoType'),
    'Rate of fire': textOf(system, 'rof'),
    Reliability: capitalised(
      textOf(system, 'reliability')
        .replace(/\B[A-Z](?=[a-z])/g, ' $&')
        .toLowerCase(),
    ),
    Range: textOf(system, 'range').replace(/^\d+$/, '$& m'),
    'Stopping power': stoppingPower(system),
    // Armour's `encumbrance` is a penalty to Reflexes, and nothing to do with a load.
    EV: amountOf(at(system, 'encumbrance')) || '',
    'Humanity cost': textOf(system, 'humanityCost'),
    Availability: capitalised(textOf(system, 'availability')),
  })

function operatorOf(actor: unknown, notices: Notice[]): number {
  const system = systemOf(actor)
  const skills = listAt(actor, 'items').filter((item) => typeOf(item) === 'skill')
  const notice = systemOf(skills.find((skill) => NOTICE.test(nameOf(skill)))) ?? at(system, 'skills', 'AwarenessNotice')
  if (!notice && skills.length > 0)
    notices.push('No skill is known as Awareness/Notice, so the operator figure is INT alone.')
  const isChipped = isOn(at(notice, 'isChipped') ?? at(notice, 'chipped'))
  const parts = [
    at(system, 'stats', 'int', 'base'),
    at(system, 'stats', 'int', 'tempMod'),
    isChipped ? (at(notice, 'chipLevel') ?? at(notice, 'chipValue')) : (at(notice, 'level') ?? at(notice, 'value')),
  ]
  return sum(parts.map((part) => numberFrom(part, 'INT or Notice', notices) ?? 0))
}

const isPerson = (actor: unknown) => at(systemOf(actor), 'stats', 'bt') !== undefined

export const cyberpunk2020: GameSystem = {
  name: 'Cyberpunk 2020',
  ids: /(cyberpunk|cp).?2020/i,

  claims(document) {
    const system = systemOf(document)
    const isItem = MARKS.some((key) => at(system, key) !== undefined) && !isObject(at(system, 'cost'))
    return (
      (isItem && ['cost', 'concealability', 'surgCode'].some((key) => at(system, key) !== undefined)) ||
      isPerson(document)
    )
  },

  gear(item, notices, actor) {
    const system = systemOf(item)
    const kind = KINDS.get(typeOf(item))
    if (!kind) return undefined
    const figure = (key: string, label: string) => numberFrom(given(system, key), label, notices)
    const concealability = weaponClassFrom(given(system, 'concealability'), 'Concealability', notices)
    const surgery = surgeryFrom(given(system, 'surgCode'), 'Surgery code', notices)
    const type = textAt(system, 'weaponType') || textAt(system, 'cyberwareType')
    const isFirearm = /^(pistol|smg|shotgun|rifle)$/i.test(type)
    const isRanged = kind === 'weapon' && !/^melee$/i.test(type)
    const charges = isRanged
      ? shotsOf(figure('shots', 'Shots'), actor ? figure('shotsLeft', 'Shots left') : undefined)
      : undefined
    const rarity = rarityCalled(textOf(system, 'availability'))
    const equipped = flagFrom(given(system, 'equipped'), 'Equipped', notices)
    return {
      fields: {
        category: type
          ? type.replace(/^(\w)([A-Z ]{3,})$/, (_, first, rest) => first + rest.toLowerCase())
          : CATEGORIES[kind],
        price: figure('cost', 'Cost'),
        weight: numberFrom(given(system, 'weight'), 'Weight', notices, { kilograms: 1 }),
        quantity: figure('quantity', 'Quantity'),
        weapon: concealability && { class: concealability },
        cyberware: surgery && { class: surgery },
        ...{ charges, stats: statsIn(system), rarity, ...proseOf(item, 'flavor', 'notes') },
        estimated: rarity === undefined ? [] : ['rarity'],
      },
      hints: {
        kind,
        words: `${type} ${textAt(system, 'cyberwareSubtype')} ${isFirearm ? 'firearm' : typeOf(item)}`,
        bulk: /^pistol$/i.test(type) ? pistolBulk(system) : undefined,
        ammunition: isFirearm || /^heavy$/i.test(type) ? textOf(system, 'ammoType') : undefined,
      },
      equipped,
      // The system weighs only what is equipped.
      isLeft: equipped === false,
    }
  },

  actor(actor, notices) {
    if (typeOf(actor) === 'vehicle') return { kind: 'vehicle', fields: {} }
    if (!isPerson(actor)) return undefined
    const purse = numberFrom(at(systemOf(actor), 'eurobucks'), 'Eurobucks', notices)
    return {
      kind: 'character',
      fields: { operator: operatorOf(actor, notices), purse, party: typeOf(actor) === 'character' },
      taken: new Set(listAt(actor, 'items').filter((item) => typeOf(item) === 'skill')),
    }
  },
}

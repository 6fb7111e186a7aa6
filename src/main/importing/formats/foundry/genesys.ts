import { capitalised } from '@shared/words'
import type { Effect } from '@shared/model'
import { plainName, type TraitFigures, type ParsedTrait, type Modifier } from '../../reading/parsed'
import { amountOf, at, isObject, isOn, listAt, textAt } from '../../reading/json'
import { effect } from '../../reading/rules-text'
import { numberFrom, statsOf, sum } from '../../reading/values'
import { withModifiers } from '../narrative/modifiers'
import { qualityKey } from '../narrative/qualities'
import { talentCalled } from '../narrative/talents'
import { changesIn, type Change, type Paths } from './active-effects'
import { nameOf, proseOf, systemOf, typeOf, type Actor, type GameSystem } from './document'
import type { Notice } from '../../reading/notices'

const KINDS = new Map(
  Object.entries({
    weapon: ['weapon', 'Weapons'],
    vehicleweapon: ['weapon', 'Vehicle weapon'],
    armor: ['armor', 'Armour'],
    gear: ['gear', 'Gear'],
    consumable: ['gear', 'Consumables'],
    container: ['gear', 'Containers'],
  } as const),
)
const PEOPLE = ['character', 'minion', 'rival', 'nemesis']
const SKILLS = {
  athletics: /^(athl[eé]ti|atletis)/i,
  stealth: /^(stealth|sigilo|discr[eé]tion|heimlich)/i,
  perception: /^(percep|wahrnehm)/i,
}

const PATHS: Paths = new Map([
  ...(['brawn', 'agility', 'cunning'] as const).map((name) => [`characteristics.${name}`, name] as const),
  ['encumbrance.threshold', 'threshold'],
  ['encumbrance.value', 'load'],
])

const originOf = (active: unknown) => textAt(active, 'origin').split('.Item.')[1]

const copiesOn = new WeakMap<object, Map<string | undefined, unknown[]>>()

/** The system copies an item's Active Effects to its actor, and switches them there. */
function changesFrom(item: unknown, actor: unknown, notices: Notice[]): Change[] {
  if (isObject(actor) && !copiesOn.has(actor)) copiesOn.set(actor, Map.groupBy(listAt(actor, 'effects'), originOf))
  const copies = isObject(actor) ? copiesOn.get(actor)?.get(textAt(item, '_id')) : undefined
  return (copies ?? listAt(item, 'effects')).flatMap((active) => changesIn(active, PATHS, notices))
}

const effectsOf = (changes: Change[]): Effect[] =>
  changes.map(({ target, amount, isDisabled }) => effect(target, amount, { off: isDisabled }))

function traitFiguresOf(item: unknown, actor: unknown, notices: Notice[]): TraitFigures | undefined {
  if (KINDS.has(typeOf(item))) return undefined
  const effects = effectsOf(changesFrom(item, actor, notices))
  if (effects.length > 0) return { name: nameOf(item) || 'Unnamed', effects }
  return typeOf(item) === 'talent' ? talentCalled('genesys', nameOf(item)) : undefined
}

function readCharacter(actor: unknown, notices: Notice[]): Actor {
  const system = systemOf(actor)
  const items = listAt(actor, 'items')
  const traits: ParsedTrait[] = []
  const taken = new Set<unknown>(items.filter((item) => typeOf(item) === 'skill'))
  for (const item of items) {
    const traitFigures = traitFiguresOf(item, actor, notices)
    if (traitFigures)
      traits.push({ key: plainName(traitFigures.name), ranks: amountOf(at(systemOf(item), 'rank')) || 1, traitFigures })
    if (traitFigures) taken.add(item)
  }
  const ids = new Set(items.map((item) => textAt(item, '_id')))
  for (const active of listAt(actor, 'effects').filter((one) => !ids.has(originOf(one) ?? ' '))) {
    const traitFigures = {
      name: nameOf(active) || 'Active Effect',
      effects: effectsOf(changesIn(active, PATHS, notices)),
    }
    if (traitFigures.effects.length > 0) traits.push({ key: plainName(traitFigures.name), ranks: 1, traitFigures })
  }

  const groupSize = typeOf(actor) === 'minion' ? amountOf(at(system, 'groupSize')) || 1 : 0
  if (groupSize > 1) notices.push(`It stands for a group of ${groupSize}, and has the gear of one.`)
  const skill = (names: RegExp) => {
    const found = items.find((item) => typeOf(item) === 'skill' && names.test(nameOf(item)))
    return found && groupSize ? Math.min(5, groupSize - 1) : numberFrom(at(systemOf(found), 'rank'), 'A rank', notices)
  }
  const figure = (label: string, ...path: string[]) => numberFrom(at(system, ...path), label, notices)
  const rating = (name: string) => figure(capitalised(name), 'characteristics', name)
  const fields = {
    ...{ brawn: rating('brawn'), agility: rating('agility'), cunning: rating('cunning') },
    skills: Object.fromEntries(Object.entries(SKILLS).map(([name, names]) => [name, skill(names)])),
    thresholdAdjust: figure('Threshold', 'encumbrance', 'threshold') || undefined,
    loadAdjust: figure('Encumbrance', 'encumbrance', 'value') || undefined,
    purse: figure('Currency', 'currency'),
    party: typeOf(actor) === 'character',
  }
  return { kind: 'character', fields, traits, taken }
}

/** In a hold, what has a negative Encumbrance makes more room. */
function readVehicle(actor: unknown, notices: Notice[]): Actor {
  const system = systemOf(actor)
  const stored = numberFrom(at(system, 'encumbrance', 'threshold'), 'Capacity', notices)
  const extra = listAt(actor, 'items')
    .map(systemOf)
    .map((item) => Math.max(0, -amountOf(at(item, 'encumbrance'))) * amountOf(at(item, 'quantity') ?? 1))
  const money = amountOf(at(system, 'currency'))
  if (money) notices.push(`Its ${money} in money is left out, as a vehicle has no purse.`)
  return { kind: 'vehicle', fields: { capacity: stored === undefined ? stored : stored + sum(extra) } }
}

const isPlain = (value: unknown) => value !== undefined && !isObject(value)
const isPerson = (actor: unknown) =>
  PEOPLE.includes(typeOf(actor)) && isPlain(at(systemOf(actor), 'characteristics', 'brawn'))
const isVehicle = (actor: unknown) =>
  typeOf(actor) === 'vehicle' && isPlain(at(systemOf(actor), 'encumbrance', 'threshold'))

export const genesys: GameSystem = {
  name: 'Genesys',
  ids: /genesys/i,

  claims(document) {
    const has = (key: string) => isPlain(at(systemOf(document), key))
    const isItem = has('encumbrance') && has('rarity') && (has('state') || has('container'))
    return (
      isItem ||
      (typeOf(document) === 'talent' && has('tier') && has('rank')) ||
      isPerson(document) ||
      isVehicle(document)
    )
  },

  gear(item, notices, actor) {
    const system = systemOf(item)
    const [kind, category] = KINDS.get(typeOf(item)) ?? []
    if (!kind) return undefined
    const figure = (name: string) => numberFrom(at(system, name), capitalised(name), notices)
    const encumbrance = figure('encumbrance')
    const state = textAt(system, 'state').toLowerCase()
    const isInUse = actor !== undefined && state === (kind === 'gear' ? 'carried' : 'equipped')
    const modifiers: Modifier[] = [
      ...listAt(system, 'qualities').map((quality) => ({
        key: qualityKey(nameOf(quality)),
        name: nameOf(quality).slice(0, 100),
        count: (isOn(at(quality, 'isRated') ?? true) && amountOf(at(quality, 'rating'))) || 1,
      })),
      ...effectsOf(changesFrom(item, actor, notices)).map((one) => ({
        count: 1,
        effect: { ...one, off: typeOf(item) === 'consumable' || (one.off && isInUse) },
      })),
      // The system's way to write a pack's bonus.
      ...(encumbrance && encumbrance < 0 ? [{ count: 1, effect: effect('threshold', -encumbrance) }] : []),
    ]
    const damage = textAt(system, 'baseDamage')
    const isAdded = !/^(-|none|)$/i.test(textAt(system, 'damageCharacteristic'))
    const stated = {
      ...{ name: '', category, price: figure('price'), rarity: figure('rarity'), quantity: figure('quantity') },
      encumbrance: encumbrance && Math.max(0, encumbrance),
      consumable: typeOf(item) === 'consumable' || undefined,
      stats: statsOf({
        Skill: [at(system, 'skills')]
          .flat()
          .filter((skill) => typeof skill === 'string')
          .join(', '),
        Damage: damage && `${isAdded ? '+' : ''}${damage}`,
        Crit: amountOf(at(system, 'critical')) || '',
        Range: capitalised(textAt(system, 'range')),
        Soak: textAt(system, 'soak'),
        Defence: textAt(system, 'defense'),
        Condition: textAt(system, 'damage')
          .replace(/^undamaged$/i, '')
          .replace(/^\w+$/, '$& damage'),
      }),
      ...proseOf(item, 'description'),
    }
    const fields = withModifiers(stated, modifiers, { kind })
    const isMount = typeOf(item) === 'vehicleweapon'
    if (typeOf(item) === 'container') fields.container ??= {}
    return {
      ...{ fields, isMount, hints: { kind, words: isMount ? 'vehicle' : '' } },
      equipped: kind === 'gear' || !state ? undefined : state === 'equipped',
      isLeft: state === 'dropped',
      inside: textAt(system, 'container') || undefined,
    }
  },

  actor: (actor, notices) =>
    isPerson(actor) ? readCharacter(actor, notices) : isVehicle(actor) ? readVehicle(actor, notices) : undefined,

  trait: (item) => (typeOf(item) === 'talent' ? traitFiguresOf(item, undefined, []) : undefined),
}

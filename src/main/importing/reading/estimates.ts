import { containerSchema, type Container, type ItemFields } from '@shared/model'
import type { Hints, GearKind } from './parsed'
import { figuresInRules, type RulesFigures } from './rules-text'
import {
  bulkBySize,
  classFor,
  guessedBulk,
  guessedRounds,
  isLooseRounds,
  LARGEST_BULK,
  statedKind,
} from '../../matching/bulk-guess'
import * as patterns from '../../matching/name-patterns'
import type { Notice } from './notices'

const { firstMatch, headOf, kindByName } = patterns

function chemicalOf(kind: GearKind, name: string, words: string): ItemFields['chemical'] {
  const text = `${name} ${words}`
  if (kind === 'gear' && patterns.AMMUNITION.test(text)) {
    if (/explosive/.test(name)) return { kind: 'explosiveClip', amount: 1 }
    return (
      firstMatch(patterns.CHEMICALS, name) ?? (patterns.POWDERLESS.test(text) ? undefined : { kind: 'clip', amount: 1 })
    )
  }
  if (
    kind === 'armor' ||
    patterns.ACCESSORY.test(headOf(name)) ||
    /anti-?(venom|toxin|dote)|droids|disposal/.test(text)
  )
    return
  if (kind === 'cyberware' && !/bomb|explosive/.test(name)) return
  const isProjector = /launcher|tube|lanza|\bgl\b|rifle|pistol|\bgun\b|cannon/.test(name)
  const own = isProjector ? undefined : (firstMatch(patterns.CHEMICALS, name) ?? firstMatch(patterns.CHEMICALS, words))
  return own ?? (kind === 'weapon' && patterns.FIREARM.test(text) ? { kind: 'clip', amount: 1 } : undefined)
}

/** A grenade's one shot is the grenade. */
export const withoutLoneShot = (item: ItemFields): ItemFields =>
  item.consumable && item.charges?.max === 1 ? { ...item, charges: undefined } : item

/** A gun's shots are metal-cased rounds, unless its name, kind or ammunition says otherwise. */
function loadedRounds({ charges }: ItemFields, text: string, { ammunition }: Hints): number | undefined {
  const isGun = charges?.unit === 'shots' && (ammunition !== undefined || patterns.GUN.test(text))
  return isGun && !patterns.WITHOUT_BRASS.test(`${text} ${ammunition?.toLowerCase() ?? ''}`) ? charges.left : undefined
}

/** Gives a container the figures in its rules text, and otherwise those that its name suggests. */
export function containerFrom(rules: RulesFigures, byName?: Partial<Container>): Container | undefined {
  if (!byName && !rules.container) return undefined
  const container = containerSchema.parse({ ...byName, ...rules.container })
  // No source gives a Concealment rating, so the estimate is just enough to hide a full container.
  if (rules.hides) container.concealment = Math.max(container.concealment ?? 3, 2 * (container.capacity ?? 0))
  return container
}

function containerByName(item: ItemFields, kind: GearKind, name: string, words: string) {
  if (kind === 'cyberware') return firstMatch(patterns.IMPLANTED_CONTAINERS, headOf(name))
  const isPack = kind === 'gear' && item.thresholdBonus > 0
  return (
    firstMatch(patterns.CONTAINERS, headOf(name)) ?? firstMatch(patterns.CONTAINERS, words) ?? (isPack ? {} : undefined)
  )
}

/**
 * Fills in what an item's rules text says, and the Bulk, sensor figures and standard tags that it lacks, naming each
 * guess in `estimated`.
 */
export function estimate(stated: ItemFields, hints: Hints, notices: Notice[]): ItemFields {
  const item = { ...stated }
  item.estimated = [...stated.estimated]
  const guess = <Field extends keyof ItemFields>(field: Field, value: ItemFields[Field] | undefined) => {
    if (value === undefined) return
    ;(item as ItemFields)[field] = value
    if (!item.estimated.includes(field)) item.estimated.push(field)
  }
  const rules = figuresInRules(item.description, item)
  notices.push(...rules.uncounted)
  const further = rules.effects.filter(({ target }) => !item.effects.some((own) => own.target === target))
  if (further.length > 0) guess('effects', [...item.effects, ...further])
  if (item.attachesTo) {
    if (item.panel && rules.panelDifficulty) guess('panel', { ...item.panel, difficulty: rules.panelDifficulty })
    if (!item.container && item.quantity <= 1) guess('container', containerFrom(rules))
    // An attachment called "grenade launcher" gets no weapon tag, as that would make its host a weapon.
    if (item.bulk === undefined) guess('bulk', item.attachesTo === 'vehicle' ? LARGEST_BULK : bulkBySize(item))
    return item
  }
  guess('attachesTo', rules.attachesTo)
  if (!item.cumbersome) guess('cumbersome', rules.cumbersome)
  if (!item.thresholdBonus) guess('thresholdBonus', rules.thresholdBonus)

  const name = item.name.toLowerCase()
  const words = (hints.words ?? item.category ?? '').toLowerCase()
  const text = `${name} ${words}`
  const known = hints.kind && hints.kind !== 'gear' ? hints.kind : statedKind(item)
  const kind = known ?? kindByName(name, words)
  const isWeapon =
    kind === 'weapon' ||
    item.weapon !== undefined ||
    (kind === 'cyberware' && (/weapon/.test(text) || patterns.BODY_WEAPON.test(name)) && !/holster|\blink\b/.test(name))

  if (kind === 'mounted') return { ...stated, bulk: LARGEST_BULK, estimated: ['bulk'] }

  const isLoose = kind === 'gear' && isLooseRounds(item)
  if (kind === 'gear' && item.metalRounds === undefined && !patterns.WITHOUT_BRASS.test(words))
    guess('metalRounds', guessedRounds(item))
  if (item.bulk === undefined) guess('bulk', guessedBulk(item, { kind, words, isWeapon, bulk: hints.bulk }))
  if (isWeapon) {
    const material = firstMatch(patterns.MATERIALS, name)
    if (!item.weapon) guess('weapon', { class: classFor(item.bulk ?? 0), material: material ?? 'metal' })
    else if (material && item.weapon.material === 'metal') guess('weapon', { ...item.weapon, material })
    if (item.metalRounds === undefined) guess('metalRounds', loadedRounds(item, text, hints))
  }
  if (kind === 'cyberware') {
    const subdermal = patterns.SUBDERMAL.test(name)
    const piece = item.cyberware ?? {
      class: firstMatch(patterns.SURGERY, text) ?? 'M',
      nonFerrous: false,
      shielding: 0,
    }
    if (!item.cyberware || (subdermal && !item.cyberware.subdermal)) guess('cyberware', { ...piece, subdermal })
  }
  if (!item.chemical && !isLoose) guess('chemical', chemicalOf(kind, name, words))
  if (!item.container && !isWeapon && item.quantity <= 1)
    guess('container', containerFrom(rules, containerByName(item, kind, name, words)))

  const isAmmunition = kind === 'gear' && patterns.AMMUNITION.test(text) && !patterns.ACCESSORY.test(headOf(name))
  // One source files food and drink with its drugs.
  const isFood = patterns.FOOD.test(name) && !patterns.DRUG.test(name)
  const isDrug =
    kind === 'gear' &&
    patterns.DRUG.test(text) &&
    !isFood &&
    !/anti-?(venom|toxin|dote)|(detector|scanner|sensor)s?$/.test(headOf(name))
  const isExplosive = item.chemical !== undefined && !['clip', 'toxin'].includes(item.chemical.kind)
  const earned = {
    weapon: isWeapon,
    ammunition: isAmmunition,
    explosive: isExplosive,
    armor: kind === 'armor',
    drug: isDrug,
    cyberware: kind === 'cyberware',
  }
  const tags = [
    ...new Set([...Object.entries(earned).flatMap(([tag, applies]) => (applies ? [tag] : [])), ...item.tags]),
  ]
  if (!known && tags.length > item.tags.length) guess('tags', tags)
  item.tags = tags
  item.armor ||= kind === 'armor'
  item.consumable ||=
    !item.container &&
    (isAmmunition || isDrug || isExplosive || (isFood && patterns.DRUG.test(text)) || patterns.CONSUMABLE.test(text))
  return withoutLoneShot(item)
}

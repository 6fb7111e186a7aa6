import { capitalised } from '@shared/words'
import { isCharacterTarget, isPlainSum } from '@shared/effects'
import type { Effect } from '@shared/model'
import type { Rating } from '../../../rules/effects'
import { plainName, type TraitFigures, type ParsedTrait, type Modifier } from '../../reading/parsed'
import { amountOf, at, isOn, listAt } from '../../reading/json'
import { paragraphs } from '../../reading/prose'
import { effect } from '../../reading/rules-text'
import { numberFrom, sum } from '../../reading/values'
import { talentCalled, talentKeyed } from '../narrative/talents'
import { nameOf, systemOf, typeOf, type Actor } from './document'
import { changesOf, importIdOf, Modifiers } from './starwarsffg-modifiers'
import type { Notice } from '../../reading/notices'

const GEAR = /^(gear|weapon|armou?r|shipweapon|itemattachment|shipattachment)$/
const isRating = ({ target }: Pick<Effect, 'target'>) => isCharacterTarget(target) && !isPlainSum(target)

/** A talent, species or the like, as an item of its own or as a box that is ticked in a tree. */
interface Feature {
  item: unknown
  name: string
  ranks: number
  importId: string
  modifiers: Modifier[]
}

function featuresOf(item: unknown, actor: unknown, notices: Notice[]): Feature[] {
  const system = systemOf(item)
  const reader = new Modifiers(item, actor, notices)
  const boxes = [...listAt(system, 'talents'), ...listAt(system, 'upgrades')]
    .map((box) => ({ box, modifiers: reader.attributesOf(box) }))
    .filter(({ box }) => typeOf(item) !== 'species' && isOn(at(box, 'islearned')))
  const stated = reader.attributesOf(system)
  const further = reader.furtherThan(stated, { kind: 'gear' }, true).filter(({ effect }) => !effect?.off)
  const ranks = (isOn(at(system, 'ranks', 'ranked')) && amountOf(at(system, 'ranks', 'current'))) || 1
  return [
    { item, name: nameOf(item), ranks, importId: importIdOf(item), modifiers: [...stated, ...further] },
    ...boxes.map(({ box, modifiers }) => ({ item, name: nameOf(box), ranks: 1, importId: '', modifiers })),
  ]
}

/** What it does besides raising a rating, which counts as the character's own. */
function traitFiguresOf({ item, name, importId, modifiers }: Feature): TraitFigures | undefined {
  const effects = modifiers.flatMap(({ effect }) => (effect && !isRating(effect) ? effect : []))
  const isTalent = /^(talent|specialization|species)$/.test(typeOf(item))
  const known = isTalent ? (talentKeyed(importId) ?? talentCalled('starWars', name)) : undefined
  const description = paragraphs(modifiers.map(({ text }) => text))
  if (known && effects.length === 0) return { ...known, name: name || known.name }
  return effects.length > 0 || description ? { name: name || 'Unnamed', effects, description } : undefined
}

export function looseTrait(item: unknown): TraitFigures | undefined {
  const [feature] = /^(talent|species)$/.test(typeOf(item)) ? featuresOf(item, undefined, []) : []
  return feature && traitFiguresOf(feature)
}

export function readCharacter(actor: unknown, notices: Notice[]): Actor {
  const system = systemOf(actor)
  const others = listAt(actor, 'items').filter((item) => !GEAR.test(typeOf(item)))
  const features = others.flatMap((item) => featuresOf(item, actor, notices))
  const own = changesOf(actor, notices).filter(({ isDisabled }) => !isDisabled)
  const active = [...own, ...others.flatMap((item) => changesOf(item, []).filter(({ isDisabled }) => !isDisabled))]

  const taken = new Set<unknown>()
  const traits = new Map<string, ParsedTrait>()
  function addTrait(traitFigures: TraitFigures, ranks: number): void {
    const key = `${plainName(traitFigures.name)} ${traitFigures.effects.map(({ target, amount }) => target + amount).join()}`
    traits.set(key, { key, traitFigures, ranks: ranks + (traits.get(key)?.ranks ?? 0) })
  }
  for (const feature of features) {
    const traitFigures = traitFiguresOf(feature)
    if (traitFigures) addTrait(traitFigures, feature.ranks)
    if (traitFigures) taken.add(feature.item)
  }
  for (const { source, target, amount } of own.filter((change) => !isRating(change)))
    addTrait({ name: source || 'Active Effect', effects: [effect(target, amount)] }, 1)

  const fromGear: Partial<Record<Rating, number>> = {}
  const usesActiveEffects = [actor, ...listAt(actor, 'items')].some((one) => listAt(one, 'effects').length > 0)
  function rated(group: string, rating: Rating, field: string): number | undefined {
    const label = capitalised(rating)
    const stored = numberFrom(at(system, group, label, field), label, notices)
    const added = sum(active.map(({ target, amount }) => (target === rating ? amount : 0)))
    const bought = at(system, 'attributes', label, 'value')
    if (!usesActiveEffects && stored !== undefined && bought !== undefined) {
      // Before Active Effects the stored figure was the total, so whatever the rest leaves over comes from gear.
      const granted = features.flatMap(({ modifiers }) =>
        modifiers.map(({ effect }) => (effect?.target === rating ? effect.amount : 0)),
      )
      fromGear[rating] = Math.max(0, stored - amountOf(bought) - sum(granted))
    }
    return added ? (stored ?? 0) + added : stored
  }
  const groupSize = typeOf(actor) === 'minion' ? amountOf(at(system, 'quantity', 'value')) : 0
  if (groupSize > 1) notices.push(`It stands for a group of ${groupSize}, and has the gear of one.`)
  const skill = (name: Rating) =>
    groupSize > 0 && isOn(at(system, 'skills', name, 'groupskill'))
      ? Math.min(5, groupSize - 1)
      : rated('skills', name, 'rank')
  const fields = {
    brawn: rated('characteristics', 'brawn', 'value'),
    agility: rated('characteristics', 'agility', 'value'),
    cunning: rated('characteristics', 'cunning', 'value'),
    skills: { athletics: skill('athletics'), stealth: skill('stealth'), perception: skill('perception') },
    purse: numberFrom(at(system, 'stats', 'credits', 'value'), 'Credits', notices),
    party: typeOf(actor) === 'character',
  }
  return { kind: 'character', fields, fromGear, traits: [...traits.values()], taken }
}

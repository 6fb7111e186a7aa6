// What traits, attachments and gear do to a figure. Every rule reads its figures here.
import { isCharacterTarget, isPlainSum, TARGET_NAMES } from '@shared/effects'
import { type CharacterTarget, type ItemTarget } from '@shared/effect-targets'
import { figureOf, type Figure, type Line } from '@shared/figure'
import type { Character, Effect, Item, Trait, Vehicle } from '@shared/model'
import { formatNumber } from '@shared/words'
import { stateAt, walkPresent } from './tree'

/** An effect's line, and the floor that it sets. */
type EffectLine = Line & Pick<Effect, 'min'>

const NONE: readonly never[] = []

function effectLinesOf(label: string, effects: readonly Effect[], target: Effect['target'], idle?: string, ranks = 1) {
  const lines: EffectLine[] = []
  for (const effect of effects) {
    if (effect.target !== target) continue
    const why = effect.off ? 'switched off' : idle
    const reason = why ?? (ranks === 1 ? undefined : `${ranks} ranks`)
    lines.push({ label, value: effect.amount * ranks, min: effect.min, reason, ...(why && { ignored: true }) })
  }
  return lines
}

function applied(base: Line[], lines: readonly EffectLine[]): Figure {
  const began = figureOf(base)
  if (lines.length === 0) return began
  const figure = figureOf([...base, ...lines.map(({ min: _, ...line }) => line)])
  const highestMin = Math.max(0, ...lines.map(({ min = 0, ignored }) => (ignored ? 0 : min)))
  const floor = Math.min(highestMin, began.total)
  if (figure.total >= floor) return figure
  return figureOf([...figure.lines, { label: `At least ${formatNumber(floor)}`, value: floor - figure.total }])
}

/** An item's own effects and its attachments'. */
function gearEffectLines(item: Item, target: Effect['target'], idle?: string): EffectLine[] {
  const ownEffects = ({ effects, thresholdBonus }: Item): readonly Effect[] =>
    thresholdBonus ? [{ target: 'threshold', amount: thresholdBonus, off: false }, ...effects] : effects
  return [
    ...effectLinesOf(item.name, ownEffects(item), target, item.attachesTo ? 'not fitted' : idle),
    ...item.attachments.flatMap((part) => effectLinesOf(part.name, ownEffects(part), target, idle)),
  ]
}

const isPlain = (item: Item): boolean => item.effects.length === 0 && item.attachments.length === 0

/** An item's tags, with those of what is fitted to it. */
export const tagsOf = (item: Item): readonly string[] =>
  item.attachments.length === 0 ? item.tags : [...item.tags, ...item.attachments.flatMap(({ tags }) => tags)]

function traitEffectLines(item: Item, target: ItemTarget, traits: readonly Trait[]): EffectLine[] {
  const reaches = ({ tag }: Effect) => tag === undefined || tagsOf(item).includes(tag)
  return traits.flatMap(({ name, effects, ranks }) =>
    effectLinesOf(name, effects.filter(reaches), target, undefined, ranks),
  )
}

/** A character's traits reach only the items that lie directly on them. */
export const traitsAt = (holder: object, around: readonly unknown[]): readonly Trait[] =>
  around.length === 0 && 'traits' in holder ? (holder.traits as Trait[]) : NONE

/** Applies effects to one unit's figure. `base` is what the figure would be without them. */
export function itemFigure(item: Item, target: ItemTarget, base: Line[], traits: readonly Trait[] = NONE): Figure {
  if (isPlain(item) && traits.length === 0) return figureOf(base)
  return applied(base, [...gearEffectLines(item, target), ...traitEffectLines(item, target, traits)])
}

export function encumbranceFigure(item: Item, traits?: readonly Trait[]): Figure {
  const parts = [item, ...item.attachments.filter(({ encumbrance }) => encumbrance)]
  const base = parts.map(({ name, encumbrance }) => ({ label: name, value: encumbrance ?? 0 }))
  return itemFigure(item, 'encumbrance', base, traits)
}

/** Gives the Encumbrance of one unit. Plain gear takes a short cut, as the planner asks often. */
export const encumbranceEach = (item: Item, traits: readonly Trait[] = NONE): number =>
  isPlain(item) && traits.length === 0 ? (item.encumbrance ?? 0) : encumbranceFigure(item, traits).total

export const cumbersomeOf = (item: Item, traits?: readonly Trait[]): Figure =>
  itemFigure(item, 'cumbersome', [{ label: item.name, value: item.cumbersome }], traits)

/** The setback dice that an item or hiding place gives a searcher. */
export const searchSetbackOf = (item: Item): number => (isPlain(item) ? 0 : itemFigure(item, 'searchSetback', []).total)

const asStated = (value: number): Line[] => [{ label: 'As stated', value }]

export function containerCapacity(item: Item): Figure | undefined {
  const capacity = item.container?.capacity
  return capacity === undefined ? undefined : itemFigure(item, 'capacity', asStated(capacity))
}

export const holdCapacity = ({
  capacity,
  attachments = [],
}: Pick<Vehicle, 'capacity'> & Partial<Pick<Vehicle, 'attachments'>>): Figure =>
  applied(
    asStated(capacity),
    attachments.flatMap(({ name, effects }) => effectLinesOf(name, effects, 'capacity')),
  )

function gmAdjustment(character: Character, target: CharacterTarget): EffectLine[] {
  const [value, reason] =
    target === 'threshold'
      ? [character.thresholdAdjust, character.thresholdNote]
      : target === 'load'
        ? [character.loadAdjust, character.loadNote]
        : [target === 'body' ? character.bodyAdjust : 0]
  return value ? [{ label: target === 'body' ? 'Species' : 'GM adjustment', value, reason }] : []
}

/** What a character's traits, gear and GM add to one of their figures. */
export function characterEffects(character: Character, target: CharacterTarget): EffectLine[] {
  const lines = character.traits.flatMap(({ name, effects, ranks }) =>
    effectLinesOf(name, effects, target, undefined, ranks),
  )
  walkPresent(character.items, (item, around) => {
    if (isPlain(item) && (target !== 'threshold' || item.thresholdBonus === 0)) return
    lines.push(
      ...gearEffectLines(item, target, stateAt(character, item, around) === 'carried' ? 'not worn' : undefined),
    )
  })
  lines.push(...gmAdjustment(character, target))
  return isPlainSum(target) ? lines.map(({ min: _, ...line }) => line) : lines
}

export type Rating = Exclude<CharacterTarget, 'threshold' | 'load' | 'body'>

/** A characteristic or skill. */
export function ratingFigure(character: Character, rating: Rating): Figure {
  const isSkill = rating === 'athletics' || rating === 'stealth' || rating === 'perception'
  const value = isSkill ? character.skills[rating] : character[rating]
  return applied([{ label: TARGET_NAMES[rating], value }], characterEffects(character, rating))
}

export const ratingOf = (character: Character, rating: Rating): number => ratingFigure(character, rating).total

/** The points of Brawn that a character lacks for each thing that lies directly on them. */
export function tooCumbersome(character: Character): Map<Item, number> {
  const brawn = ratingOf(character, 'brawn')
  const short = new Map<Item, number>()
  for (const item of character.items) {
    const points = cumbersomeOf(item, character.traits).total - brawn
    if (points > 0 && item.quantity > 0) short.set(item, points)
  }
  return short
}

/** The effects that an item's switch turns on and off. */
export const switchedEffects = (item: Item): Effect[] =>
  isPlain(item)
    ? []
    : [item, ...item.attachments].flatMap(({ effects }) => effects.filter(({ powered, off }) => powered || off))

/** Tells the planner whether putting things in this container, and not beside it, can change anyone's load. */
export function changesLoad({ container }: Item, holder: object): boolean {
  const reachesGear = ({ effects }: Trait) => effects.some(({ target }) => !isCharacterTarget(target))
  return (
    container !== undefined && (container.organised || container.weightless || traitsAt(holder, NONE).some(reachesGear))
  )
}

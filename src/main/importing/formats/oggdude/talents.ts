import type { XmlElement } from '@rgrove/parse-xml'
import type { Effect } from '@shared/model'
import type { TraitFigures } from '../../reading/parsed'
import { paragraphs, proseFrom } from '../../reading/prose'
import { effect, figuresInRules } from '../../reading/rules-text'
import { all, elementsIn, lineAt, textAt } from '../../reading/xml'
import { talentKeyed } from '../narrative/talents'
import { diceRulesIn } from './gear'

const whole = (element: XmlElement, tag: string) => Math.round(Number(textAt(element, tag))) || 0

/** A change that names skills or single items reaches only some gear, which no tag tells apart. */
const isNarrow = (change: XmlElement) => ['skillkeys', 'itemkey', 'categories'].some((tag) => textAt(change, tag))

function effectsOnGear(change: XmlElement): Effect[] {
  const tag = /^(weapon|armor)$/.exec(textAt(change, 'itemtype').toLowerCase())?.[0]
  const cumbersome = all(change, 'qualitychanges', 'quality').find((one) => /^cumbersome$/i.test(textAt(one, 'key')))
  return [
    effect('encumbrance', whole(change, 'encumchange'), { tag }),
    effect('cumbersome', cumbersome ? whole(cumbersome, 'count') : 0, { tag }),
  ].filter(({ amount }) => amount !== 0)
}

export const thresholdEffectsIn = (element: XmlElement): Effect[] =>
  ['attributes', 'startingattrs', 'startingattribs']
    .flatMap((tag) => all(element, tag))
    .map((attributes) => effect('threshold', whole(attributes, 'encumbrancebonus')))
    .filter(({ amount }) => amount !== 0)

/** The talents that a species, an option or the like grants, at any depth. */
export const grantedTalents = (element: XmlElement): { key: string; ranks: number }[] =>
  elementsIn(element).flatMap((inner) =>
    inner.name === 'talentmodifier'
      ? { key: textAt(inner, 'key'), ranks: whole(inner, 'rankadd') || 1 }
      : grantedTalents(inner),
  )

/** The data set does not say what a large or small species weighs when carried, so that is estimated. */
function sizeRulesIn(species: XmlElement): string | undefined {
  const options = all(species, 'optionchoices').map(({ text }) => text)
  const [, size] = /silhouette (?:of )?([02-9])/i.exec(options.join(' ')) ?? []
  return size && `It is or may be of silhouette ${size}, which changes what it takes to carry one.`
}

/** What a talent, species or subspecies does to load and hiding, if anything. */
export function traitFiguresOf(element: XmlElement): TraitFigures | undefined {
  const known = talentKeyed(textAt(element, 'key'))
  const name = lineAt(element, 'name') || textAt(element, 'key')
  if (known) return { ...known, name: lineAt(element, 'name') || known.name }
  const changes = all(element, 'itemchanges', 'itemchange').filter((change) => effectsOnGear(change).length > 0)
  const effects = [...thresholdEffectsIn(element), ...changes.filter((one) => !isNarrow(one)).flatMap(effectsOnGear)]
  const prose = proseFrom(textAt(element, 'description'))
  const { thresholdBonus, uncounted } = figuresInRules(prose, { name: '', encumbrance: null })
  if (thresholdBonus && effects.length === 0) effects.push(effect('threshold', thresholdBonus))
  const granted = all(element, 'talentmodifiers')
    .flatMap(grantedTalents)
    .flatMap(({ key, ranks }) => {
      const talent = talentKeyed(key)
      return talent ? { ...talent, ranks } : []
    })
  for (const { effects: theirs, ranks } of granted)
    effects.push(...theirs.map((one) => ({ ...one, amount: one.amount * ranks })))
  const description = paragraphs([
    ...granted.map((talent) => talent.description && `It gives the talent ${talent.name}: ${talent.description}`),
    changes.some(isNarrow) ? 'It changes the Encumbrance or Cumbersome rating of some gear only.' : undefined,
    uncounted.length > 0 ? prose : diceRulesIn(element),
    sizeRulesIn(element),
  ])
  return effects.length > 0 || description ? { name, effects, description } : undefined
}

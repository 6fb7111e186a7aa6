// Words what a thing has besides its plain figures, for the preview.
import { effectWords, type EffectSource } from '@shared/effects'
import type { Game } from '@shared/game'
import type { Container, Effect, Holder, ItemFields } from '@shared/model'
import { counted, formatMoney, signed } from '@shared/words'

const withEffects = (name: string, effects: string[]) => (effects.length > 0 ? `${name} (${effects.join('; ')})` : name)

const wordsFor = (effects: readonly Effect[], source: EffectSource, ranks?: number) =>
  effects.map((effect) => effectWords(effect, source, ranks))

function roomWords({ capacity, slots, largest, difficulty, weightless }: Container): string[] {
  const size = largest === undefined ? '' : ` of Encumbrance ${largest} or less`
  const room = slots === undefined ? capacity : counted(slots, 'thing') + size
  const parts = [
    room === undefined ? '' : `Holds ${room}${weightless ? ', adding no load' : ''}`,
    difficulty === undefined ? '' : `Difficulty ${difficulty} to search`,
  ]
  return parts.filter(Boolean)
}

function ownWords({ effects, thresholdBonus, attachesTo, panel }: ItemFields): string[] {
  const words = wordsFor(effects, attachesTo === 'character' ? 'trait' : 'item')
  if (thresholdBonus) words.push(`Threshold ${signed(thresholdBonus)}`)
  if (panel) words.push(`Panel of ${panel.capacity} at difficulty ${panel.difficulty}`)
  return words
}

const fittedWords = (parts: readonly ItemFields[]) =>
  [...Map.groupBy(parts, (part) => withEffects(part.name, ownWords(part)))].map(
    ([words, { length }]) => `Fitted with ${length > 1 ? `${length} × ` : ''}${words}`,
  )

/** The figures here are those of the Encumbrance rules, so other games get only the names. */
export function featuresOfItem(item: ItemFields, { measure }: Game): string[] {
  if (measure !== 'encumbrance') return item.attachments.map(({ name }) => `Fitted with ${name}`)
  const words = [...ownWords(item), ...(item.container ? roomWords(item.container) : [])]
  if (item.cumbersome) words.push(`Cumbersome ${item.cumbersome}`)
  return item.attachments.length > 0 ? [...words, ...fittedWords(item.attachments)] : words
}

export function featuresOfHolder(holder: Holder, { measure }: Game): string[] {
  const hasFigures = measure === 'encumbrance'
  if (holder.kind === 'vehicle' && hasFigures) return [`Hold of ${holder.capacity}`, ...fittedWords(holder.attachments)]
  if (holder.kind !== 'character') return []
  const traits = holder.traits.map(({ name, ranks, effects }) =>
    withEffects(ranks === 1 ? name : `${name} ${ranks}`, hasFigures ? wordsFor(effects, 'trait', ranks) : []),
  )
  const purse = holder.purse ? [`Purse ${formatMoney(holder.purse)}`] : []
  return [...(holder.party ? [] : ['Not of the party']), ...purse, ...traits]
}

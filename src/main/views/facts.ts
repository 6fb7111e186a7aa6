import { CONDITIONS } from '@shared/conditions'
import { effectWords, isInPlay } from '@shared/effects'
import type { Game } from '@shared/game'
import type { Effect, Item, Trait } from '@shared/model'
import { formatNumber, listed, signed } from '@shared/words'
import { bulkOf } from '../rules/bulk'
import { cumbersomeOf, encumbranceEach } from '../rules/effects'
import { shownStatistics } from '../rules/statistics'

export interface Stat {
  label: string
  value: string
}

export const stat = (label: string, value: string | number | undefined | false): Stat[] =>
  value === undefined || value === false
    ? []
    : [{ label, value: typeof value === 'number' ? formatNumber(value) : value }]

export const CLASS_WORDS = { P: 'pocket', J: 'jacket', L: 'long coat', N: 'cannot be hidden' }

/** How heavy and large one of an item is, under the rules in play. */
export function sizeStats(game: Game, item: Item, traits?: readonly Trait[]): Stat[] {
  const byEncumbrance = game.measure === 'encumbrance'
  return [
    ...stat('Encumbrance', byEncumbrance && (item.encumbrance === null ? '?' : encumbranceEach(item, traits))),
    ...stat('Weight', !byEncumbrance && item.weight !== undefined && `${formatNumber(item.weight)} kg`),
    ...stat('Bulk', game.hiding === 'bulk' && bulkOf(item)),
    ...stat('Fits', game.hiding === 'class' && item.weapon && CLASS_WORDS[item.weapon.class]),
  ]
}

/** The game's own figures as they now stand. */
export function gameStats(game: Game, item: Item, traits?: readonly Trait[]): Stat[] {
  const cumbersome = game.measure === 'encumbrance' ? cumbersomeOf(item, traits).total : undefined
  return shownStatistics(item, cumbersome).map(({ label, value }) => ({ label, value }))
}

/** Says how damaged a thing is and, with narrative dice, what that does. */
export function conditionWords(game: Game, { condition }: Item): string | undefined {
  if (!condition) return undefined
  const { name, penalty } = CONDITIONS[condition]
  return game.search === 'narrative' ? `${name}: ${penalty}` : name
}

const permitWords = ({ tags, forged }: NonNullable<Item['permit']>) =>
  `${forged ? `Forged permit, rating ${forged},` : 'Permit'} for ${listed(tags) || 'nothing'}`

/** What an item does, in sentences. */
export function effectLines(game: Game, item: Item): string[] {
  const source = item.attachesTo === 'character' ? 'trait' : 'item'
  const bonus =
    item.thresholdBonus && game.measure === 'encumbrance'
      ? [`While worn: Threshold ${signed(item.thresholdBonus)}`]
      : []
  // Beside the figure itself, a bare "Encumbrance −6" would read as still to be taken off.
  const isCounted = ({ target, off }: Effect) =>
    !off && !item.attachesTo && ['encumbrance', 'cumbersome', 'bulk'].includes(target)
  const lines = item.effects
    .filter((effect) => isInPlay(game, effect))
    .map((effect) => `${isCounted(effect) ? 'Includes ' : ''}${effectWords(effect, source)}`)
  return [...bonus, ...lines, ...(item.permit ? [permitWords(item.permit)] : [])]
}

export function traitName({ name, ranks, gmOnly, face }: Trait): string {
  const secret = gmOnly ? ' (GM only)' : face ? ` (passes for “${face.name}”)` : ''
  return (ranks === 1 ? name : `${name} ${ranks}`) + secret
}

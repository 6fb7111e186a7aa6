// Without Encumbrance no rule uses a load, so a character's headline is what shows on them and what is hidden.
import type { NamedFigure } from '@shared/board'
import { figureOf } from '@shared/figure'
import type { Game } from '@shared/game'
import type { Character, Gate } from '@shared/model'
import { counted } from '@shared/words'
import { travellerOf, type PieceOfGear } from '../rules/checkpoint/travellers'
import { isThing } from '../rules/totals'

const LOOK_FOR_WEAPONS: Gate = { bans: ['weapon'], travellers: [], stages: [] }

export function whatShows(game: Game, characters: readonly Character[]): { words: string; figures: NamedFigure[] } {
  const pieces = characters.flatMap((one) => travellerOf({ game, holders: [one] }, LOOK_FOR_WEAPONS, one).pieces)
  const figure = (name: string, counts: (piece: PieceOfGear) => boolean) => ({
    name,
    ...figureOf(
      pieces
        .filter((piece) => isThing(piece.item) && counts(piece))
        .map(({ item, whyInView, hiddenIn }) => ({
          label: item.name,
          value: item.quantity,
          reason: whyInView ?? hiddenIn?.name,
        })),
    ),
  })
  const showing = figure('Weapons that show', ({ find, position }) => find.contraband && position === 'inView')
  const hidden = figure('Things hidden', ({ position }) => position === 'hidden')
  const shows =
    showing.total === 0
      ? 'No weapon shows'
      : `${counted(showing.total, 'weapon')} show${showing.total === 1 ? 's' : ''}`
  // An audience that sees only what is in sight must not be told that nothing is hidden.
  if (characters.some(({ inSightOnly }) => inSightOnly)) return { words: shows, figures: [showing] }
  return {
    words: hidden.total > 0 ? `${shows} · ${counted(hidden.total, 'thing')} hidden` : shows,
    figures: [showing, hidden],
  }
}

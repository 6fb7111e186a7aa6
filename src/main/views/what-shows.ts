// Without Encumbrance no rule uses a load, so a character's headline is what shows on them and what is hidden.
import type { NamedFigure } from '@shared/board'
import { figureOf } from '@shared/figure'
import type { Game } from '@shared/game'
import type { Character, Gate } from '@shared/model'
import { counted, listed } from '@shared/words'
import { kindOf } from '../rules/gear-kind'
import { travellerOf, type PieceOfGear } from '../rules/checkpoint/travellers'
import { isThing } from '../rules/totals'

/** A weapon shows whether or not it is legal. */
const LOOK_FOR_WEAPONS: Gate = { bans: ['weapon'], ignoresPermits: true, travellers: [], stages: [] }

export function whatShows(game: Game, characters: readonly Character[]): { words: string; figures: NamedFigure[] } {
  const travellers = characters.map((one) => travellerOf({ game, holders: [one] }, LOOK_FOR_WEAPONS, one))
  const pieces = travellers.flatMap((one) => one.pieces)
  const figure = (name: string, counts: (piece: PieceOfGear) => boolean) => ({
    name,
    ...figureOf(
      pieces
        .filter((piece) => isThing(piece.item) && counts(piece))
        .map(({ item, whyInView, hiddenIn }) => ({
          label: item.name,
          // A hundred bullets are one thing to hide.
          value: kindOf(item) === 'ammunition' ? 1 : item.quantity,
          reason: whyInView ?? hiddenIn?.name,
        })),
    ),
  })
  const showing = figure('Weapons that show', ({ find, position }) => find.contraband && position === 'inView')
  const hidden = figure('Things hidden', ({ position }) => position === 'hidden')
  // A place that a weapon sticks out of is counted as that weapon.
  const stuckOutOf = new Set(
    pieces.flatMap(({ find, position, around }) => (find.contraband && position === 'inView' ? around : [])),
  )
  const bulging = travellers
    .flatMap(({ places }) => places)
    .filter(({ place, concealed, pocketSized }) => !concealed && !pocketSized && !stuckOutOf.has(place))
  const bulges = {
    name: 'Bulges that show',
    ...figureOf(bulging.map(({ place }) => ({ label: place.name, value: 1 }))),
  }
  const seen = [
    ...(showing.total > 0 ? [counted(showing.total, 'weapon')] : []),
    ...(bulges.total > 0 ? [counted(bulges.total, 'bulge')] : []),
  ]
  const shows =
    seen.length === 0 ? 'No weapon shows' : `${listed(seen)} show${showing.total + bulges.total === 1 ? 's' : ''}`
  const inSight = bulges.total > 0 ? [showing, bulges] : [showing]
  // An audience that sees only what is in sight must not be told that nothing is hidden.
  if (characters.some(({ inSightOnly }) => inSightOnly)) return { words: shows, figures: inSight }
  return {
    words: hidden.total > 0 ? `${shows} · ${counted(hidden.total, 'thing')} hidden` : shows,
    figures: [...inSight, hidden],
  }
}

import type { PartyView } from '@shared/board'
import type { Scene } from '@shared/model'
import { formatNumber } from '@shared/words'
import { membersOf, partyTotalOf } from '../rules/encumbrance'
import { isPresent } from '../rules/ownership'
import { isCharacter } from '../rules/tree'
import { unknownsIn } from '../rules/unknowns'
import { whatShows } from './what-shows'

/** The scene must have the whole party in it. */
export function partyView({ game, holders }: Scene): PartyView {
  const present = holders.filter(isCharacter).filter(isPresent)
  if (game.measure === 'weight') {
    const { words, figures } = whatShows(game, present)
    return { total: words, figures, encumbered: 0 }
  }
  const members = membersOf(game, holders)
  const { load, limit } = partyTotalOf(members)
  const inSight = members.some(({ inSightOnly }) => inSightOnly) ? ' in sight' : ''
  const least = present.some((one) => unknownsIn(game, one).length > 0) ? 'at least ' : ''
  return {
    total: `Party carries ${least}${formatNumber(load.total)} of ${formatNumber(limit.total)}${inSight}`,
    figures: [
      { name: 'Loads', ...load },
      { name: 'Thresholds', ...limit },
    ],
    encumbered: members.filter((member) => member.load > member.limit + (member.inSightOnly?.unseenRelief ?? 0)).length,
  }
}

import type { PartyView } from '@shared/board'
import type { Scene } from '@shared/model'
import { formatNumber } from '@shared/words'
import { membersOf, partyTotalOf } from '../rules/encumbrance'

/** The scene must have the whole party in it. */
export function partyView({ game, holders }: Scene): PartyView {
  const members = membersOf(game, holders)
  const { load, limit } = partyTotalOf(members)
  const inSight = members.some(({ inSightOnly }) => inSightOnly) ? ' in sight' : ''
  if (game.measure === 'weight')
    return {
      total: `${formatNumber(load.total)} kg${inSight}`,
      figures: [{ name: 'Weight in kg', ...load }],
      encumbered: 0,
    }
  return {
    total: `${formatNumber(load.total)} of ${formatNumber(limit.total)}${inSight}`,
    figures: [
      { name: 'Loads', ...load },
      { name: 'Thresholds', ...limit },
    ],
    encumbered: members.filter((member) => member.load > member.limit + (member.inSightOnly?.unseenRelief ?? 0)).length,
  }
}

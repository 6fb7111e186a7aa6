// What the phone page and the chat text both say.
import { formatMoney, stackName } from '@shared/words'
import type { GearRow, HolderSheet } from '../holder-sheet'
import type { Packet } from '../packet'

export const whenOf = ({ campaign, session }: Packet): string => `${campaign}, game session ${session}`

export const loadOf = ({ main }: HolderSheet): string => `${main.measure === 'weight' ? 'Weight' : 'Load'} ${main.fill}`

export const penaltyOf = ({ main: { verdict } }: HolderSheet): string =>
  [verdict?.text, verdict?.meaning].filter(Boolean).join(', ')

export const factsOf = ({ facts, purse }: HolderSheet, { currency }: Packet): string =>
  [...facts, ...(purse === undefined ? [] : [`${formatMoney(purse)} ${currency}`])].join(' · ')

export const nameOfRow = ({ name, quantity }: GearRow): string => stackName(name, quantity)

export const remarksOn = ({ marks, details, charges }: GearRow): string =>
  [...marks, ...(charges ? [`${charges.left} of ${charges.max} ${charges.unit || 'charges'}`] : []), ...details].join(
    ' · ',
  )

export const figureOfRow = ({ load }: GearRow, { game }: Packet): string =>
  game.measure === 'encumbrance' ? (load === '0' ? '' : `Enc ${load}`) : load === '?' ? '' : `${load} kg`

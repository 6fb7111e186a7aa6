// What the phone page and the chat text both say.
import type { Looks } from '@shared/board'
import { WRITE_DOWN } from '@shared/catch-up'
import { formatNumber, moneyWords, stackName } from '@shared/words'
import { remarksOn, words, type GearBox, type GearRow } from '../gear-boxes'
import type { HolderSheet } from '../holder-sheet'
import type { Packet } from '../packet'

export interface Entry extends Partial<Looks> {
  name: string
  remarks: string
  figure?: string
  description?: string
}

export const whenOf = ({ campaign, session }: Packet): string => `${campaign}, game session ${session}`

export const loadOf = ({ main }: HolderSheet): string => main.showing ?? `Load ${main.fill}`

export const penaltyOf = ({ main: { verdict } }: HolderSheet): string =>
  words(verdict?.text, verdict?.meaning).join(', ')

export const factsOf = ({ facts, purse }: HolderSheet, { currency }: Packet): string =>
  words(...facts, purse !== undefined && moneyWords(purse, currency)).join(' · ')

const loadWords = (load: GearRow['load']) =>
  load === null ? 'Enc unknown' : load ? `Enc ${formatNumber(load)}` : undefined

function entryOf(row: GearRow): Entry {
  const { name, quantity, charges, bulk, icon, picture, description } = row
  const left = charges && `${charges.left} of ${charges.max} ${charges.unit || 'charges'}`
  const remarks = words(...row.warnings, left, ...remarksOn(row), !!bulk && `Bulk ${formatNumber(bulk)}`).join(' · ')
  return { name: stackName(name, quantity), remarks, figure: loadWords(row.load), icon, picture, description }
}

const sectionOf = ({ heading, aside, footer, own, load, rows, extras }: GearBox) => ({
  heading,
  aside: words(own && entryOf(own).remarks, loadWords(load), aside, footer).join(' · '),
  entries: [
    ...rows.map(entryOf),
    ...extras.map(({ label, load }): Entry => ({ name: label, remarks: '', figure: loadWords(load) })),
  ],
  isKept: own !== undefined,
})

export const sectionsOf = (sheet: HolderSheet): { heading: string; aside: string; entries: Entry[] }[] =>
  [
    { heading: WRITE_DOWN, aside: '', entries: (sheet.toWrite?.lines ?? []).map((name) => ({ name, remarks: '' })) },
    { heading: 'Traits', aside: '', entries: sheet.modifiers.map(({ name, does }) => ({ name, remarks: does })) },
    { heading: 'Weapons', aside: '', entries: sheet.weapons.map(entryOf) },
    ...[...sheet.boxes, ...sheet.elsewhere].map(sectionOf),
  ].filter((section) => section.entries.length > 0 || ('isKept' in section && section.isKept))

// Decides how a sheet's boxes lie on the page, from rough heights in millimetres.
import type { GearBox, GearRow, HolderSheet } from '@main/contract'

/** A Letter page is the shorter, and has 253 mm between its margins. */
const PAGE = 246
const [HEADING, ROW, FURTHER_LINE, WEAPON, GAP, LEAST_NOTES] = [42, 6.6, 3.4, 11.5, 3, 26]
const LETTERS = { row: 44, weapon: 52, page: 135 }

const lettersIn = ({ warnings, details, stats, notes = '' }: GearRow) =>
  [...warnings, ...details, ...stats.map(({ label, value }) => label + value), notes].join(' · ').length
const furtherLines = (letters: number, perLine: number) => FURTHER_LINE * Math.floor(letters / perLine)

function heightOf({ rows, extras, footer, own, heading }: GearBox): number {
  const rowHeights = rows.map((row) => ROW + furtherLines(row.name.length + 0.8 * lettersIn(row), LETTERS.row))
  const frame = ROW + GAP + (own ? furtherLines(heading.length + lettersIn(own), LETTERS.row) : 0)
  const foot = footer ? ROW + furtherLines(footer.length, 1.4 * LETTERS.row) : 0
  return rowHeights.reduce((sum, height) => sum + height, frame + foot + ROW * extras.length)
}

/** Two columns of about one height. `spare` is what is left of the page, and is negative if the boxes overrun it. */
export function columnsOf(sheet: HolderSheet) {
  const columns = [0, 1].map(() => ({ boxes: [] as GearBox[], height: 0 }))
  for (const box of [...sheet.boxes, ...sheet.elsewhere]) {
    const shorter = columns.reduce((least, column) => (column.height < least.height ? column : least))
    shorter.boxes.push(box)
    shorter.height += heightOf(box)
  }
  const prose = [sheet.notes, ...sheet.modifiers.map(({ name, does }) => name + does)].join(' · ').length
  const weapons = sheet.weapons.reduce(
    (sum, row) => sum + WEAPON + furtherLines(0.6 * lettersIn(row), LETTERS.weapon),
    ROW + GAP,
  )
  const taken =
    HEADING + 1.3 * furtherLines(prose + LETTERS.page - 1, LETTERS.page) + (sheet.weapons.length > 0 ? weapons : 0)
  const toWrite = (sheet.toWrite?.lines ?? []).map(({ length }) => ROW + furtherLines(length, LETTERS.row))
  const notes = Math.max(
    LEAST_NOTES,
    toWrite.reduce((sum, height) => sum + height, ROW + GAP),
  )
  return {
    columns: columns.map(({ boxes }) => boxes).filter((boxes) => boxes.length > 0),
    spare: PAGE - taken - notes - Math.max(...columns.map(({ height }) => height)),
  }
}

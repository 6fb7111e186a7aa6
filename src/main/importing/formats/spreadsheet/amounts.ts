// Reads the counts and the money that an inventory writes among its names.
import { fromHundredths, toHundredths } from '@shared/hundredths'
import { LIMITS } from '@shared/limits'
import { readListedName } from '../../../catching-up/grammar/things'
import { isBlank, numberFrom } from '../../reading/values'
import { coinsIn, isMoney } from './coins'
import type { Layout } from './layout'
import type { SheetRow } from './rows'
import type { Table } from './table'

export const hasCount = ({ fields }: SheetRow): boolean =>
  readListedName(fields.name.slice(0, LIMITS.name)) !== undefined

/** Takes the count out of "Grenade x3" and "2x Rope", unless a column says otherwise. */
export function takeCount({ fields, notices }: SheetRow): void {
  const written = fields.name.slice(0, LIMITS.name)
  const listed = readListedName(written)
  const { name, quantity } = listed && 'name' in listed ? listed : {}
  if (name && (fields.quantity ?? quantity) === quantity) Object.assign(fields, { name, quantity })
  else if (name || (fields.quantity === undefined && /^\d+ \D|\(\d+\)$| X\d+$/.test(written)))
    notices.push('Its name holds a number, which was not taken for its quantity.')
}

/** How much a row of money is: "Credits" with a quantity or a value, "1,500 credits", "Credits: 1500". */
export function moneyIn({ fields, notices }: SheetRow, currency?: string): number | undefined {
  const written = fields.name.slice(0, LIMITS.name)
  const turned = written.replace(/^(\p{L}[\p{L} ]*?)[\s:(]+(\d[\d.,' ]*)\)?$/u, '$2 $1')
  const { coin, amount: named } = coinsIn(turned) ?? { coin: written }
  if (!isMoney(coin, currency)) return undefined
  const { quantity, price } = fields
  // Beside a count of coins, a value is that of one of them, or of them all.
  const amount = numberFrom(named, 'The amount', notices) ?? ((quantity ?? 1) === 1 ? (price ?? quantity) : quantity)
  return amount !== undefined && amount >= 0 && amount <= LIMITS.money
    ? fromHundredths(toHundredths(amount))
    : undefined
}

export const isMoneyRow = (row: SheetRow, currency?: string): boolean =>
  moneyIn({ ...row, notices: [] }, currency) !== undefined

/** A player often writes their money above the table, as "Cash, 850eb". */
export function moneyAbove({ place: file, rows }: Table, layout: Layout): SheetRow[] {
  return rows.slice(0, Math.max(0, layout.headerRow - 1)).flatMap((cells, index) => {
    const place = `${file}, row ${index + 1}`
    const filled = cells.filter((cell) => !isBlank(cell))
    const written = (/^\d/.test(String(filled[0])) ? filled.toReversed() : filled).join(' ')
    const [, word, sum = ''] = /^(\D+?):? (\d.*)$/.exec(written.slice(0, LIMITS.name)) ?? []
    const row = { place, fields: { name: `${word}: ${coinsIn(sum)?.amount ?? sum}` }, hints: {}, notices: [] }
    return isMoneyRow(row, layout.currency) ? row : []
  })
}

import { fromHundredths } from '@shared/hundredths'
import type { LedgerLine } from '@shared/model'
import { newId } from '@shared/model/fields'
import type { Reader } from './reader'
import type { Row, Write } from './tables'

export type WhyPaid = Pick<LedgerLine, 'words' | 'isStated'>

/** A line for each purse that these writes change, so that no operation can move money unrecorded. */
export function ledgerWrites(
  read: Reader,
  writes: readonly Write[],
  session: string,
  whyPaid: (purse: string | undefined) => WhyPaid,
): Write[] {
  const lines = writes.flatMap(({ table, id, row }): LedgerLine | [] => {
    if (table !== 'campaign' && table !== 'holders') return []
    const change = ((row as Row<typeof table> | null)?.purse ?? 0) - (read.rows.one(table, id)?.purse ?? 0)
    const purse = table === 'holders' ? id : undefined
    return change === 0 ? [] : { id: newId(), purse, amount: fromHundredths(change), session, ...whyPaid(purse) }
  })
  const last = lines.length > 0 ? (read.rows.last('ledger')?.position ?? 0) : 0
  return lines.map((line, at) => ({
    table: 'ledger',
    id: line.id,
    row: { id: line.id, position: last + at + 1, body: JSON.stringify(line) },
  }))
}

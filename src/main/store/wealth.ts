import { figureOf, type Figure } from '@shared/figure'
import { fromHundredths } from '@shared/hundredths'
import type { Debt } from '@shared/model'
import { isPresent } from '../rules/ownership'
import type { Reader } from './reader'

/** The party's money: its purses, and what is owed between them and outsiders. `members` are ids. */
export function wealthOf(read: Reader, members: readonly string[], debts: readonly Debt[]): Figure {
  const rows = members.flatMap((id) => read.rows.one('holders', id) ?? [])
  const isOurs = (purse: string | undefined) => purse === undefined || members.includes(purse)
  const owing = debts.flatMap(({ purse, other, amount }) => {
    const sides = Number(typeof other !== 'string' && isOurs(other.purse)) - Number(isOurs(purse))
    const name =
      typeof other === 'string'
        ? other
        : (read.holderRow((isOurs(purse) ? other.purse : purse) ?? '')?.name ?? 'someone')
    return sides === 0 ? [] : { label: `${sides * amount < 0 ? 'Owed to' : 'Owed by'} ${name}`, value: sides * amount }
  })
  return figureOf([
    { label: 'The party’s purse', value: read.settings().purse },
    ...rows.map(({ name, purse }) => ({ label: name, value: fromHundredths(purse) })),
    ...owing,
  ])
}

export const presentWealth = (read: Reader): Figure =>
  wealthOf(
    read,
    read.roster().flatMap((entry) => (isPresent(entry) ? entry.id : [])),
    read.list('debts'),
  )

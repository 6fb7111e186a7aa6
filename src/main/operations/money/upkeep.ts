import { upkeepSchema, type Holder, type Item } from '@shared/model'
import { idRef, newId, whole } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { counted, folded, formatNumber, listed, singular, stackName } from '@shared/words'
import { z } from 'zod'
import { sumOf } from '../../rules/trade'
import { isCharacter, walkPresent } from '../../rules/tree'
import { isKnown } from '../../secrecy/sight'
import { useUnits } from '../../actions/gear'
import { coins, OUTSIDE, pay, purseOf } from '../../actions/purses'
import { Workspace } from '../../store/workspace'
import { change, query } from '../define'
import { worded } from '../wording'

const periodSchema = z.strictObject({ days: whole(0, 10_000), sessions: whole(0, 100) })

export const saveUpkeep = change(upkeepSchema, (work, upkeep) => {
  purseOf(work, upkeep.purse)
  work.put('upkeep', upkeep)
  return worded('Set', 'Set', `the upkeep ${upkeep.name}`)
})

export const deleteUpkeep = change(z.strictObject({ id: idRef }), (work, { id }) => {
  work.remove('upkeep', id)
  return worded('Delete', 'Deleted', `the upkeep ${work.read.get('upkeep', id).name}`)
})

/** Uses up to `wanted` of the gear of that name that the players know of, and returns how many there were. */
function consume(work: Workspace, holders: readonly Holder[], name: string, wanted: number): number {
  const isIt = (item: Item) => [name, singular(name)].some((one) => folded(one) === folded(item.name))
  let used = 0
  for (const { items } of holders) {
    walkPresent(items, (item, around) => {
      const quantity = Math.min(item.quantity, wanted - used)
      if (
        quantity === 0 ||
        item.container ||
        item.face ||
        item.job ||
        !isIt(item) ||
        [item, ...around].some(({ gmOnly }) => gmOnly)
      )
        return
      useUnits(work, item.id, quantity)
      used += quantity
    })
  }
  return used
}

/** Each uses their own supplies first, then the holds', then the others'. Money that is lacking becomes a debt. */
function spend(work: Workspace, { days, sessions }: z.output<typeof periodSchema>) {
  const suppliers = work.read.roster().filter(({ party, ours, kind }) => party || (ours && kind === 'vehicle'))
  const holders = suppliers.map(({ id }) => work.holder(id)).filter(isKnown)
  const members = holders.filter(isCharacter)
  return work.read.list('upkeep').map((upkeep) => {
    const { name, kind, each, purse } = upkeep
    const share = sumOf([upkeep.amount * (upkeep.every === 'day' ? days : sessions)])
    const whole = sumOf([share * (each ? members.length : 1)])
    if (kind === 'money') {
      const spent = Math.min(whole, purseOf(work, purse))
      const short = sumOf([whole, -spent])
      pay(work, purse, OUTSIDE, spent)
      if (short > 0) work.put('debts', { id: newId(), purse, other: name, amount: short, reason: 'unpaid upkeep' })
      return { ...upkeep, due: whole, spent, short }
    }
    const due = Math.ceil(whole)
    const own = each ? members.reduce((sum, member) => sum + consume(work, [member], name, Math.floor(share)), 0) : 0
    const spent = own + consume(work, [...holders.filter((one) => !isCharacter(one)), ...members], name, due - own)
    return { ...upkeep, due, spent, short: due - spent }
  })
}

export const previewUpkeep = query(periodSchema, (read, period) => spend(new Workspace(read), period))

export const spendUpkeep = change(periodSchema, (work, period) => {
  const lines = spend(work, period).filter(({ due }) => due > 0)
  if (lines.length === 0) throw new Refusal('Nothing falls due in that time.')
  const parts = lines.map(
    ({ name, kind, spent, short }) =>
      (kind === 'money' ? `${coins(work, spent)} on ${name}` : stackName(name, spent)) +
      (short ? ` (${formatNumber(short)} short)` : ''),
  )
  const time = listed([
    ...(period.days ? [counted(period.days, 'day')] : []),
    ...(period.sessions ? [counted(period.sessions, 'game session')] : []),
  ])
  return { label: 'Spend the upkeep', sentence: `Upkeep for ${time}: ${listed(parts.slice(0, 12))}.` }
})

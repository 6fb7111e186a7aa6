import type { Holder, Upkeep } from '@shared/model'
import { hash } from 'node:crypto'
import { counted, firstFew, formatMoney, formatNumber, listed, stackName } from '@shared/words'
import { isPresent } from '../rules/ownership'
import { isCalled, suppliesOn } from '../rules/supplies'
import { sumOf } from '../rules/trade'
import { isCharacter } from '../rules/tree'
import { isKnown } from '../secrecy/sight'
import type { Workspace } from '../store/workspace'
import { coins, noteWhyPaid, OUTSIDE, pay, purseOf, type PurseId } from './purses'
import { drawFrom } from './supplies'

export interface Period {
  days: number
  sessions: number
}

const DAYS_IN = { day: 1, week: 7, month: 30 }
const MOST_NAMED = 12

/** How many times an upkeep falls due in a period. Days that make no whole week or month are kept for the next. */
function timesDue(work: Workspace, upkeep: Upkeep, { days, sessions }: Period): number {
  if (upkeep.every === 'session') return sessions
  const passed = (upkeep.days ?? 0) + days
  const rest = passed % DAYS_IN[upkeep.every] || undefined
  if (rest !== upkeep.days) work.put('upkeep', { ...upkeep, days: rest })
  return Math.floor(passed / DAYS_IN[upkeep.every])
}

/** Money that is lacking becomes a debt. It returns what was paid. */
function payUpkeep(work: Workspace, { id: upkeepId, name }: Upkeep, purse: PurseId, due: number): number {
  const paid = Math.min(due, purseOf(work, purse))
  pay(work, purse, OUTSIDE, paid)
  if (paid > 0) noteWhyPaid(work, purse, `${name} (upkeep).`)
  if (paid === due) return paid
  // Arrears grow as one debt, and do not make a new one every week.
  const id = `arrears-${hash('sha1', JSON.stringify([upkeepId, purse]))}`
  const owed = work.read.find('debts', id)?.amount ?? 0
  work.put('debts', { id, purse, other: name, amount: sumOf([owed, due, -paid]), reason: 'unpaid upkeep' })
  return paid
}

function useSupply(work: Workspace, holders: readonly Holder[], name: string, wanted: number): number {
  let used = 0
  for (const holder of holders)
    if (used < wanted)
      used += drawFrom(
        work,
        suppliesOn(holder).filter((one) => isCalled(one, name)),
        wanted - used,
      ).amount
  return used
}

/** Settles all that falls due. Members use their own supplies first, then the holds', and then one another's. */
export function settleUpkeep(work: Workspace, period: Period) {
  const all = work.read.list('upkeep')
  const suppliers = work.read.roster().filter((entry) => isPresent(entry) || (entry.ours && entry.kind === 'vehicle'))
  const holders = (all.length > 0 ? suppliers : []).map(({ id }) => work.holder(id)).filter(isKnown)
  const members = holders.filter(isCharacter)
  return all.map((upkeep) => {
    const { name, kind, purse, ownPurses } = upkeep
    const each = upkeep.each || ownPurses
    const share = sumOf([upkeep.amount * timesDue(work, upkeep, period)])
    const whole = sumOf([share * (each ? members.length : 1)])
    if (kind === 'money') {
      const paid = ownPurses
        ? members.map(({ id }) => payUpkeep(work, upkeep, id, share))
        : [payUpkeep(work, upkeep, purse, whole)]
      return { ...upkeep, due: whole, spent: sumOf(paid), short: sumOf([whole, -sumOf(paid)]) }
    }
    const due = Math.ceil(whole)
    const own = each ? members.reduce((sum, member) => sum + useSupply(work, [member], name, Math.floor(share)), 0) : 0
    const spent = own + useSupply(work, [...holders.filter((one) => !isCharacter(one)), ...members], name, due - own)
    return { ...upkeep, due, spent, short: due - spent }
  })
}

function spentWords(work: Workspace, { name, kind, spent, short }: ReturnType<typeof settleUpkeep>[number]): string {
  if (kind === 'money') return `${coins(work, spent)} on ${name}${short ? ` (${formatMoney(short)} left owing)` : ''}`
  return (spent > 0 ? stackName(name, spent) : `no ${name}`) + (short ? ` (${formatNumber(short)} short)` : '')
}

/** Settles the upkeep on a workspace that is thrown away, and words each line as the log would. */
export const upkeepPreview = (work: Workspace, period: Period) =>
  settleUpkeep(work, period).map((line) => ({ ...line, words: spentWords(work, line) }))

/** Words what a settlement spent, for the log. It is empty if nothing fell due. */
export function upkeepWords(work: Workspace, { days }: Period, lines: ReturnType<typeof settleUpkeep>): string {
  const parts = lines.filter(({ due }) => due > 0).map((line) => spentWords(work, line))
  return parts.length > 0
    ? `Upkeep${days ? ` for ${counted(days, 'day')}` : ''}: ${listed(firstFew(parts, MOST_NAMED))}.`
    : ''
}

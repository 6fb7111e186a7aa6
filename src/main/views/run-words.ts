import type { Check, Find, Run, RunEvent, Stage, Turn, RollModifiers } from '@shared/model'
import { stageTitle } from '@shared/stages'
import { counted, formatMoney, formatNumber, listed, signed, stackName } from '@shared/words'
import { passagesOf, standingOf } from '../rules/checkpoint/passage'
import { isRevealed, isDecided, isTalk, revealedIn } from '../rules/checkpoint/rolls'

const MOST_NAMED = 8

export function namesOf(things: readonly (Pick<Find, 'name'> & Partial<Find>)[]): string {
  const names = things.slice(0, MOST_NAMED).map(({ name, quantity = 1 }) => stackName(name, quantity))
  return listed(things.length > MOST_NAMED ? [...names, `${things.length - MOST_NAMED} more`] : names)
}

function talkWords(check: Check): string[] {
  const works = check.targets[0] && isRevealed(check, check.targets[0])
  return works === undefined ? [] : [works ? 'The guard is satisfied.' : 'The guard is not having it.']
}

function searchWords(kind: Stage['kind'] | undefined, checks: Check[]): string[] {
  if (kind === 'talk' || !checks.every(isDecided)) return []
  const revealed = revealedIn(checks)
  if (kind === 'detector') return [revealed.length > 0 ? 'The alarm sounds.' : 'No alarm.']
  const verb = kind === 'scanner' ? 'Recognises' : kind === 'look' ? 'Sees' : 'Finds'
  const finds = revealed.flatMap((target) => target.finds)
  const [contraband, legal] = [finds.filter((find) => find.contraband), finds.filter((find) => !find.contraband)]
  const bulges = revealed.filter((target) => target.flags).map(({ label }) => label)
  const learnt = [
    contraband.length > 0 && `${verb} contraband: ${namesOf(contraband)}.`,
    legal.length > 0 && `${verb} ${namesOf(legal)}: nothing banned.`,
    bulges.length > 0 && `Notices something hidden: ${listed(bulges)}.`,
  ].filter((sentence) => sentence !== false)
  return learnt.length > 0 ? learnt : [kind === 'look' ? 'Notices nothing.' : `${verb} nothing banned.`]
}

/** Says what the guard learns from a turn, and no more: an alarm names no item, and a bulge names only its place. */
export function guardLearns(stage: Stage | undefined, { applies, checks }: Pick<Turn, 'applies' | 'checks'>): string[] {
  const searches = checks.filter((check) => !isTalk(check))
  return [
    ...(applies ? searchWords(stage?.kind, searches) : ['Does not face this stage.']),
    ...checks.filter(isTalk).flatMap(talkWords),
  ]
}

export const EXIT_WORDS = { turnedBack: 'turned back', wavedThrough: 'waved through' }

export function summaryOf(run: Run): string {
  const fates = Map.groupBy(passagesOf(run).values(), (passage) => {
    const { verdict } = standingOf(passage)
    return verdict !== 'caught' && passage.exit ? EXIT_WORDS[passage.exit.kind] : verdict
  })
  const parts = ['caught', 'stopped', ...Object.values(EXIT_WORDS)].flatMap((fate) => {
    const who = fates.get(fate)
    return who ? `${namesOf(who)} ${fate}` : []
  })
  return parts.join('; ') || 'everyone clean'
}

export function modifierWords({
  boost,
  setback,
  upgrade,
  upgradeAgainst,
  hits,
  percent,
  chance,
  skip,
}: RollModifiers): string[] {
  return [
    skip && 'skipped',
    chance !== undefined && `set to ${formatNumber(chance)}%`,
    percent && `${signed(percent)}%`,
    hits && `${signed(hits)} ${Math.abs(hits) === 1 ? 'Hit' : 'Hits'}`,
    boost && `${signed(boost)} boost`,
    setback && `${signed(setback)} setback`,
    upgrade && counted(upgrade, 'upgrade'),
    upgradeAgainst && `${counted(upgradeAgainst, 'upgrade')} of the difficulty`,
  ].filter((words) => typeof words === 'string')
}

function whatHappened({ stages }: Run, event: RunEvent): string {
  const titleAt = (index?: number) => (stages[index ?? -1] ? stageTitle(stages[index ?? -1] as Stage) : 'Every stage')
  const forWhom = 'name' in event && event.name ? ` for ${event.name}` : ''
  switch (event.kind) {
    case 'change':
      return `${titleAt(event.stage)}${forWhom}: ${[...(event.figures ? ['new figures'] : []), ...modifierWords(event.twist)].join(', ')}`
    case 'addedStage':
      return `${titleAt(event.stage)} added${forWhom}`
    case 'changedBans':
      return 'The bans or permits changed'
    case 'joined':
      return `${event.name} joined the queue`
    case 'turnedBack':
      return `${event.name} turned back`
    case 'wavedThrough':
      return `${event.name} was waved through`
    case 'bribe':
      return `A bribe of ${formatMoney(event.amount)} for ${event.name}, paid by ${event.payer}`
  }
}

export const eventWords = (run: Run, event: RunEvent): string =>
  `${whatHappened(run, event)}${event.reason.trim() ? ` (${event.reason.trim()})` : ''}.`

import type { Backup } from '@shared/backups'

const DAY = 24 * 60 * 60 * 1000
const RECENT_KEPT = 6
/** Earlier releases made a backup before each discarded draft. */
const DAYS_FOR_A_DRAFT = 90

export const isKeptForGood = ({ reason }: Backup): boolean => reason !== 'automatic' && reason !== 'before-discard'

function periodOf(at: number, now: number): string {
  if (now - at < 7 * DAY) return `day ${Math.floor(at / DAY)}`
  if (now - at < 35 * DAY) return `week ${Math.floor(at / (7 * DAY))}`
  return `month ${new Date(at).toISOString().slice(0, 7)}`
}

/**
 * Automatic backups thin out to the latest few, then one a day for a week, one a week for five, and one a month.
 * Any dated in the future are left alone: the clock was wrong then, or is now.
 */
export function surplusBackups(newestFirst: readonly Backup[], now: number): Backup[] {
  const periods = new Set<string>()
  const automatic = newestFirst
    .filter(({ reason, at }) => reason === 'automatic' && at <= now)
    .filter(({ at }, index) => {
      const period = periodOf(at, now)
      const covered = periods.has(period)
      periods.add(period)
      return covered && index >= RECENT_KEPT
    })
  const drafts = newestFirst.filter(
    ({ reason, at }) => reason === 'before-discard' && now - at > DAYS_FOR_A_DRAFT * DAY,
  )
  return [...automatic, ...drafts]
}

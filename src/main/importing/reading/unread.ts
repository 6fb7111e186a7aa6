import { firstFew, listed } from '@shared/words'
import type { Notice } from './notices'

const MOST_NAMED = 8

/**
 * Names the parts of a file that hold something, and that a reader neither takes nor knows to be without gear, money
 * or figures.
 */
export function noticeUnread(filled: readonly string[], accountedFor: ReadonlySet<string>, notices: Notice[]): void {
  const unread = [...new Set(filled.filter((part) => !accountedFor.has(part.toLowerCase())))]
  const named = firstFew(
    unread.map((part) => `“${part.slice(0, 40)}”`),
    MOST_NAMED,
  )
  if (unread.length > 0) notices.push(`These parts of its file were not read: ${listed(named)}.`)
}

export const partsCalled = (...lines: string[]): ReadonlySet<string> =>
  new Set(lines.join(' ').toLowerCase().split(' '))

/** The keys of a JSON object under which anything is said. */
export const filledKeys = (json: object): string[] =>
  Object.entries(json).flatMap(([key, value]) =>
    value && (typeof value !== 'object' || Object.keys(value as object).length > 0) ? key : [],
  )

import type { CatchUpCard } from '@shared/catch-up'
import { counted, listed } from '@shared/words'

const DAY = 24 * 60 * 60 * 1000

const midnightBefore = (time: number) => new Date(time).setHours(0, 0, 0, 0)

/** "Ilsa.xml, saved yesterday" */
export function sourceWords({ source, savedAt }: Pick<CatchUpCard, 'source' | 'savedAt'>): string {
  if (savedAt === undefined) return source
  const days = Math.round((midnightBefore(savedAt) - midnightBefore(Date.now())) / DAY)
  return `${source}, saved ${new Intl.RelativeTimeFormat('en-GB', { numeric: 'auto' }).format(days, 'day')}`
}

/** "3 sheets and 1 message" */
export function cardWords(cards: readonly CatchUpCard[]): string {
  const kinds = Map.groupBy(cards, ({ text }) => (text === undefined ? 'sheet' : 'message'))
  return listed([...kinds].map(([kind, { length }]) => counted(length, kind)))
}

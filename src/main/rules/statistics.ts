// A game's own figures, such as Damage, with what attachments and wear have done to them.
import { figureOf, type Figure, type Line } from '@shared/figure'
import type { Item } from '@shared/model'
import { folded, formatNumber, signed } from '@shared/words'

export interface Statistic {
  label: string
  value: string
  /** The lines behind a number that something has changed. */
  figure?: Figure
}

/** These labels have a meaning of their own. Any other statistic is changed by those with the same label. */
const [QUALITIES, MODIFIERS, HARD_POINTS, POINTS_NEEDED, RANGE, CRIT] = [
  'qualities',
  'modifiers',
  'hard points',
  'hard points needed',
  'range',
  'crit',
]
const RANGES = ['Engaged', 'Short', 'Medium', 'Long', 'Extreme']

const keyOf = (label: string) =>
  folded(label)
    .trim()
    .replace('defense', 'defence')
    .replace(/^critical$/, CRIT)
const numberOf = (text: string) => Number(text.replace('−', '-').replace(/\s/g, ''))

/** A statistic that changes another says "+1", "−2" or "=6", or several of these. */
const CHANGES = /^(\s*[=+−-]\s?\d+)+\s*$/
/** The number at the end of "7", "+3" or "2d6+1". Dice alone have none. */
const LAST_NUMBER = /^(|.*d\d+(?=\s*[+−-]))\s*([+−-]?\s?\d+)$/i

interface Change {
  source: string
  sets: boolean
  amount: number
}

const changesIn = (source: string, value: string): Change[] =>
  CHANGES.test(value)
    ? (value.match(/[=+−-]\s?\d+/g) ?? []).map((part) => ({
        source,
        sets: part[0] === '=',
        amount: numberOf(part.replace('=', '')),
      }))
    : []

/** Splits a value into its number and a way to write another number in its place. */
function numberIn(key: string, value: string): { base: number; least: number; write: (total: number) => string } {
  const band = key === RANGE ? RANGES.findIndex((range) => folded(range) === folded(value)) : -1
  if (band >= 0) return { base: band, least: 0, write: (total) => RANGES[Math.min(total, RANGES.length - 1)] ?? value }
  const [, dice = value, digits] = LAST_NUMBER.exec(value.trim()) ?? []
  const base = digits === undefined ? 0 : numberOf(digits)
  if (dice) return { base, least: -Infinity, write: (total) => dice + (total === 0 ? '' : signed(total)) }
  const isBonus = /^[+−-]/.test(value.trim())
  return { base, least: isBonus ? -Infinity : key === CRIT ? 1 : 0, write: isBonus ? signed : formatNumber }
}

function changed(
  itemName: string,
  { label, value, lost }: Item['stats'][number],
  changes: readonly Change[],
): Statistic {
  if (changes.length === 0 && !lost) return { label, value }
  const setting = changes.findLast(({ sets }) => sets)
  const { base, least, write } = numberIn(keyOf(label), setting ? String(setting.amount) : value)
  const lines: Line[] = [
    { label: setting?.source ?? itemName, value: base, reason: write(base) === String(base) ? undefined : write(base) },
    ...changes.flatMap(({ source, sets, amount }) => (sets ? [] : { label: source, value: amount })),
    ...(lost ? [{ label: 'Stepped down', value: -lost }] : []),
  ]
  const short = Math.min(least, base) - figureOf(lines).total
  const figure = figureOf(short > 0 ? [...lines, { label: `At least ${write(least)}`, value: short }] : lines)
  return { label, value: write(figure.total), figure }
}

/** Ratings of one quality add up. "Pierce −1" lowers one, and "no Stun Setting" takes one away. */
function mergedQualities(lists: readonly string[]): Map<string, { name: string; rating?: number }> {
  const qualities = new Map<string, { name: string; rating?: number }>()
  for (const quality of lists.flatMap((list) => list.split(',')).map((one) => one.trim())) {
    const [, removed, name = '', rating] = /^(no )?(.*?)(?:\s+([+−-]?\d+))?$/is.exec(quality) ?? []
    const key = folded(name)
    const total = rating === undefined ? undefined : (qualities.get(key)?.rating ?? 0) + numberOf(rating)
    if ((removed && qualities.has(key)) || (total !== undefined && total <= 0)) qualities.delete(key)
    else if (removed ? lists[0]?.includes(quality) : name)
      qualities.set(key, {
        name: removed ? quality : (qualities.get(key)?.name ?? name),
        rating: total ?? qualities.get(key)?.rating,
      })
  }
  return qualities
}

const valuesOf = ({ stats }: Item, key: string) =>
  stats.flatMap(({ label, value }) => (keyOf(label) === key ? value : []))

/** The hard points that an item's attachments take, and those that it has. An item that states none has no limit. */
export function hardPointsOf(item: Item): { used: number; total: number } | undefined {
  const total = Number(statisticsOf(item).find(({ label }) => keyOf(label) === HARD_POINTS)?.value)
  const needs = item.attachments.flatMap((part) => valuesOf(part, POINTS_NEEDED))
  return Number.isNaN(total) ? undefined : { used: needs.reduce((sum, need) => sum + (Number(need) || 0), 0), total }
}

/** An item's statistics as they now stand. A loose attachment shows its own as they are written. */
export function statisticsOf(item: Item): Statistic[] {
  if (item.attachesTo) return item.stats.map(({ label, value }) => ({ label, value }))
  const own = new Map<string, Item['stats'][number]>()
  const changes = new Map<string, Change[]>()
  const repeats: Statistic[] = []
  for (const source of [item, ...item.attachments]) {
    for (const stat of source.stats) {
      const key = keyOf(stat.label)
      const more = changesIn(source.name, stat.value)
      if (source === item && !own.has(key) && !stat.value.trimStart().startsWith('=')) own.set(key, stat)
      else if (key === QUALITIES || more.length > 0) {
        if (!own.has(key)) own.set(key, { label: stat.label, value: key === QUALITIES ? '' : '0' })
        changes.set(key, [...(changes.get(key) ?? []), ...more])
      } else if (source === item) repeats.push({ label: stat.label, value: stat.value })
    }
  }
  const qualityWords = () =>
    [...mergedQualities([item, ...item.attachments].flatMap((source) => valuesOf(source, QUALITIES))).values()]
      .map(({ name, rating }) => (rating === undefined ? name : `${name} ${rating}`))
      .join(', ')
  const merged = [...own].map(([key, stat]) =>
    key === QUALITIES && changes.has(key)
      ? { label: stat.label, value: qualityWords() }
      : changed(item.name, stat, changes.get(key) ?? []),
  )
  return [...merged, ...repeats]
}

/** An import keeps a modifier that it has no name for by its key, such as "BYP 2", which tells a reader nothing. */
const BARE_KEY = /^\s*[A-Z][A-Z\d_]{2,}( -?\d+)?\s*$/

/** As `statisticsOf`, for showing: hard points say how many are used, and Cumbersome is said once, as it now stands. */
export function shownStatistics(item: Item, cumbersome: number | undefined): Statistic[] {
  const points = item.attachments.length > 0 ? hardPointsOf(item) : undefined
  const isCumbersomeSaid =
    cumbersome !== undefined &&
    (cumbersome + item.cumbersome > 0 || item.effects.some(({ target }) => target === 'cumbersome'))
  const stats = statisticsOf(item).flatMap((stat) => {
    const key = keyOf(stat.label)
    if (key === HARD_POINTS && points?.used) return { ...stat, value: `${points.used} of ${points.total} used` }
    if (key === HARD_POINTS && stat.value === '0') return []
    if (key !== QUALITIES && key !== MODIFIERS) return stat
    const isLeftOut = (part: string) =>
      key === MODIFIERS ? BARE_KEY.test(part) : isCumbersomeSaid && /^\s*cumbersome\b/i.test(part)
    const value = stat.value
      .split(',')
      .filter((part) => !isLeftOut(part))
      .join(',')
      .trim()
    return value ? { ...stat, value } : []
  })
  return cumbersome ? [...stats, { label: 'Cumbersome', value: String(cumbersome) }] : stats
}

import { isCertain, TIE } from './chance'

/** Writes a number with at most two decimals. Intl would cost each process 10 ms at start-up, and slows the planner. */
export function formatNumber(value: number): string {
  if (Number.isInteger(value) && value >= 0 && value < 1000) return String(value)
  return String(Number(value.toFixed(2)))
    .replace(/\d(?=(\d{3})+\b)/g, '$&,')
    .replace('-', '−')
}

/** Writes a sum of money as "12" or "12.50". */
export const formatMoney = (amount: number): string => formatNumber(amount).replace(/\.\d$/, '$&0')

/** Writes "12 credits" or "1 credit". A currency such as "eddies" or "eb" keeps its one form. */
export const moneyWords = (amount: number, currency: string): string =>
  `${formatMoney(amount)} ${amount === 1 ? currency.replace(/(?<=\p{L}{2})(?<!ie|s)s$/u, '') : currency}`

export const signed = (value: number, format = formatNumber): string => (value < 0 ? '' : '+') + format(value)

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${formatNumber(count)} ${count === 1 ? one : many}`

let lists: Intl.ListFormat | undefined

export const listed = (parts: readonly string[]): string => (lists ??= new Intl.ListFormat('en-GB')).format(parts)

/** Cuts a long list short, and counts the rest: "3 more" or, with a noun, "3 other things". A lone last one is named. */
export function firstFew(parts: readonly string[], most: number, noun?: string): string[] {
  const rest = parts.length - most
  if (rest <= 1) return [...parts]
  return [...parts.slice(0, most), noun ? counted(rest, `other ${noun}`) : `${formatNumber(rest)} more`]
}

export const stackName = (name: string, quantity: number): string =>
  quantity === 1 ? name : `${name} ×${formatNumber(quantity)}`

/** Never rounds a possibility to 0% or a doubt to 100%. */
export function percent(chance: number): string {
  if (chance > TIE && chance < 0.001) return '<0.1%'
  if (!isCertain(chance) && chance > 0.999) return '>99.9%'
  return `${Math.round(chance * 1000) / 10}%`
}

export const setbackDice = (count: number): string => counted(count, 'setback die', 'setback dice')

/** Puts text in lower case and drops its accents, for searching. */
export const folded = (text: string): string =>
  /^[ -~]*$/.test(text) ? text.toLowerCase() : text.normalize('NFD').toLowerCase().replace(/\p{M}/gu, '')

/** Drops a plural's ending, so that a search for the plural finds the singular. */
export const singular = (words: string): string =>
  words.length > 3 ? words.replace(/(?<=ch|sh|x|ss)es$|(?<!s)s$/i, '') : words

/** Words a statistic, such as "Damage 7" or "Range: Short". A value that names what it is of stands alone. */
export function statWords({ label, value }: { label: string; value: string }): string {
  if (!label || !value) return label + value
  if (!/^\p{L}{2}/u.test(value)) return `${label} ${value}`
  return folded(label) === 'qualities' || folded(value).includes(folded(label).slice(0, 5))
    ? value
    : `${label}: ${value}`
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1)

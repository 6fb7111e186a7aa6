import type { ItemFields } from '@shared/model'
import { readAs, type DecimalMark } from '@shared/numbers'
import { quoted, type ChargesLeft } from './parsed'
import type { Notice } from './notices'

const CURRENCY = String.raw`(?:[$€£¥₡]|credits?|creds?|cr|eb|ed|eur|usd|gbp)\.?`
const MONEY = new RegExp(`^(?:${CURRENCY}){1,2} ?| ?${CURRENCY}$`, 'gi')
const KILOGRAMS = new Map(
  Object.entries({
    kg: 1,
    kilo: 1,
    kilogram: 1,
    g: 0.001,
    gram: 0.001,
    lb: 0.45359237,
    pound: 0.45359237,
    oz: 0.028349523,
    ounce: 0.028349523,
  }),
)
const LONGEST_NUMBER = 40

export const kilogramsIn = (unit: string): number | undefined => KILOGRAMS.get(unit.toLowerCase().replace(/s$/, ''))

/** The values that a written number has with a decimal point and with a decimal comma, and its unit of weight. */
export function readingsOf(text: string): { '.'?: number; ','?: number; kilograms?: number } {
  if (text.length > LONGEST_NUMBER) return {}
  const plain = text
    .normalize('NFKC')
    .trim()
    .replace('−', '-')
    .replaceAll('’', "'")
    .replace(/^'/, '')
    .replace(MONEY, '')
  const [, digits = plain, unit = ''] = /^(.*\d) ?(kgs?|g|lbs?|oz)\.?$/i.exec(plain) ?? []
  return { '.': readAs(digits, '.'), ',': readAs(digits, ','), kilograms: kilogramsIn(unit) }
}

/** A name or category on one line, without control characters. */
export const oneLine = (text: string): string =>
  !/[^!-~ ]| {2}/.test(text)
    ? text.trim()
    : text
        .normalize('NFC')
        .replace(/[\s\p{Cc}]+/gu, ' ')
        .trim()

export const isBlank = (value: unknown): boolean =>
  value === undefined || value === null || (typeof value === 'string' && value.trim() === '')

export const unreadable = (label: string, value: unknown, expected: string): string =>
  `${label} ${quoted(value)} is not ${expected}, so it was left unset.`

export interface NumberStyle {
  /** The decimal mark that the file's other numbers show. */
  mark?: DecimalMark
  /** For a weight: the kilograms in the unit of a bare number. */
  kilograms?: number
}

/** A number as people write it. One that cannot be read, or can be read two ways, leaves a notice. */
export function numberFrom(value: unknown, label: string, notices: Notice[], style: NumberStyle = {}) {
  if (isBlank(value)) return undefined
  if (style.kilograms === undefined && typeof value === 'string' && /^\d{1,15}$/.test(value)) return Number(value)
  const inKilograms = (amount: number, unit = style.kilograms ?? 1) =>
    unit === 1 ? amount : Math.round(amount * unit * 1000) / 1000
  if (typeof value === 'number') return inKilograms(value)
  const text = typeof value === 'string' ? value.trim() : ''

  const isWeight = style.kilograms !== undefined
  const { '.': point, ',': comma, kilograms } = readingsOf(text)
  let amount = point ?? comma
  if (amount === undefined || (kilograms && !isWeight)) return void notices.push(unreadable(label, value, 'a number'))
  if (point !== undefined && comma !== undefined && point !== comma) {
    // Only a weight has three decimals, so 1,250 or 1.250 of anything else is taken for a thousand and more.
    amount = style.mark ? { '.': point, ',': comma }[style.mark] : (isWeight ? Math.min : Math.max)(point, comma)
    const isDoubtful = !style.mark && amount !== point
    if (isDoubtful) notices.push(`${label} ${quoted(text)} can be read in two ways, and was read as ${amount}.`)
  }
  return inKilograms(amount, kilograms)
}

const YES = /^(true|yes|y|x|1|r|\(r\)|on|✓|✔|sí|si|oui|ja|wahr|vrai|verdadero|restricted|worn|equipped)$/i
const NO = /^(false|no|n|0|off|[-–—]|non|nein|falsch|faux|falso)$/i

export function flagFrom(value: unknown, label: string, notices: Notice[]): boolean | undefined {
  if (isBlank(value)) return undefined
  const text = typeof value === 'object' ? '' : String(value).trim()
  if (YES.test(text)) return true
  return NO.test(text) ? false : void notices.push(unreadable(label, value, 'yes or no'))
}

/** A reader of one of a few values, each under any of its spellings. */
export function choiceOf<Value extends string>(spellings: Record<Value, string>, expected: string) {
  const values = new Map<string, Value>()
  for (const value of Object.keys(spellings) as Value[]) {
    for (const spelling of [value.toLowerCase(), ...spellings[value].split(' ')]) values.set(spelling, value)
  }
  return (value: unknown, label: string, notices: Notice[]): Value | undefined => {
    if (isBlank(value)) return undefined
    const spelling =
      typeof value === 'object'
        ? ''
        : String(value)
            .toLowerCase()
            .replace(/[\s'’_.-]/g, '')
    return (spelling && values.get(spelling)) || void notices.push(unreadable(label, value, expected))
  }
}

export const weaponClassFrom = choiceOf(
  {
    P: 'pocket concealpocket',
    J: 'jacket concealjacket',
    L: 'longcoat concealongcoat conceallongcoat',
    N: 'nohide concealnohide none notconcealable cantbehidden',
  },
  'one of P, J, L and N',
)

export const surgeryFrom = choiceOf(
  { N: 'negligible', M: 'minor', MA: 'major', CR: 'critical', CRx2: 'cr×2 cr2', gemini: 'geminiborg' },
  'one of N, M, MA, CR, CRx2 and Gemini',
)

const AVAILABILITY = new Map(Object.entries({ excellent: 1, common: 3, uncommon: 5, poor: 6, rare: 8 }))

/** The rarity that a word for how easily a thing is had stands for. */
export const rarityCalled = (word: string): number | undefined => AVAILABILITY.get(word.trim().toLowerCase())

/** An item's statistics from labelled values, less the blank ones. */
export function statsOf(values: Record<string, string | number | undefined>): ItemFields['stats'] {
  const stats: ItemFields['stats'] = []
  for (const label in values) {
    const value = values[label]
    if (!isBlank(value)) stats.push({ label, value: oneLine(String(value).slice(0, 1000)) })
  }
  return stats
}

/** A full load of shots, unless some are said to be spent. */
export const shotsOf = (max: number | undefined, left = max): ItemFields['charges'] =>
  max && left !== undefined && max > 0 ? { left: Math.max(0, Math.min(left, max)), max, unit: 'shots' } : undefined

/** Sets how many charges are left. The magazine keeps its size unless the sheet gives one, and loaded rounds follow. */
export function takeChargesLeft(item: Pick<ItemFields, 'charges' | 'metalRounds'>, { left, max }: ChargesLeft): void {
  const { charges } = item
  if (!charges) return
  if (item.metalRounds === charges.left) item.metalRounds = left
  item.charges = { ...charges, left, max: Math.max(left, max ?? charges.max) }
}

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0)

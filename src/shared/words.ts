const numbers = new Intl.NumberFormat('en', { maximumFractionDigits: 2 })
const lists = new Intl.ListFormat('en-GB')

/** Nearly every number is a small count, and Intl is slow enough to show in the planner's profile. */
export const formatNumber = (value: number): string =>
  Number.isInteger(value) && value >= 0 && value < 1000 ? String(value) : numbers.format(value).replace('-', '−')

export const signed = (value: number): string => (value < 0 ? '' : '+') + formatNumber(value)

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${formatNumber(count)} ${count === 1 ? one : many}`

export const listed = (parts: readonly string[]): string => lists.format(parts)

export const stackName = (name: string, quantity: number): string =>
  quantity === 1 ? name : `${name} ×${formatNumber(quantity)}`

/** Never rounds a possibility to 0% or a doubt to 100%. */
export function percent(chance: number): string {
  if (chance > 1e-12 && chance < 0.001) return '<0.1%'
  if (chance < 1 - 1e-12 && chance > 0.999) return '>99.9%'
  return `${Math.round(chance * 1000) / 10}%`
}

export const setbackDice = (count: number): string => counted(count, 'setback die', 'setback dice')

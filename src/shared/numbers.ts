export type DecimalMark = '.' | ','

const PATTERNS = {
  '.': /^[+-]?(?:\d+|[1-9]\d{0,2}(?:,\d{2,3})*,\d{3}|\d{1,3}(?:[ ']\d{3})+|(?=\.\d))(?:\.\d*)?(?:e[+-]?\d+)?$/i,
  ',': /^[+-]?(?:\d+|[1-9]\d{0,2}(?:\.\d{3})+|\d{1,3}(?:[ ']\d{3})+|(?=,\d))(?:,\d*)?(?:e[+-]?\d+)?$/i,
}

export function readAs(digits: string, mark: DecimalMark): number | undefined {
  const isGroupedWithExponent = /e/i.test(digits) && digits.includes(mark === '.' ? ',' : '.')
  if (!PATTERNS[mark].test(digits) || isGroupedWithExponent) return undefined
  return Number(digits.replace(mark === '.' ? /[, ']/g : /[. ']/g, '').replace(',', '.'))
}

/**
 * A number as the GM types it, with either decimal mark. Where 1,250 or 1.250 could be read both ways, only a figure
 * that can have three decimals is the smaller.
 */
export function typedNumber(text: string, decimals: number): number | undefined {
  const digits = text.normalize('NFKC').trim().replace('−', '-').replaceAll('’', "'")
  const readings = (['.', ','] as const).flatMap((mark) => readAs(digits, mark) ?? [])
  return readings.sort((one, other) => Math.abs(one) - Math.abs(other)).at(decimals > 2 ? 0 : -1)
}

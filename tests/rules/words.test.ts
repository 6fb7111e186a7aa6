import { formatNumber } from '@shared/words'
import { expect, test } from 'vitest'

test.each([
  [7, '7'],
  [1000, '1,000'],
  [0.1 + 0.2, '0.3'],
  [999.999, '1,000'],
  [-1234.5, '−1,234.5'],
  [-0.001, '0'],
  [999_999_999_999.99, '999,999,999,999.99'],
])('%d is written %s', (value, written) => expect(formatNumber(value)).toBe(written))

import { stackNames } from '@shared/plans'
import { firstFew, formatNumber, moneyWords } from '@shared/words'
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

test('one coin is singular, where the currency has a regular plural', () => {
  const ones = ['credits', 'gold pieces', 'eddies', 'eb', 'Rs'].map((currency) => moneyWords(1, currency))
  expect(ones).toEqual(['1 credit', '1 gold piece', '1 eddies', '1 eb', '1 Rs'])
  expect(moneyWords(1.5, 'credits')).toBe('1.50 credits')
})

test('a list is cut short only where that leaves out two or more', () => {
  expect(firstFew(['Ana', 'Bo', 'Cy'], 2)).toEqual(['Ana', 'Bo', 'Cy'])
  expect(firstFew(['Ana', 'Bo', 'Cy', 'Di'], 2)).toEqual(['Ana', 'Bo', '2 more'])
})

test('a hint names the stacks of one thing once', () => {
  const stacks = [
    ['Charge', 1],
    ['Keys', 1],
    ['Charge', 2],
  ].map(([name, quantity]) => ({ name, quantity }))
  expect(stackNames(stacks)).toBe('Charge ×3 and Keys')
})

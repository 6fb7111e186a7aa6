import { hardPointsOf, shownStatistics, statisticsOf } from '@main/rules/statistics'
import { itemSchema } from '@shared/model'
import { expect, test } from 'vitest'

const statsOf = (stats) => Object.entries(stats).map(([label, value]) => ({ label, value }))
const part = (stats, name = 'Module') => ({ name, attachesTo: 'item', stats: statsOf(stats) })
const gun = (stats, ...attachments) => itemSchema.parse({ name: 'Gun', stats: statsOf(stats), attachments })
const shown = (item, cumbersome) =>
  Object.fromEntries(shownStatistics(item, cumbersome).map(({ label, value }) => [label, value]))

test.each([
  ['Damage', '7', ['+1'], '8'],
  ['Damage', '+2', ['+1', '+1'], '+4'],
  ['Damage', '2d6+1', ['−1'], '2d6'],
  ['Damage', '2d6', ['+2'], '2d6+2'],
  ['Damage', '7', ['+1', '=6'], '7'],
  ['Crit', '2', ['-1', '-1'], '1'],
  ['Soak', '1', ['-3'], '0'],
  ['Range', 'Medium', ['+1'], 'Long'],
  ['Range', 'Extreme', ['+1'], 'Extreme'],
  ['Qualities', 'Pierce 1, Stun Setting', ['Pierce 2, Accurate 1'], 'Pierce 3, Stun Setting, Accurate 1'],
  ['Qualities', 'Inaccurate 1, Stun Setting', ['Inaccurate -1, no Stun Setting, Stun Damage'], 'Stun Damage'],
])('%s %s with %j is %s', (label, value, changes, expected) => {
  const parts = changes.map((change) => part({ [label]: change }))
  expect(shown(gun({ [label]: value }, ...parts))).toEqual({ [label]: expected })
})

test('a changed number has lines that add up to it', () => {
  const armour = gun({}, part({ Soak: '+1' }, 'Plating'))
  armour.stats = [{ label: 'Soak', value: '2', lost: 2 }]
  const [{ value, figure }] = statisticsOf(armour)
  expect([value, figure.total, figure.lines.map((line) => [line.label, line.value])]).toEqual([
    ...['1', 1],
    [
      ['Gun', 2],
      ['Plating', 1],
      ['Stepped down', -2],
    ],
  ])
})

test('Cumbersome is said once, as it stands', () => {
  const repeater = { ...gun({ Qualities: 'Auto-fire, Cumbersome 4' }), cumbersome: 4 }
  expect(shown(repeater, 3)).toEqual({ Qualities: 'Auto-fire', Cumbersome: '3' })
})

test('hard points count what is fitted, and an attachment’s own needs change nothing else', () => {
  const rifle = gun({ 'Hard points': '3' }, part({ 'Hard points needed': '2' }), part({ 'Hard points': '+1' }))
  expect([hardPointsOf(rifle), shown(rifle)]).toEqual([{ used: 2, total: 4 }, { 'Hard points': '2 of 4 used' }])
  expect(hardPointsOf(gun({}, part({ 'Hard points needed': '2' })))).toBeUndefined()
})

test('a loose sling leaves Cumbersome to its effect, and a modifier’s bare key is not shown', () => {
  const sling = itemSchema.parse({
    ...part({ Qualities: 'Cumbersome -1' }),
    effects: [{ target: 'cumbersome', amount: -1 }],
  })
  expect([shown(sling, 0), shown(sling, undefined)]).toEqual([{}, { Qualities: 'Cumbersome -1' }])
  expect(shown(gun({ Modifiers: 'SLEIGHTMIND 2, Quick Draw, BYP' }))).toEqual({ Modifiers: 'Quick Draw' })
  expect(shown(gun({ Modifiers: 'BYP' }))).toEqual({})
})

import { campaignIn } from '@main/campaign-json/holders'
import * as op from '@main/operations'
import { expect, test } from 'vitest'
import { openCampaign } from '../support/campaigns'
import { fieldsOf, gearOf, wealthOf, WITH_EVERYTHING } from '../support/party'

const wealth = ({ store }) => wealthOf(campaignIn(store.read))
const purse = ({ store }, id) => store.read.holderRow(id).purse / 100
const idOf = (context, holder, text) => op.matchingGear(context, { text, among: [holder] })[0].ids[0]
const reverseRest = (context, id) => op.reverseChange({ ...context, force: true }, { id })
const withAda = (items, fields = {}) =>
  openCampaign({
    characters: [
      { id: 'ada', name: 'Ada', purse: 500, items },
      { id: 'teo', name: 'Teo' },
    ],
    vehicles: [{ id: 'ship', name: 'Ship', capacity: 50 }],
    stashes: [
      {
        id: 'shop',
        name: 'Shop',
        shop: { buysAt: 50 },
        items: [
          { id: 'stim', name: 'Stim', quantity: 9, price: 25 },
          { id: 'bag', name: 'Bag', price: 40, container: {} },
        ],
      },
    ],
    ...fields,
  })

test('a scope goes back on one rifle of the six that it has been stacked with', () => {
  const context = withAda([
    { id: 'rifle', name: 'Rifle', attachments: [{ id: 'scope', name: 'Scope' }] },
    { id: 'plain', name: 'Rifle', quantity: 5 },
  ])
  const before = wealth(context)
  op.removeAttachment(context, { hostId: 'rifle', id: 'scope' })
  op.mergeStacks(context, { ids: ['rifle', 'plain'] })
  op.reverseChange(context, { id: 1 })
  expect([wealth(context), gearOf(context, 'ada')]).toEqual([before, ['Rifle ×5', 'Rifle ×1']])
})

test('looted troopers rejoin their group, or stand apart from one who has changed since', () => {
  const groups = ({ store }) => store.read.roster().flatMap(({ name, count }) => (name === 'Trooper' ? count : []))
  const context = openCampaign(WITH_EVERYTHING)
  const before = wealth(context)
  op.loot(context, { from: [{ id: 'squad', count: 5 }] })
  op.reverseChange(context, { id: 1 })
  expect([wealth(context), groups(context)]).toEqual([before, [6]])
  op.undo(context, null)
  op.giveMoney(context, { to: 'squad', amount: 100 })
  op.reverseChange(context, { id: 1 })
  expect([wealth(context), groups(context), purse(context, 'squad')]).toEqual([before, [1, 5], 110])
})

test('four gems that were sold come back to their seller, and not to the shop that has the fifth', () => {
  const context = withAda([{ id: 'gem', name: 'Gem', quantity: 5, price: 100 }])
  op.settleDeal(context, { lines: [{ id: 'gem', quantity: 4 }] })
  op.settleDeal(context, { shopId: 'shop', lines: [{ id: 'gem', quantity: 1 }] })
  op.reverseChange(context, { id: 1 })
  expect([gearOf(context, 'ada'), gearOf(context, 'shop').at(-1), purse(context, 'ada')]).toEqual([
    ['Gem ×4'],
    'Gem ×1',
    550,
  ])
})

test('of a purchase that is partly used and passed on, it says which, and refunds the rest at its own price', () => {
  const context = withAda([])
  const lines = [
    { id: 'stim', quantity: 5, to: 'ada', each: 20 },
    { id: 'bag', quantity: 1, to: 'ada' },
  ]
  op.settleDeal(context, { shopId: 'shop', lines })
  const stims = idOf(context, 'ada', 'stim')
  op.useUp(context, { id: stims })
  op.moveThings(context, { ids: [stims], quantity: 1, to: 'teo' })
  op.moveThings(context, { ids: [stims], quantity: 2, to: 'ship' })
  op.addItem(context, { to: 'bag', item: { name: 'Letter' } })
  expect(() => op.reverseChange(context, { id: 1 })).toThrow(
    'Since then, Stim has gone to Teo and Stim has been used or has gone. What can still be taken back is Stim ×3 and Bag, with 100 credits.',
  )
  reverseRest(context, 1)
  expect(['ada', 'teo', 'ship', 'shop'].map((id) => gearOf(context, id))).toEqual([
    ['Letter ×1'],
    ['Stim ×1'],
    [],
    ['Stim ×7', 'Bag ×1'],
  ])
  expect(purse(context, 'ada')).toBe(460)
})

test('a seller who has spent the price gets the goods back, and owes what is lacking', () => {
  const context = withAda([{ id: 'gem', name: 'Gem', price: 400 }])
  op.settleDeal(context, { lines: [{ id: 'gem', quantity: 1 }] })
  op.payOrEarn(context, { purse: 'ada', direction: 'pay', amount: 570 })
  expect(() => op.reverseChange(context, { id: 1 })).toThrow('Ada has spent or passed on 70 credits, and will owe that')
  reverseRest(context, 1)
  expect([gearOf(context, 'ada'), op.accounts(context, null).debts[0].amount]).toEqual([['Gem ×1'], 70])
})

test('a purchase of which nothing is left is not refunded', () => {
  const context = withAda([])
  op.settleDeal(context, { shopId: 'shop', lines: [{ id: 'stim', quantity: 1, to: 'ada' }] })
  op.useUp(context, { id: idOf(context, 'ada', 'stim') })
  expect(() => reverseRest(context, 1)).toThrow('Nothing of that is left')
})

test('a coat that was handed over is worn again, and what is deleted comes back as secret as it last was', () => {
  const context = withAda([
    { id: 'coat', name: 'Coat', state: 'worn' },
    { id: 'vial', name: 'Vial', quantity: 3 },
  ])
  op.moveThings(context, { ids: ['coat'], to: 'teo' })
  op.useUp(context, { id: 'vial' })
  op.setFlag(context, { ids: ['vial'], flag: 'gmOnly', on: true })
  for (const id of [1, 2]) op.reverseChange(context, { id })
  expect([fieldsOf(context, 'coat').state, fieldsOf(context, 'vial')]).toMatchObject([
    'worn',
    { quantity: 3, gmOnly: true },
  ])
})

test('it is offered for gear and money, and not for a run, a game session or an edit', () => {
  const gate = { id: 'gate', name: 'Gate', travellers: ['ada'], stages: [{ kind: 'talk', when: 'always' }] }
  const context = withAda([{ id: 'gem', name: 'Gem' }], { checkpoints: [gate] })
  const id = op.startRun(context, { id: 'gate' })
  op.addRunStage(context, { id, figures: { kind: 'search' } })
  op.startSession(context, { number: 2 })
  op.editItem(context, { id: 'gem', item: { name: 'Ruby' } })
  op.moveThings(context, { ids: ['gem'], to: 'teo' })
  expect(op.changeLog(context, {}).map(({ reversal }) => reversal)).toEqual(['offered', ...Array(4).fill(undefined)])
  expect(() => reverseRest(context, 1)).toThrow('Only a change of gear or money')
})

test('putting someone back on a group’s backs raises nobody', () => {
  const context = openCampaign(WITH_EVERYTHING)
  op.moveThings({ ...context, force: true }, { ids: ['teo'], to: 'squad' })
  op.putDown(context, { id: 'teo' })
  op.reverseChange({ ...context, force: true }, { id: context.store.history.head })
  const { read } = context.store
  expect(read.roster().filter(({ name }) => name === 'Trooper')).toMatchObject([{ count: 6 }])
  expect(read.holderRow('teo').parentId).toBe('squad')
})

import * as op from '@main/operations'
import { describe, expect, test } from 'vitest'
import { openCampaign } from '../support/campaigns'
import { AT_MARKET, gearOf } from '../support/party'

const balances = (context) =>
  op
    .accounts(context, null)
    .purses.slice(0, 2)
    .map(({ balance }) => balance)
const latest = (context) => op.changeLog(context, {})[0].id

function buySalves(context) {
  op.settleDeal(context, { shopId: 'stall', lines: [{ id: 'salve', quantity: 2, to: 'ilsa' }] })
  return latest(context)
}

test('a purse’s ledger runs back to its opening balance, and follows an undo', () => {
  const context = openCampaign(AT_MARKET)
  buySalves(context)
  op.giveMoney(context, { from: 'teo', to: 'ilsa', amount: 5 })
  const ofIlsa = () => op.ledger(context, { of: { purse: 'ilsa' } })
  expect(ofIlsa()).toMatchObject({
    opening: 50,
    lines: [
      { amount: 5, balance: 25 },
      { amount: -30, balance: 20 },
    ],
  })
  op.undo(context, null)
  expect(ofIlsa().lines).toHaveLength(1)
})

test('a loan moves money and leaves the party’s wealth as it was, until some is forgiven', () => {
  const context = openCampaign(AT_MARKET)
  op.addDebt(context, { debt: { purse: 'teo', other: 'The bank', amount: 80 }, cash: true })
  const [{ id }] = op.accounts(context, null).debts
  op.repayDebt(context, { id, amount: 30, cash: true })
  expect([balances(context), op.accounts(context, null).wealth.total]).toEqual([[50, 70], 170])
  op.repayDebt(context, { id, amount: 50, cash: false })
  expect(op.accounts(context, null)).toMatchObject({ debts: [], wealth: { total: 220 } })
})

test('upkeep is spent in one step, and what cannot be paid is owed', () => {
  const context = openCampaign(AT_MARKET)
  op.saveUpkeep(context, { name: 'Stims', kind: 'supply', amount: 1, every: 'day', each: true })
  op.saveUpkeep(context, { name: 'Berth', kind: 'money', amount: 130, every: 'session' })
  op.spendUpkeep(context, { days: 3, sessions: 1 })
  expect(op.changeLog(context, {})[0].sentence).toBe(
    'Upkeep for 3 days: Stims ×5 (1 short) and 100 credits on Berth (30 left owing).',
  )
  expect(op.accounts(context, null).debts).toMatchObject([{ debtor: 'the party', creditor: 'Berth', amount: 30 }])
  op.spendUpkeep(context, { days: 1, sessions: 1 })
  expect(op.changeLog(context, {})[0].sentence).toContain('Upkeep for 1 day: no Stims (2 short)')
  expect(op.accounts(context, null).debts).toMatchObject([{ creditor: 'Berth', amount: 160 }])
})

test('a game session’s upkeep is previewed as it is logged, and the ledger names what the purse paid for', () => {
  const context = openCampaign(AT_MARKET)
  op.saveUpkeep(context, { name: 'Berth', kind: 'money', amount: 130, every: 'session' })
  op.saveUpkeep(context, { name: 'Fuel', kind: 'money', amount: 5, every: 'session' })
  const words = op.previewUpkeep(context, { days: 0, sessions: 1 }).map((line) => line.words)
  expect(words).toEqual(['100 credits on Berth (30 left owing)', '0 credits on Fuel (5 left owing)'])
  op.startSession(context, { number: 2, days: 0 })
  expect(op.changeLog(context, {})[0].sentence).toContain(words.join(' and '))
  expect(op.ledger(context, {}).lines).toMatchObject([{ amount: -100, words: 'Berth (upkeep).' }])
})

describe('reversing a change', () => {
  test('leaves the later ones standing, is itself undone in one step, and is done only once', () => {
    const context = openCampaign(AT_MARKET)
    const id = buySalves(context)
    op.startSession(context, { number: 2 })
    op.payOrEarn(context, { purse: 'ilsa', direction: 'earn', amount: 7 })
    op.settleDeal(context, { shopId: 'stall', lines: [{ id: 'salve', quantity: 1, to: 'teo' }] })
    op.reverseChange(context, { id })
    expect([balances(context), gearOf(context, 'stall')[0]]).toEqual([[57, 5], 'Salve ×8'])
    expect(gearOf(context, 'ilsa').join()).not.toContain('Salve')
    expect(() => op.reverseChange(context, { id })).toThrow('reversed already')
    op.undo(context, null)
    expect(balances(context)).toEqual([27, 5])
  })

  test('names what has come to depend on it', () => {
    const context = openCampaign(AT_MARKET)
    const id = buySalves(context)
    const [salves] = op.matchingGear(context, { text: 'salve', among: ['ilsa'] })[0].ids
    op.useUp(context, { id: salves })
    expect(() => op.reverseChange(context, { id })).toThrow('Salve has been used')
    op.reverseChange(context, { id: latest(context) })
    op.reverseChange(context, { id })
    expect(balances(context)).toEqual([50, 20])
  })
})

test('a game session is offered a week of weekly upkeep, and after that the days of the last', () => {
  const context = openCampaign({ purse: 500 })
  const offered = () => op.sessionDetails(context, {}).days
  expect(offered()).toBe(0)
  op.saveUpkeep(context, { name: 'Berth', kind: 'money', amount: 130, every: 'week' })
  expect(offered()).toBe(7)
  op.startSession(context, { number: 2, days: 3 })
  expect(offered()).toBe(3)
})

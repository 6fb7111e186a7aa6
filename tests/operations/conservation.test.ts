import { campaignIn } from '@main/campaign-json/holders'
import { storeOf } from '@main/campaign-json/whole-campaign'
import * as op from '@main/operations'
import { LIMITS } from '@shared/limits'
import { describe, expect, test } from 'vitest'
import { campaignOf, openCampaign } from '../support/campaigns'
import { gearOf, holdersOf, PARTY, wealthOf, WITH_EVERYTHING } from '../support/party'
import { check, sequence } from '../support/properties'
import { MIXES, runRandomOperation } from '../support/random-operations'

/** Gear that a reversal makes may show in only one case of seventy. */
const CASES = 100

const snapshot = ({ store }) => campaignIn(store.read)
const inMemory = (fields) => ({ store: storeOf(campaignOf(fields)) })

/** Every operation that may bring something into the campaign or take it out. No other may change a total. */
const OPEN = `addFromCatalogue addItem duplicateItems deleteItems editItem useUp spendCharges reload updateOwnedCopies
  createHolder editHolder duplicateHolder deleteHolder createFoes createShop restockShop rollLoot loot createJob deliverJob
  settleDeal payOrEarn addDebt repayDebt spendUpkeep startSession repair fillUnknowns talkToGuard
  reverseChange restoreSession undo redo closeDraft reopenDraft`.split(/\s+/)

test.each([
  ['moves', MIXES.conserving, PARTY],
  ['trades, loots, fittings, prep, reversals and restores', MIXES.trading, WITH_EVERYTHING],
])('%s conserve units, attachments, charges and money, and a refusal changes nothing', async (_what, mix, campaign) => {
  const accepted = new Set()
  await check(
    sequence(50),
    (steps) => {
      const context = inMemory(campaign)
      let before = snapshot(context)
      const wealth = wealthOf(before)
      for (const step of steps) {
        const name = runRandomOperation(context, mix, step)
        const after = snapshot(context)
        if (!name) expect(after).toEqual(before)
        expect(wealthOf((before = after)), name).toEqual(wealth)
        accepted.add(name)
      }
    },
    CASES,
  )
  expect([...accepted].sort()).toEqual([...new Set([false, ...mix.map(({ name }) => name)])].sort())
})

test('of all operations, only those that are meant to change a total, and reversing one at once takes it all back', async () => {
  const byHolder = (campaign) =>
    holdersOf(campaign)
      .map((holder) => [holder.name, wealthOf({ purse: 0 }, [holder])])
      .filter(([, wealth]) => Object.values(wealth).some(Boolean))
      .sort((one, other) => JSON.stringify(one).localeCompare(JSON.stringify(other)))
  const reversed = new Set()
  await check(
    sequence(40),
    (steps) => {
      const context = inMemory(WITH_EVERYTHING)
      for (const step of steps) {
        const [before, head] = [snapshot(context), context.store.history.head]
        const name = runRandomOperation(context, MIXES.all, step)
        if (!OPEN.includes(name)) expect(wealthOf(snapshot(context)), name).toEqual(wealthOf(before))
        const [latest] = op.changeLog(context, { limit: 1 })
        if (latest?.id !== head + 1 || latest.reversal !== 'offered' || ['redo', 'restoreSession'].includes(name))
          continue
        op.reverseChange({ ...context, force: true }, { id: latest.id })
        const after = snapshot(context)
        expect([after.purse, byHolder(after)], latest.sentence).toEqual([before.purse, byHolder(before)])
        op.undo(context, null)
        reversed.add(name)
      }
    },
    CASES,
  )
  expect(reversed.size).toBeGreaterThan(20)
})

describe('the check that every change passes', () => {
  test.each([
    ['Stim', (work) => work.locate('stim').item.quantity++],
    ['Scope', (work) => (work.locate('scoped').item.attachments = [])],
    ['charges', (work) => work.locate('flask').item.charges.left--],
    ['money', (work) => work.holder('teo').purse++],
  ])('stops a change that makes or loses %s without saying so', (what, edit) => {
    const { store } = openCampaign(WITH_EVERYTHING)
    expect(() => store.change((work) => (edit(work), { label: '', sentence: '' }))).toThrow(`made or lost ${what}`)
    expect(store.history.head).toBe(0)
  })

  test.each([
    ['mergeStacks', { ids: ['cell', 'spare'] }],
    ['moveThings', { ids: ['spare'], to: 'squad' }],
    ['fitAttachments', { ids: ['spare'], hostId: 'rifle' }],
    ['giveMoney', { to: 'squad', amount: 5 }],
    ['settleDeal', { lines: [{ id: 'builtin:stim', isEntry: true, quantity: 1, to: 'squad' }], total: 1 }],
    ['settleDeal', { shopId: 'stall', lines: [{ id: 'salve', quantity: 1, to: 'squad' }] }],
  ])('lets %s multiply nothing by a group’s heads, even by force', (name, input) => {
    expect(() => op[name]({ ...openCampaign(WITH_EVERYTHING), force: true }, input)).toThrow('Trooper ×6 all have')
  })

  test.each([
    ['moveThings', { ids: ['salve'], to: 'teo' }],
    ['dropThings', { ids: ['salve'] }],
    ['fitAttachments', { ids: ['lamp'], hostId: 'carbine' }],
    ['hideAmong', { ids: ['salve'], stackId: 'crates' }],
    ['settleDeal', { lines: [{ id: 'salve', quantity: 1 }] }],
  ])('lets %s take nothing from a shop unpaid', (name, input) => {
    const vehicles = [
      { id: 'ship', name: 'Ship', capacity: 99, items: [{ id: 'crates', name: 'Crate', quantity: 4, encumbrance: 5 }] },
    ]
    expect(() => op[name]({ ...openCampaign({ ...WITH_EVERYTHING, vehicles }), force: true }, input)).toThrow(
      'is for sale',
    )
  })

  test('lets no force merge stacks whose attachments or charges differ', () => {
    const context = { ...openCampaign(WITH_EVERYTHING), force: true }
    expect(() => op.mergeStacks(context, { ids: ['scoped', 'plain'] })).toThrow('differ in attachments')
    expect(() => op.mergeStacks(context, { ids: ['flask', 'full'] })).toThrow('differ in charges')
  })

  test('holds looting, upkeep and a reversal to the limit on money', () => {
    const rich = { id: 'rich', name: 'Rich', party: false, count: 2, purse: LIMITS.money }
    const upkeep = [{ name: 'Fleet', kind: 'money', amount: LIMITS.money, every: 'day' }]
    const context = openCampaign({ purse: 5, characters: [rich], upkeep })
    expect(() => op.loot(context, { from: [{ id: 'rich' }] })).toThrow('at most')
    expect(() => op.spendUpkeep(context, { days: 3, sessions: 0 })).toThrow('at most')
    op.payOrEarn(context, { direction: 'pay', amount: 5 })
    op.payOrEarn(context, { direction: 'earn', amount: LIMITS.money })
    expect(() => op.reverseChange(context, { id: 1 })).toThrow('at most')
  })
})

describe('restoring an earlier board', () => {
  const hoard = { id: 'hoard', name: 'Hoard', purse: 300, items: [{ id: 'gem', name: 'Gem', quantity: 5 }] }
  function afterOneSession(fields) {
    const context = openCampaign({
      ...PARTY,
      sessions: [{ id: 'first', number: 1 }],
      preps: [{ id: 'next' }],
      ...fields,
    })
    op.startSession(context, { number: 2 })
    return context
  }
  const entryOf = ({ store }, id) => store.read.roster().find((entry) => entry.id === id)

  test.each([
    ['that was in play then', undefined],
    ['that was in prep then', 'next'],
  ])('gives back what was taken from a hoard %s and is in prep now', (_when, prep) => {
    const context = afterOneSession({ stashes: [{ ...hoard, prep }] })
    const wealth = wealthOf(snapshot(context))
    op.bringIntoPlay(context, { ids: ['hoard'] })
    op.giveMoney(context, { from: 'hoard', amount: 300 })
    op.moveThings(context, { ids: ['gem'], quantity: 2, to: 'teo' })
    op.putInPrep(context, { ids: ['hoard'], prep: op.preparedSessions(context, null)[0].id })
    op.restoreSession(context, { id: 'first' })
    expect([wealthOf(snapshot(context)), gearOf(context, 'hoard')]).toEqual([wealth, ['Gem ×5']])
    expect(entryOf(context, 'hoard').prep).toBe(prep)
  })

  test('keeps later prep, less what it got from the party', () => {
    const context = afterOneSession({})
    const thief = op.createFoes(context, { model: { name: 'Thief' }, prep: 'next' })
    op.addFromCatalogue(context, { entryId: 'builtin:rope', to: thief })
    op.moveThings(context, { ids: ['stim'], quantity: 2, to: thief })
    op.giveMoney(context, { from: 'teo', to: thief, amount: 20 })
    op.restoreSession(context, { id: 'first' })
    expect([gearOf(context, thief), gearOf(context, 'teo')[1]]).toEqual([['Under clothes ×1', 'Rope ×1'], 'Stim ×5'])
    expect([thief, 'teo'].map((id) => context.store.read.holderRow(id).purse)).toEqual([0, 2000])
  })

  test('leaves a run holding just what lies in the locker', () => {
    const gate = {
      id: 'gate',
      name: 'Gate',
      bannedItems: [{ name: 'Carbine' }],
      travellers: ['ilsa'],
      stages: [{ kind: 'search' }],
    }
    const context = afterOneSession({ checkpoints: [gate] })
    const id = op.startRun(context, { id: 'gate' })
    const held = () => op.runSummaries(context, { ids: [id] })[0].held
    op.confiscate(context, { id })
    const second = context.store.read.currentSession().id
    op.startSession(context, { number: 3 })
    op.restoreSession(context, { id: 'first' })
    expect([held(), gearOf(context, 'ilsa')[0]]).toEqual([0, 'Carbine ×1'])
    op.undo(context, null)
    op.returnConfiscated(context, { id })
    op.restoreSession(context, { id: second })
    expect([held(), gearOf(context, 'ilsa')[0]]).toEqual([1, 'Pack ×1'])
  })
})

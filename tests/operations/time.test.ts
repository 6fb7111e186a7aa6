import { campaignIn } from '@main/campaign-json/holders'
import * as op from '@main/operations'
import { describe, expect, test } from 'vitest'
import { openCampaign } from '../support/campaigns'
import { gearOf, parentOf, PARTY } from '../support/party'

const purses = ({ store }) => [store.read.settings(), ...campaignIn(store.read).characters].map(({ purse }) => purse)
const now = ({ store }) => store.read.currentSession().id

describe('money', () => {
  test('6 coins among 5 are 1 each, and 1 stays in the pot', () => {
    const among = [...'abcde']
    const context = openCampaign({ purse: 6, characters: among.map((id) => ({ id, name: id })) })
    op.splitMoney(context, { among, amount: 6 })
    expect(purses(context)).toEqual([1, 1, 1, 1, 1, 1])
  })

  test('is exact in hundredths, and never goes into debt', () => {
    const context = openCampaign(PARTY)
    for (const amount of [0.1, 0.2]) op.giveMoney(context, { from: 'ilsa', to: 'teo', amount })
    expect(() =>
      op.settleDeal(context, {
        lines: [{ id: 'builtin:stim', isEntry: true, quantity: 1, to: 'teo' }],
        payer: { purse: 'teo' },
        total: 21,
      }),
    ).toThrow('holds only 20.30 credits')
    expect(purses(context)).toEqual([100, 49.7, 20.3])
  })

  test('buying and selling move gear and money in one step', () => {
    const context = openCampaign(PARTY)
    op.settleDeal(context, { lines: [{ id: 'builtin:rope', isEntry: true, quantity: 2, to: 'ship' }], total: 30 })
    op.settleDeal(context, { lines: [{ id: 'plate', quantity: 3 }], total: 9 })
    expect([purses(context), gearOf(context, 'ship').at(-1), gearOf(context, 'teo')]).toEqual([
      [70, 50, 29],
      'Rope ×2',
      ['Stim ×5'],
    ])
    op.undo(context, null)
    expect([purses(context), gearOf(context, 'teo')[0]]).toEqual([[70, 50, 20], 'Plate ×3'])
  })
})

describe('a loadout', () => {
  const save = (context) => op.saveLoadout(context, { name: 'Assault', characters: ['ilsa', 'teo'] })

  test('outlives splits and merges, puts things back where they were, and sends the rest to the hold', () => {
    const context = openCampaign(PARTY)
    const id = save(context)
    const before = ['ilsa', 'teo'].map((who) => gearOf(context, who).sort())
    op.moveThings(context, { ids: ['torch'], to: 'teo', quantity: 3 })
    op.moveThings(context, { ids: ['pack'], to: 'chest' })
    op.mergeStacks(context, { ids: [op.splitStack(context, { id: 'stim', quantity: 2 })] })
    op.addItem(context, { to: 'teo', item: { name: 'Souvenir' } })
    op.applyLoadout(context, { id, store: 'ship' })
    expect(['ilsa', 'teo'].map((who) => gearOf(context, who).sort())).toEqual(before)
    expect([op.place(context, { id: 'ilsa' }).limit, parentOf(context, 'torch')]).toEqual([11, 'pack'])
    expect(gearOf(context, 'ship')).toEqual(['Chest ×1', 'Souvenir ×1'])
  })

  test('says what is missing or held elsewhere, and conjures nothing', () => {
    const context = openCampaign(PARTY)
    const request = { id: save(context), store: 'ship' }
    op.useUp(context, { id: 'stim', quantity: 2 })
    op.moveThings(context, { ids: ['carbine'], to: 'loot' })
    expect(op.loadoutShortfalls(context, request)).toEqual([
      { characterId: 'ilsa', name: 'Carbine', short: 1, elsewhere: [{ holderId: 'loot', quantity: 1 }] },
      { characterId: 'teo', name: 'Stim', short: 2, elsewhere: [] },
    ])
    op.applyLoadout(context, request)
    expect([gearOf(context, 'teo').at(-1), gearOf(context, 'loot').at(-1)]).toEqual(['Stim ×3', 'Carbine ×1'])
    op.applyLoadout(context, { ...request, alsoFrom: ['loot'] })
    expect(gearOf(context, 'ilsa')).toContain('Carbine ×1')
  })

  test('leaves what the GM planted, and takes nobody else’s gear', () => {
    const context = openCampaign(PARTY)
    const id = save(context)
    op.addItem(context, { to: 'teo', item: { name: 'Tracker', gmOnly: true } })
    op.setOwner(context, { ids: ['carbine'], owner: 'teo' })
    op.applyLoadout(context, { id, store: 'ship' })
    expect([gearOf(context, 'teo').at(-1), gearOf(context, 'ship').at(-1)]).toEqual(['Tracker ×1', 'Carbine ×1'])
  })
})

test('two game sessions compare as gained, lost, moved and used up, and splits make no difference', () => {
  const context = openCampaign(PARTY)
  const one = now(context)
  const other = op.startSession(context, { number: 2 })
  op.moveThings(context, { ids: ['torch'], to: 'teo', quantity: 2 })
  op.splitStack(context, { id: 'plate', quantity: 1 })
  op.useUp(context, { id: 'stim', quantity: 2 })
  op.settleDeal(context, { lines: [{ id: 'carbine', quantity: 1 }], payer: {}, total: 7 })
  const [rope] = op.addFromCatalogue(context, { entryId: 'builtin:rope', to: 'ship', quantity: 2 })
  op.useUp(context, { id: rope })
  expect(op.compareSessions(context, { one: other, other: one })).toEqual({
    gained: [{ name: 'Rope', quantity: 2, to: 'Ship' }],
    lost: [{ name: 'Carbine', quantity: 1, from: 'Ilsa' }],
    moved: [{ name: 'Torch', quantity: 2, from: 'Ilsa', to: 'Teo' }],
    usedUp: [
      { name: 'Stim', quantity: 2, from: 'Teo' },
      { name: 'Rope', quantity: 1, from: 'Ship' },
    ],
    purses: [{ name: 'The party', before: 100, after: 107, change: 7 }],
  })
})

test('an item’s story runs back through the stack that it was split from, and on to where it went', () => {
  const context = openCampaign(PARTY)
  op.moveThings(context, { ids: ['pack'], to: 'ship' })
  op.startSession(context, { number: 2 })
  const [part] = op.moveThings(context, { ids: ['torch'], to: 'teo', quantity: 1 })
  op.useUp(context, { id: 'torch' })
  const { beginning, events } = op.itemStory(context, { id: part })
  expect([beginning, ...events.map(({ session, then }) => ({ session, ...then }))]).toEqual([
    { holder: 'Ilsa', quantity: 3 },
    { session: 1, holder: 'Ship', quantity: 3 },
    { session: 2, holder: 'Teo', quantity: 1 },
  ])
  expect(op.itemStory(context, { id: 'torch' }).events[1].wentTo).toEqual([{ id: part, name: 'Torch' }])
})

test('the log is searched in any case and alphabet, and its wildcards are plain text', () => {
  const context = openCampaign(PARTY)
  for (const name of ['Фонарь', '50% [off]*']) op.addItem(context, { to: 'loot', item: { name } })
  const found = (text) => op.changeLog(context, { text }).length
  expect(['фОНАРЬ loot', '[off]*', '%', '?', 'added', "' OR 1=1 --"].map(found)).toEqual([1, 1, 1, 0, 2, 0])
})

test('the past is read-only, and starting a game session can be undone but not drafted', () => {
  const context = openCampaign(PARTY)
  const first = now(context)
  op.startSession(context, { number: 2 })
  expect(() => op.useUp({ ...context, viewpoint: { session: first } }, { id: 'stim' })).toThrow('past board')
  op.undo(context, null)
  expect(now(context)).toBe(first)
  op.openDraft(context, null)
  expect(() => op.startSession(context, { number: 2 })).toThrow('Keep or discard the draft first')
})

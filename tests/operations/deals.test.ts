import * as op from '@main/operations'
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { openCampaign } from '../support/campaigns'
import { everyItem, fieldsOf, gearOf } from '../support/party'

const caseOf = (name) => JSON.parse(readFileSync(`tests/cases/trade/${name}.json`, 'utf8'))
const purse = ({ store }) => store.read.holderRow('ada').purse / 100

/** What Ada gains by one line. */
function gainBy(context, terms, id, quantity = 1, to = undefined) {
  const before = purse(context)
  op.settleDeal(context, { ...terms, lines: [{ id, quantity, to }] })
  return purse(context) - before
}

const ROUTES = [
  ['to a shop', { shopId: 'shop' }],
  ['to anyone', { rate: 50 }],
]

test.each(ROUTES)('a sale %s pays for no secret, and destroys none', (_route, terms) => {
  const context = openCampaign(caseOf('shop-sells-secret'))
  expect([gainBy(context, terms, 'bag'), gainBy(context, terms, 'pistol')]).toEqual([15, 50])
  expect([gearOf(context, 'ada')[0], fieldsOf(context, 'tracker').gmOnly]).toEqual(['Tracker ×1', true])
  const parts = everyItem(context.store.read.wholeScene()).flatMap((item) => [item, ...item.attachments])
  expect(parts.filter(({ name }) => name === 'Beacon')).toMatchObject([{ gmOnly: true }])
})

test.each(ROUTES)('a sale %s asks for a missing price, and refuses an implant', (_route, terms) => {
  const context = openCampaign(caseOf('unpriced-host'))
  expect(() => gainBy(context, terms, 'rifle')).toThrow('Home-made rifle has no price')
  expect(() => gainBy(context, terms, 'arm')).toThrow('is implanted')
})

test.each(ROUTES)('a sale %s of a rope and of the bag that holds it pays for the rope once', (_route, terms) => {
  const context = openCampaign(caseOf('shop-sells-secret'))
  op.settleDeal(context, { ...terms, lines: ['rope', 'bag'].map((id) => ({ id, quantity: 1 })) })
  expect(purse(context)).toBe(15)
})

test('the till charges what the players’ price list says, and a false face has its own price', async () => {
  const context = openCampaign(caseOf('shop-asks-for-secret'))
  const prices = async () =>
    (await op.previewPacket(context, { kinds: ['prices'] })).packet.sheets[0].rows.map(({ price }) => price)
  const buy = (id) => gainBy(context, { shopId: 'shop' }, id, 1, 'ada')
  expect(await prices()).toEqual([undefined, 100, 30])
  expect(() => buy('ring')).toThrow('has no price')
  op.editItem(context, { id: 'ring', item: { face: { name: 'Brass ring', price: 5 } } })
  expect(await prices()).toEqual([5, 100, 30])
  expect(['case', 'carbine', 'ring'].map(buy)).toEqual([-30, -100, -5])
  expect(fieldsOf(context, 'bug')).toMatchObject({ gmOnly: true })
})

test.each([
  [undefined, [12.5, 2.5, -62.5]],
  [1, [13, 3, -63]],
])('with a smallest coin of %s, each line is rounded once, halves up', (smallestCoin, gains) => {
  const context = openCampaign({ ...caseOf('cheap-rounds'), rules: { smallestCoin } })
  const atShop = (id, to) => gainBy(context, { shopId: 'shop' }, id, 1000, to)
  expect([atShop('round'), gainBy(context, {}, 'pellet', 1000), atShop('sround', 'ada')]).toEqual(gains)
})

test('what is handed out of a pile is its holder’s', () => {
  const stashes = [{ id: 'pile', name: 'Pile', items: [{ id: 'gem', name: 'Gem' }] }]
  const context = openCampaign({ characters: [{ id: 'ada', name: 'Ada' }], stashes })
  op.moveThings(context, { ids: ['gem'], to: 'ada' })
  expect(fieldsOf(context, 'gem').owner).toBe('ada')
})

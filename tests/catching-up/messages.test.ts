import * as op from '@main/operations'
import { storeOf } from '@main/campaign-json/whole-campaign'
import { rehearse } from '@main/importing/apply'
import { emptyImport } from '@main/importing/reading/parsed'
import { allItems } from '@main/rules/tree'
import * as fc from 'fast-check'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { openCampaign, scratchFolder, stowage } from '../support/campaigns'
import { check } from '../support/properties'
import { judge, messagesCampaign, realParty, tell } from './judge'

const cases = (name) => JSON.parse(readFileSync(`tests/cases/${name}.json`, 'utf8'))
const SILK = 'Silk Okoye'

function campaign() {
  const store = storeOf(messagesCampaign())
  const silk = () => store.read.scene(['silk']).holders.find(({ id }) => id === 'silk')
  const stacks = (name) => allItems(silk().items).filter((item) => item.name === name)
  return { store, silk, stacks, count: (name) => stacks(name).reduce((sum, { quantity }) => sum + quantity, 0) }
}

// The labels of more-messages.json are model-labelled, and the grammar has been tuned to them.
test.each([...cases('messages'), ...cases('more-messages')])('$text', (message) => {
  expect(judge(message)).toMatchObject({ verdict: 'right' })
})

// These labels are model-labelled too, and are of a party whose gear was made by hand.
test.each(cases('party-messages'))('$text', (message) => {
  expect(judge(message, realParty()).made).toEqual(message.changes)
})

test('words in a list that may be chatter are to decide, and can still be kept', () => {
  const { store, count } = campaign()
  const [row] = tell(store, SILK, 'lantern, zorblax').rows.filter(({ standing }) => standing === 'decide')
  expect([row.chosen, count('Zorblax')]).toEqual(['no', 0])
  tell(store, SILK, 'lantern, zorblax', { [row.id]: 'typed' })
  expect(count('Zorblax')).toBe(1)
})

test('what a player used is used up and not lost, though it was not known for a supply', () => {
  const { store } = openCampaign({ characters: [{ name: 'Ilsa', items: [{ name: 'Hull patch', quantity: 3 }] }] })
  op.startSession({ store }, { number: 2 })
  tell(store, 'Ilsa', 'used 2 hull patches')
  const [one, other] = store.read.sessionRows().map(({ id }) => id)
  const { usedUp, lost } = op.compareSessions({ store }, { one, other })
  expect([usedUp, lost]).toEqual([[{ name: 'Hull patch', quantity: 2, from: 'Ilsa' }], []])
})

test('one sale that both players report moves one gun, whatever they call it', () => {
  const characters = [
    { name: 'Ilsa', purse: 300 },
    { name: 'Brakka', items: [{ name: 'Holdout Blaster' }] },
  ]
  const { store } = openCampaign({ characters })
  tell(store, 'Brakka', 'sold the holdout to Ilsa for 100')
  tell(store, 'Ilsa', 'bought Brakka’s holdout for 100')
  const gear = store.read.wholeScene().holders.map(({ purse, items }) => [purse, items.filter((one) => !one.container)])
  expect(gear).toMatchObject([
    [200, [{ name: 'Holdout Blaster', quantity: 1 }]],
    [100, []],
  ])
})

test('clips are no gun that is called a Mag, doses are of a drug, and a deck is the one that they have', () => {
  const catalogue = [
    { name: 'Zed Auto-Mag .44', weapon: { class: 'J' } },
    { name: 'Vein Clips', cyberware: { class: 'N' } },
  ]
  const { store } = openCampaign({ characters: [{ name: 'Ilsa' }], catalogue })
  const [asked] = tell(store, 'Ilsa', '2 clips, a cyberdeck, 2 doses of Zorb').rows
  expect(asked.options.map(({ label }) => label)).toContain('Pistol magazine')
  expect(asked.options.map(({ label }) => label)).not.toContain('Zed Auto-Mag .44')
  tell(store, 'Ilsa', 'lost my deck')
  expect(store.read.wholeScene().holders[0].items.filter((one) => !one.container)).toMatchObject([
    { name: 'Clips', bulk: 1, tags: ['ammunition'] },
    { name: 'Zorb', bulk: 0.5, tags: ['drug'] },
  ])
})

test('what was bought at the table is not got again under a shorter name that the catalogue also has', () => {
  const catalogue = ['Model 9 Neural Plugs', 'Neural Plugs'].map((name) => ({ id: name.slice(0, 5), name }))
  const { store } = openCampaign({ characters: [{ id: 'ilsa', name: 'Ilsa' }], catalogue })
  op.addFromCatalogue({ store }, { entryId: 'Model', to: 'ilsa' })
  tell(store, 'Ilsa', 'got neural plugs installed')
  const gear = store.read.wholeScene().holders[0].items.filter((one) => !one.container)
  expect(gear).toMatchObject([{ name: 'Model 9 Neural Plugs', quantity: 1 }])
})

test('a supply that was made by hand is restocked, though an entry has the name that is typed', () => {
  const characters = [{ name: 'Ilsa', items: [{ name: 'Field ration pack', quantity: 7, consumable: true }] }]
  const { store } = openCampaign({ characters, catalogue: [{ name: 'Field Rations' }] })
  tell(store, 'Ilsa', 'found 10 field rations')
  const gear = store.read.wholeScene().holders[0].items.filter((one) => !one.container)
  expect(gear).toMatchObject([{ name: 'Field ration pack', quantity: 17 }])
})

test('a first list wears only what it says, and has ordinary lockpicks and a jacket by a short name', () => {
  const catalogue = [{ name: 'Lockpick', cyberware: { class: 'N' } }, { name: 'Armor Jacket – Medium' }]
  const { store } = openCampaign({ characters: [{ name: 'Ilsa' }, { name: 'Rook' }], catalogue })
  tell(store, 'Ilsa', 'I have a long coat (wearing it), binoculars, lockpicks, an Armor Jacket – Medium')
  tell(store, 'Ilsa', 'gave my armor jacket to Rook')
  const [ilsa, rook] = store.read.wholeScene().holders.map(({ items }) => items.filter((one) => !one.container?.fixed))
  expect(ilsa.map(({ name, state }) => `${name} ${state}`)).toEqual([
    'Long coat worn',
    'Binoculars carried',
    'Lockpicks carried',
  ])
  expect(rook).toMatchObject([{ name: 'Armor Jacket – Medium' }])
})

test('shots that were fired from a gun are not taken from the spare rounds', () => {
  const items = [{ name: 'Pistol' }, { name: 'Loose round', quantity: 20, tags: ['ammunition'] }]
  const { store } = openCampaign({ characters: [{ name: 'Ilsa', items }] })
  const { rows } = tell(store, 'Ilsa', 'fired 5 rounds from the pistol')
  expect(rows).toMatchObject([{ standing: 'decide', isChange: false }])
})

test.each([
  'fired 5 rounds from my gun',
  'Fired five shots',
  'fired 5 times with the heavy pistol',
  'I fired off 5 rounds from my pistol at the door',
])('“%s” empties the magazine by five, and only once', (text) => {
  const items = [{ name: 'Heavy pistol', weapon: { class: 'J' }, charges: { left: 8, max: 8, unit: 'shots' } }]
  const { store } = openCampaign({ characters: [{ name: 'Ilsa', items }] })
  const standings = [1, 2].map(() => tell(store, 'Ilsa', text).rows.map(({ standing }) => standing))
  expect(standings).toEqual([['plain'], ['decide']])
  expect(store.read.wholeScene().holders[0].items).toMatchObject([{ quantity: 1, charges: { left: 3 } }])
})

test.each([
  [['Teo lent me 100'], 600, ['Ilsa owes Teo 100']],
  [['borrowed 100 from Teo', 'paid Teo back 40'], 560, ['Ilsa owes Teo 60']],
  [['lent Teo 100', 'Teo paid me back 100'], 500, []],
  [['Vex lent me 200', 'repaid 50 to Vex'], 650, ['Ilsa owes Vex 150']],
  [['lent 30 to the barman'], 470, ['the barman owes Ilsa 30']],
  [['borrowed 100 from Teo. paid Teo back 130'], 470, []],
  [['paid Teo back 40'], 460, []],
  [['I owe Teo 20 for the stim', 'still owe 20cr to Teo'], 500, ['Ilsa owes Teo 20']],
  [['borrowed 100 from Teo, I owe him 100', 'paid Teo back 40. I still owe Teo 60'], 560, ['Ilsa owes Teo 60']],
  [['Vex owes me 75'], 500, ['Vex owes Ilsa 75']],
  [['I don’t owe Teo 20', 'do I owe Teo 20?', 'I owe Teo a drink', 'I owe you 1', 'owe Teo 5 more'], 500, []],
])('loans and repayments keep the debts: %j', (texts, purse, debts) => {
  const { store } = openCampaign({ characters: ['Ilsa', 'Teo'].map((name) => ({ name, purse: 500 })) })
  for (const text of texts) tell(store, 'Ilsa', text)
  const accounts = op.accounts({ store }, null)
  expect(accounts.purses[0].balance).toBe(purse)
  expect(accounts.debts.map(({ debtor, creditor, amount }) => `${debtor} owes ${creditor} ${amount}`)).toEqual(debts)
})

test('an opening list is no purchase that a later message could repeat', () => {
  const { store } = openCampaign({ characters: [{ name: 'Ilsa' }] })
  tell(store, 'Ilsa', 'binoculars, crowbar, 2 flares, 300 credits')
  expect(tell(store, 'Ilsa', 'bought 2 flares for 20').rows).toMatchObject([{ standing: 'plain', chosen: 'yes' }])
})

test('a box of a calibre is ammunition, and no gun', () => {
  const { store } = openCampaign({ characters: [{ name: 'Ilsa', purse: 50 }], catalogue: [{ name: 'Vantor X-9 mm' }] })
  tell(store, 'Ilsa', 'bought 2 boxes of 9mm for 30')
  expect(store.read.wholeScene().holders[0].items.at(-1)).toMatchObject({ name: '9mm ammo', tags: ['ammunition'] })
})

test('“my rifle” tells two ships apart, and “there” is the place just named', () => {
  const vehicles = ['Gull', 'Tern'].map((name) => ({
    ...{ name, capacity: 9 },
    items: name === 'Tern' ? [{ name: 'Rifle', owner: 'ilsa' }, { name: 'Rope' }] : [{ name: 'Rifle' }],
  }))
  const { store } = openCampaign({ characters: [{ id: 'ilsa', name: 'Ilsa', items: [{ name: 'Axe' }] }], vehicles })
  tell(store, 'Ilsa', 'grabbed my rifle back from the ship. took the rope from the Tern, left the axe there')
  const gear = store.read.wholeScene().holders.map(({ items }) => items.filter((one) => !one.container))
  expect(gear).toMatchObject([[{ name: 'Rifle' }, { name: 'Rope' }], [{ name: 'Rifle' }], [{ name: 'Axe' }]])
})

test('a player without a sheet is told of new gear that is aboard, and of old gear that is back', () => {
  const { store } = openCampaign({
    characters: [
      { id: 'ilsa', name: 'Ilsa', items: ['Rifle', 'Lamp'].map((name) => ({ id: name, name, owner: 'ilsa' })) },
    ],
    vehicles: [
      { id: 'gull', name: 'Gull', capacity: 9, items: [{ id: 'box', name: 'Box', container: {}, gmOnly: true }] },
    ],
  })
  op.moveThings({ store }, { ids: ['Rifle'], to: 'gull' })
  op.moveThings({ store }, { ids: ['Lamp'], to: 'box' })
  op.startSession({ store }, { number: 2 })
  op.moveThings({ store }, { ids: ['Rifle', 'Lamp'], to: 'ilsa' })
  op.moveThings(
    { store },
    { ids: [op.addItem({ store }, { to: 'ilsa', item: { name: 'Flare', quantity: 2 } })].flat(), to: 'gull' },
  )
  const { lines } = op.memberStandings({ store }, null)[0].toWrite
  expect(lines).toEqual(['Got back: Rifle', 'Got back: Lamp', 'New, and left with Gull: Flare ×2'])
})

test('a player without a sheet is told where their gear was left, and to strike off only what is gone', () => {
  const items = ['Rifle', 'Lamp'].map((name) => ({ id: name, name }))
  const vehicles = [{ id: 'gull', name: 'Gull', capacity: 9 }]
  const { store } = openCampaign({
    characters: [{ name: 'Ilsa', items }],
    vehicles,
    stashes: [{ id: 'lair', name: 'Lair', gmOnly: true }],
  })
  op.startSession({ store }, { number: 2 })
  op.moveThings({ store }, { ids: ['Rifle'], to: 'gull' })
  op.deleteItems({ store }, { ids: ['Lamp'] })
  expect(op.memberStandings({ store }, null)[0].toWrite.lines).toEqual(['Left with Gull: Rifle', 'Strike off: Lamp'])
  op.moveThings({ store }, { ids: ['Rifle'], to: 'lair' })
  expect(op.memberStandings({ store }, null)[0].toWrite.lines.join()).not.toContain('Lair')
})

test('“the ship” is the one that has the thing, and nothing is taken until it is known which', () => {
  const ship = (name, ...gear) => ({ name, capacity: 9, items: gear.map((one) => ({ name: one, quantity: 5 })) })
  const vehicles = [ship('Gull', 'Flare', 'Rope'), ship('Tern', 'Rope')]
  const { store } = openCampaign({ characters: [{ name: 'Ilsa' }], vehicles })
  tell(store, 'Ilsa', 'took 2 flares off the ship. took a rope off the ship')
  const gear = store.read
    .wholeScene()
    .holders.map(({ name, items }) => [name, items.map((one) => `${one.quantity} ${one.name}`)])
  expect(Object.fromEntries(gear)).toEqual({ Ilsa: ['2 Flare'], Gull: ['3 Flare', '5 Rope'], Tern: ['5 Rope'] })
})

test('each phrase is marked with what it was taken for', () => {
  const text = 'bought 2 frags for 100, gave the lantern to Kettle. also got a vibro-thingy'
  const { marks } = tell(campaign().store, SILK, text)
  expect(marks.map(({ start, end, meaning, isDoubtful }) => [text.slice(start, end), meaning, isDoubtful])).toEqual([
    ['bought 2 frags for 100', 'Fragmentation grenade: Buy 2', false],
    ['gave the lantern to Kettle', 'Fusion lantern: Give to R9-Kettle', false],
    [expect.stringContaining('got a vibro-thingy'), expect.stringContaining('Keep as typed'), true],
  ])
})

test('what the GM entered at the table is asked about, and not applied again', () => {
  const { store, count, silk } = campaign()
  op.useUp({ store }, { id: 'i2' })
  op.payOrEarn({ store }, { purse: 'silk', direction: 'pay', amount: 40 })
  const { rows } = tell(store, SILK, 'used a stim, paid 40')
  expect(rows.map(({ standing, isChange }) => [standing, isChange])).toEqual(Array(2).fill(['decide', false]))
  expect(rows[0].detail).toMatch(/entered already: “.*Stimpack.*”/)
  expect(rows[1].detail).toMatch(/entered already: “.*40.*”/)
  expect([count('Stimpack'), silk().purse]).toEqual([4, 960])
})

test('a thing that was left somewhere and fetched again can still be sold', () => {
  const { store, count, silk } = campaign()
  const to = op.createHolder({ store }, { holder: { kind: 'stash', fields: { name: 'Cloakroom' } } })
  op.addItem({ store }, { to, item: { name: 'Harp' } })
  const [{ id }] = op.place({ store }, { id: to }).tiles
  for (const place of ['silk', to, 'silk']) op.moveThings({ store }, { ids: [id], to: place })
  tell(store, SILK, 'sold the harp for 250')
  expect([count('Harp'), silk().purse]).toEqual([0, 1250])
})

test('a verb is still a verb where gear has it in its name', () => {
  const { store, count } = campaign()
  for (const name of ['Clay-fired', 'Pistol rounds'])
    op.addItem({ store }, { to: 'silk', item: { name, quantity: 27 } })
  tell(store, SILK, 'fired 12 pistol rounds')
  expect(count('Pistol rounds')).toBe(15)
})

test('an unticked row changes nothing, and a correction is learned', () => {
  const { store, count, silk } = campaign()
  const text = 'bought 2 stims for 50, found a squawker'
  const { rows } = tell(store, SILK, text)
  op.undo({ store }, null)
  tell(store, SILK, text, { [rows[0].id]: 'no', [rows[1].entryQuestion]: 'comlink' })
  expect([count('Stimpack'), silk().purse, count('Comlink')]).toEqual([5, 1000, 1])
  expect(tell(store, 'Razor', 'found a squawker').rows).toMatchObject([{ name: 'Comlink', standing: 'plain' }])
})

test('a gun comes with its entry’s figures', () => {
  const { store, stacks } = campaign()
  tell(store, SILK, 'found a Kessler K-44')
  expect(stacks('Kessler K-44')).toMatchObject([{ encumbrance: 1, bulk: 4, tags: ['weapon'], weapon: { class: 'J' } }])
})

test('the command line applies the defaults, and names each doubt', () => {
  const { store, path } = openCampaign(JSON.parse(readFileSync('tests/cases/messages-campaign.json', 'utf8')))
  const file = join(scratchFolder(), 'chat.txt')
  writeFileSync(file, 'bought 2 stims for 50, sold the blaster rifle')
  const { status, stderr } = stowage('import', file, '--into', path, '--holder', 'Silk Okoye')
  expect([status, stderr]).toEqual([0, expect.stringMatching(/^To decide: .*blaster rifle/m)])
  store.refresh()
  expect(store.read.scene(['silk']).holders[0].purse).toBe(950)
})

test('any jumble of such words is read, keeps the totals, and is marked in order', () => {
  const { store } = campaign()
  const words = [...cases('messages'), ...cases('more-messages')].flatMap(({ text }) => text.split(' '))
  const jumble = fc.array(fc.constantFrom(...words, '999999999999', '0', '1.5', '\n'), { maxLength: 14, size: 'max' })
  return check(fc.array(jumble, { minLength: 10, maxLength: 10 }), (jumbles) => {
    for (const text of jumbles.map((some) => some.join(' '))) {
      const [{ marks }] = rehearse(store, emptyImport(), { messages: [{ holder: 'silk', text }] }).cards
      const offsets = [0, ...marks.flatMap(({ start, end }) => [start, end]), text.length]
      expect(offsets, text).toEqual(offsets.toSorted((one, other) => one - other))
    }
  })
})

test('a stim that is used is the stim injector that the character has', () => {
  const characters = [{ id: 'ilsa', name: 'Ilsa', items: [{ name: 'Stim injector', quantity: 2, consumable: true }] }]
  const { store } = openCampaign({ characters })
  tell(store, 'Ilsa', 'used a stim')
  expect(store.read.scene(['ilsa']).holders[0].items).toMatchObject([{ name: 'Stim injector', quantity: 1 }])
})

function plumbers(fields = {}) {
  const characters = [{ id: 'ada', name: 'Ada van Dyke', purse: 500, items: [{ name: 'Crowbar' }] }]
  const context = openCampaign({
    characters,
    vehicles: [{ id: 'van', name: 'Plumber’s van', capacity: 20 }],
    ...fields,
  })
  const holder = (id) => context.store.read.scene([id]).holders.find((one) => one.id === id)
  return { ...context, holder, aboard: () => holder('van').items.map(({ name }) => name) }
}

test.each(['hey sorry late!', 'Sorry I’m late.', 'sorry for the late reply,', 'apologies for the delay -'])(
  '“%s” asks nothing, and “the van” is their van',
  (greeting) => {
    const { store, aboard } = plumbers()
    const { rows } = tell(store, 'Ada van Dyke', `${greeting} left the crowbar in the van`)
    expect([rows.map(({ standing }) => standing), aboard()]).toEqual([['plain'], ['Crowbar']])
  },
)

test.each([
  ['bought fuel for the van', 'decide', [], 500],
  ['bought fuel for the van for 60', 'decide', [], 440],
  ['bought a fuel canister for the van for 60', 'plain', ['Fuel canister'], 440],
])('“%s” is an expense, unless it counts things', (text, standing, gear, purse) => {
  const { store, aboard, holder } = plumbers()
  const { rows } = tell(store, 'Ada van Dyke', text)
  expect([rows.map((row) => row.standing), aboard(), holder('ada').purse]).toEqual([[standing], gear, purse])
})

test('a currency’s sign does not name a row', () => {
  const { store } = plumbers({ currency: '€' })
  expect(tell(store, 'Ada van Dyke', 'paid €100').rows.map(({ name }) => name)).toEqual(['Money'])
})

import { storeOf } from '@main/campaign-json/whole-campaign'
import * as op from '@main/operations'
import { SHEET_KINDS } from '@shared/sheets'
import { expect, test } from 'vitest'
import { campaignOf, openCampaign } from '../support/campaigns'
import { PARTY, WITH_EVERYTHING } from '../support/party'
import { checkAsync, sequence } from '../support/properties'
import { MIXES, runRandomOperation } from '../support/random-operations'
import { WITH_SECRETS } from '../support/secrets'

const sheetsOf = async (context, request) => (await op.previewPacket(context, request)).packet.sheets

function played(fields) {
  const context = openCampaign(fields)
  const has = (id) => context.store.read.holderIdOf(id) !== undefined
  op.startSession(context, { number: 2 })
  for (const id of ['gem', 'stamp', 'knife'].filter(has)) op.useUp(context, { id })
  return context
}

test('the players’ packet is the very same as if the secrets did not exist, now and in the past', async () => {
  const plain = structuredClone(WITH_SECRETS)
  plain.characters = plain.characters.slice(0, 2)
  plain.characters[0].items.splice(1, 1)
  delete plain.characters[1].items[0].owner
  plain.vehicles = [{ ...plain.vehicles[0], panels: [] }]
  const withoutIds = (sheets) => JSON.stringify(sheets).replace(/"[0-9a-f]{16}"/g, '""')
  for (const session of [undefined, 'first']) {
    const printed = withoutIds(await sheetsOf(played(WITH_SECRETS), { kinds: SHEET_KINDS, session }))
    expect(printed).not.toContain('SECRET')
    expect(printed).toBe(withoutIds(await sheetsOf(played(plain), { kinds: SHEET_KINDS, session })))
  }
})

test('hidden gear is on its own bearer’s sheet, and on no sheet that others see', async () => {
  const sheets = await sheetsOf(played(WITH_SECRETS), { kinds: SHEET_KINDS })
  const showing = (pattern) =>
    sheets.filter((sheet) => pattern.test(JSON.stringify(sheet))).map(({ name, kind }) => name ?? kind)
  expect([showing(/Ilsas-/), showing(/Teos-/)]).toEqual([
    ['Ilsa', 'cards'],
    ['Teo', 'cards'],
  ])
  expect(showing(/Ilsas-.*Teos-|Teos-.*Ilsas-/)).toEqual([])
})

test('what the GM has since made secret is kept out of past sheets too', async () => {
  const context = played(WITH_SECRETS)
  op.setFlag(context, { ids: ['rope'], flag: 'gmOnly', on: true })
  expect(JSON.stringify(await sheetsOf(context, { kinds: SHEET_KINDS, session: 'first' }))).not.toContain('Rope')
})

test('the GM is told where a secret changes a printed penalty, and their own version has it all', async () => {
  const context = openCampaign(WITH_SECRETS)
  expect((await op.previewPacket(context, {})).warnings).toEqual([
    'Ilsa is really at 10 / 7, 3 setback dice, no free manoeuvre. Their sheet says 6 / 7, unhindered.',
  ])
  const everything = JSON.stringify(await sheetsOf(context, { kinds: SHEET_KINDS, gm: true }))
  for (const secret of ['past', 'curse', 'flaw', 'gem', 'bomb', 'gate', 'plot'])
    expect(everything).toContain(`SECRET ${secret}`)
})

const loadsOn = ({ weapons, boxes }) =>
  [...weapons, ...boxes.flatMap((box) => [box, ...box.rows, ...box.extras])].reduce(
    (sum, { load }) => sum + (load ?? 0),
    0,
  )

test('the loads on a character’s sheet add up to its headline, after any play', () =>
  checkAsync(sequence(12), async (steps) => {
    const context = { store: storeOf(campaignOf(WITH_EVERYTHING)) }
    for (const step of steps) runRandomOperation(context, MIXES.any, step)
    for (const sheet of await sheetsOf(context, { gm: true, kinds: ['loadout'] }))
      expect(loadsOn(sheet), sheet.name).toBe(sheet.main.used)
  }))

test('without Encumbrance a character’s sheet has no kilograms, and a hold’s add up', async () => {
  const items = [
    { name: 'Arm', weight: 4, state: 'implanted' },
    {
      name: 'Rifle',
      weight: 3,
      tags: ['weapon'],
      weapon: { class: 'N' },
      stats: [{ label: 'Reliability', value: 'Very reliable' }],
    },
    { name: 'Bag', weight: 1, container: {}, contents: [{ name: 'Rope', weight: 0.5, quantity: 3 }] },
  ]
  const context = openCampaign({
    rules: { encumbrance: false },
    characters: [{ name: 'Ada', items }],
    vehicles: [{ name: 'Van', capacity: 9, items: structuredClone(items) }],
  })
  const [ada, van] = await sheetsOf(context, { kinds: ['loadout', 'manifest'] })
  expect([ada.main.showing, loadsOn(ada), van.main.fill, loadsOn(van)]).toEqual(['1 weapon shows', 0, '9.5 kg', 9.5])
  const [{ chat, html }] = await op.makeHandouts(context, {})
  for (const text of [chat[0], html]) expect(text).toMatch(/Rifle.*?(— |<small>)Very reliable · Bulk \d+ · Class N/)
})

test('a sheet says what taking off a pack would do', async () => {
  const [{ boxes }] = await sheetsOf(openCampaign(PARTY), { only: 'ilsa' })
  expect(boxes.find(({ heading }) => heading === 'Pack')).toMatchObject({
    aside: '4 of 6 full',
    footer: expect.stringMatching(/^Take it off: load\s4\s\/\s7\.$/),
  })
})

test('chat text comes in parts that a chat takes, and the phone page has each picture once', async () => {
  const items = Array.from({ length: 200 }, (_, at) => ({ name: `Thing ${at}`, picture: 'one' }))
  items[7].stats = Array.from({ length: 4 }, () => ({ label: 'Lore', value: '*'.repeat(900) }))
  const one = `data:image/png;base64,${'A'.repeat(40_000)}`
  const [{ chat, html }] = await op.makeHandouts(
    openCampaign({ characters: [{ name: 'Ada', items }], pictures: { one } }),
    {},
  )
  expect(Math.max(...chat.map(({ length }) => length))).toBeLessThan(2000)
  expect([chat.join(' ').match(/Thing \d+/g).length, chat.join('').match(/\\\*/g).length > 3590]).toEqual([200, true])
  expect(html.split(one)).toHaveLength(2)
})

test('a player’s item cards include what they have hidden', async () => {
  const [{ cards }] = await sheetsOf(openCampaign(PARTY), { kinds: ['cards'] })
  expect(cards.map(({ name }) => name)).toContain('Chip')
})

test.each(['spy', 'panel', 'gate'])('the %s cannot be asked for in the players’ version', async (only) => {
  await expect(sheetsOf(openCampaign(WITH_SECRETS), { only })).rejects.toThrow('for the GM alone')
})

test('a packet past the limits is refused, and one holder of it can still be printed', async () => {
  const many = (count, make) => Array.from({ length: count }, (_, at) => make(at))
  const crowd = { store: storeOf(campaignOf({ characters: many(201, (at) => ({ id: `c${at}`, name: `C ${at}` })) })) }
  await expect(sheetsOf(crowd, {})).rejects.toThrow('at most 200 characters')
  expect(await sheetsOf(crowd, { only: 'c7' })).toHaveLength(1)
  const items = many(10_001, (at) => ({ name: `Crate ${at}` }))
  const freighter = { store: storeOf(campaignOf({ vehicles: [{ name: 'Freighter', capacity: 1, items }] })) }
  await expect(sheetsOf(freighter, {})).rejects.toThrow('at most 10,000 stacks')
  expect(await sheetsOf(freighter, { kinds: ['overview'] })).toHaveLength(1)
})

test('a checkpoint’s sheet gives each warning once', async () => {
  const guessed = (name) => ({ name, tags: ['weapon'], weapon: { class: 'P' }, estimated: ['weapon'] })
  const context = openCampaign({
    characters: ['ada', 'bo'].map((id) => ({ id, name: id, items: [guessed('Knife'), guessed('Gun')] })),
    checkpoints: [{ name: 'Door', travellers: ['ada', 'bo'], stages: [{ kind: 'detector', sensor: 'weapon' }] }],
  })
  const [{ toCheck }] = await sheetsOf(context, { kinds: ['checkpoint'], gm: true })
  expect(toCheck).toEqual(['each of Knife and Gun has a guessed weapon class'])
})

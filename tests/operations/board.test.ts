import { campaignIn } from '@main/campaign-json/holders'
import { readCampaignJson, writeCampaignJson } from '@main/campaign-json/text'
import { storeOf } from '@main/campaign-json/whole-campaign'
import * as op from '@main/operations'
import { expect, test } from 'vitest'
import { openCampaign } from '../support/campaigns'
import { gearOf, PARTY } from '../support/party'

const EVERYONE = ['ilsa', 'teo', 'ship']
const PIXEL = 'data:image/webp;base64,UklGRhoAAABXRUJQVlA4TA0AAAAvAAAAEAcQERGIiP4HAA=='

test.each([
  ['enc>2', ['carbine', 'plate']],
  ['enc > 2 owner:teo', ['plate']],
  ['hidden', ['chip']],
  ['armour', ['plate']],
  ['worn -coat', ['pack']],
  ['TORCHES', ['torch']],
  ['enc>', ['carbine', 'pack', 'knife', 'torch', 'coat', 'chip', 'plate', 'stim', 'chest']],
])('the filter %s finds %j', (text, ids) => {
  expect(op.matchingGear(openCampaign(PARTY), { text, among: EVERYONE }).flatMap((found) => found.ids)).toEqual(ids)
})

test('what stayed on the ship goes back into the places that it came from', () => {
  const context = openCampaign(PARTY)
  const whole = () => EVERYONE.map((id) => gearOf(context, id).sort())
  const before = whole()
  op.moveThings(context, { ids: ['knife', 'carbine', 'stim'], to: 'ship' })
  expect(op.awayFromOwners(context, null).count).toBe(3)
  op.returnToOwners(context, {})
  expect(whole()).toEqual(before)
  expect(op.place(context, { id: 'pack' }).tiles.map(({ name }) => name)).toContain('Knife')
})

test('stacks that differ say how, and are merged anyway when the GM insists', () => {
  const context = openCampaign(PARTY)
  const ids = [5, 6].flatMap((price) => op.addItem(context, { to: 'chest', item: { name: 'Rope', price } }))
  expect(() => op.mergeStacks(context, { ids })).toThrow('differ in price')
  op.mergeStacks({ ...context, force: true }, { ids })
  expect(gearOf(context, 'ship')).toEqual(['Chest ×1', 'Rope ×2'])
})

test.each([
  ['frag grenade', /grenade/i],
  ['stims', /^Stim$/],
  ['binocular', /^Binoculars$/],
  ['back pack', /^Backpack$/],
])('the search forgives %s', (text, name) => {
  expect(op.findGear(openCampaign(), { text }).entries[0].name).toMatch(name)
})

test('a picture is stored once, outside the log, goes through the JSON, and is hidden with its owner', () => {
  const context = openCampaign(PARTY)
  for (const id of ['teo', 'plate']) op.setLooks(context, { id, picture: PIXEL })
  const { picture } = op.holders(context, { ids: ['teo'] })[0]
  const json = writeCampaignJson(campaignIn(context.store.read))
  expect(json.split(PIXEL)).toHaveLength(2)
  expect(JSON.stringify(op.pictures({ store: storeOf(readCampaignJson(json)) }, [picture]))).toContain(PIXEL)

  const shown = () => JSON.stringify(op.pictures({ ...context, viewpoint: { players: {} } }, [picture]))
  expect(shown()).toContain(PIXEL)
  op.editHolder(context, { id: 'teo', fields: { gmOnly: true } })
  expect(shown()).not.toContain(PIXEL)
})

test('a part with room makes its host a container, until it is taken off', () => {
  const context = openCampaign(PARTY)
  const item = { name: 'Holster', attachesTo: 'item', container: { slots: 1 } }
  const [hostId] = op.fitAttachments(context, { ids: op.addItem(context, { to: 'teo', item }), hostId: 'plate' })
  op.moveThings(context, { ids: ['knife'], to: hostId })
  op.removeAttachment(context, { hostId, id: op.inspectItem(context, { id: hostId, isEntry: false }).parts[0].id })
  expect(
    op
      .place(context, { id: 'teo' })
      .tiles.filter(({ container }) => container)
      .map(({ name }) => name),
  ).toEqual(['Holster'])
  expect(gearOf(context, 'teo')).toContain('Knife ×1')
})

test('users’ text stays text in the handouts', async () => {
  const awkward = '<script>x</script> *[a](b)* @everyone'
  const context = openCampaign({
    characters: [{ name: `../${awkward}`, items: [{ name: awkward, description: awkward }] }],
  })
  const [{ html, chat }] = await op.makeHandouts(context, {})
  expect(html).toContain('&lt;script&gt;x')
  expect(html).not.toMatch(/<script|https?:\/\/(?!www.w3.org)/)
  expect(chat.join('\n')).not.toMatch(/(?<!\\)(<script|\[a\])|@everyone/)
})

test('a card does not say that no weapon shows above a coat that shows', () => {
  const gun = { name: 'Gun', tags: ['weapon'], bulk: 4 }
  const headlineWith = (concealment) => {
    const items = [{ name: 'Coat', state: 'worn', container: { concealment }, contents: [gun] }]
    const context = openCampaign({ rules: { encumbrance: false }, characters: [{ id: 'ada', name: 'Ada', items }] })
    return op.holders(context, { ids: ['ada'] })[0].main.showing
  }
  expect([3, 4].map(headlineWith)).toEqual(['1 bulge shows', 'No weapon shows · 1 thing hidden'])
})

test('a weapon shows though its bearer has a permit for it', () => {
  const items = [
    { name: 'Gun', tags: ['weapon'], bulk: 4 },
    { name: 'Licence', bulk: 0.1, permit: { tags: ['weapon'] } },
  ]
  const context = openCampaign({ rules: { encumbrance: false }, characters: [{ id: 'ada', name: 'Ada', items }] })
  expect(op.holders(context, { ids: ['ada'] })[0].main.showing).toBe('1 weapon shows')
})

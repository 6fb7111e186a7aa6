import * as op from '@main/operations'
import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { openCampaign } from '../support/campaigns'
import { fieldsOf, gearOf, PARTY } from '../support/party'

const seenBy = (context, players, id) =>
  op.holders({ ...context, viewpoint: { players } }, { ids: [id] }).find((view) => view.id === id)
const namesIn = ({ tiles }) => tiles.flatMap(({ name, inside }) => [name, ...(inside ? namesIn(inside) : [])])
const allKnown = ({ store }, players = { crew: true }) => JSON.stringify(store.reader({ players }).wholeScene())

describe('the whole table', () => {
  const ada = (...items) => openCampaign({ characters: [{ id: 'ada', name: 'Ada', items }] })

  test('sees what a look would: no closed bag’s contents, nothing in a pocket, and no concealed holster', () => {
    const context = ada(
      { name: 'Bag', encumbrance: 1, container: {}, contents: [{ name: 'Plastique', encumbrance: 1 }] },
      { name: 'Holster', state: 'worn', bulk: 1, container: { concealment: 3 }, contents: [{ name: 'Gun', bulk: 2 }] },
      { name: 'Coat', state: 'worn', encumbrance: 1, container: { concealment: 6 } },
      { name: 'Chip' },
    )
    expect(namesIn(seenBy(context, {}, 'ada').main)).toEqual(['Bag', 'Coat'])
    expect(allKnown(context, {})).not.toContain('concealment')
  })

  test('sees a worn jacket whose Bulk is guessed or unknown, but not what it hides, nor a holster', () => {
    const worn = (name, concealment, fields) => ({ name, state: 'worn', container: { concealment }, ...fields })
    const context = ada(
      worn('Leather jacket', 5, {
        encumbrance: null,
        bulk: 2,
        estimated: ['bulk'],
        contents: [{ name: 'Gun', bulk: 3 }],
      }),
      worn('Poncho', 7),
      worn('Holster', 3),
      worn('Fine holster', 6, { bulk: 1 }),
    )
    expect(namesIn(seenBy(context, {}, 'ada').main).sort()).toEqual(['Leather jacket', 'Poncho'])
  })

  test('is told the least setback that there can be, and never more than there is', () => {
    const anvil = { name: 'Anvil', encumbrance: 9 }
    const bag = { name: 'Bag', bulk: 3, container: {}, contents: [{ name: 'Gold', encumbrance: 5 }] }
    const briefOf = (context) => seenBy(context, {}, 'ada').main.verdict?.brief
    expect(seenBy(ada(anvil, bag), {}, 'ada').main).toMatchObject({ used: 9, limit: 7, inSightOnly: true })
    expect(briefOf(ada(anvil, bag))).toBe('at least 2 setback')
    expect(briefOf(ada(anvil, { name: 'Spine', state: 'implanted', thresholdBonus: 3 }))).toBeUndefined()
  })

  test('sees what each player does, if the crew shares its secrets', () => {
    const context = openCampaign(PARTY)
    op.addItem(context, { to: 'coat', item: { name: 'Anvil', encumbrance: 4 } })
    expect(seenBy(context, { character: 'ilsa' }, 'ilsa').main).toMatchObject({
      used: 12,
      verdict: { tone: 'warning' },
    })
    op.editSettings(context, { settings: { rules: { sharedSecrets: true } }, was: { rules: {} } })
    expect(seenBy(context, {}, 'ilsa').main).toEqual(seenBy(context, { character: 'ilsa' }, 'ilsa').main)
  })
})

test('a disguised blade weighs what it and its attachment do', () => {
  const context = openCampaign(JSON.parse(readFileSync('tests/cases/trade/faces.json', 'utf8')))
  expect(seenBy(context, { character: 'ada' }, 'ada').main).toMatchObject({ used: 2, tiles: [{ name: 'Old knife' }] })
})

test('a secret trait or compartment is as secret once it is given or built', () => {
  const catalogue = [
    { id: 'curse', name: 'SECRET curse', attachesTo: 'character', gmOnly: true },
    { id: 'gift', name: 'SECRET mark', attachesTo: 'character', face: { name: 'Blessing' } },
    { id: 'nook', name: 'SECRET nook', attachesTo: 'vehicle', panel: { capacity: 5 }, face: { name: 'Water tank' } },
  ]
  const context = openCampaign({ ...PARTY, catalogue })
  for (const { id, attachesTo } of catalogue)
    op.addFromCatalogue(context, { entryId: id, to: attachesTo === 'vehicle' ? 'ship' : 'teo' })
  expect(allKnown(context).match(/SECRET|Blessing|Water tank/g)).toEqual(['Blessing', ...Array(3).fill('Water tank')])
})

test('whoever rides in a GM-only vehicle or panel is unseen, but for their own player', () => {
  const context = openCampaign({
    characters: [
      { id: 'ada', name: 'SECRET Ada', carriedBy: 'van' },
      { name: 'SECRET Bo', carriedBy: 'nook' },
    ],
    vehicles: [
      { id: 'van', name: 'Van', capacity: 50, gmOnly: true },
      { name: 'SECRET bike', capacity: 1, carriedBy: 'van' },
      { name: 'Ship', capacity: 9, panels: [{ id: 'nook', name: 'Nook', capacity: 9, gmOnly: true }] },
    ],
  })
  expect(allKnown(context)).not.toContain('SECRET')
  expect(allKnown(context, { character: 'ada' }).match(/SECRET \w+|Van/g)).toEqual(['SECRET Ada'])
})

test('a copy’s attachment has a secrecy of its own', () => {
  const items = [{ id: 'gun', name: 'Gun', attachments: [{ id: 'scope', name: 'Scope' }] }]
  const context = openCampaign({ characters: [{ id: 'ada', name: 'Ada', items }] })
  const [copy] = op.duplicateItems(context, { ids: ['gun'] })
  op.setFlag(context, { ids: [op.removeAttachment(context, { hostId: 'gun', id: 'scope' })], flag: 'gmOnly', on: true })
  op.dropThings(context, { ids: [copy] })
  expect(fieldsOf(context, copy).attachments).toMatchObject([{ gmOnly: false }])
})

describe('what is not the party’s', () => {
  const cutter = { id: 'cutter', name: 'Cutter', capacity: 50, party: false }
  const withCutter = (fields) => openCampaign({ ...PARTY, vehicles: [...PARTY.vehicles, cutter], ...fields })

  test.each([
    ['a GM-only stash', { gmOnly: true, party: true }],
    ['someone else’s stash', { party: false }],
  ])('Return to owners fetches nothing from %s', (_where, fields) => {
    const context = withCutter({ stashes: [{ id: 'den', name: 'Den', ...fields }] })
    op.moveThings(context, { ids: ['carbine'], to: 'den' })
    expect(() => op.returnToOwners(context, {})).toThrow('Nothing there')
  })

  test('is not shown, not eaten, and has no job’s goods aboard', () => {
    const context = withCutter({ upkeep: [{ name: 'Ration', kind: 'supply', amount: 1, every: 'day' }] })
    op.addItem(context, { to: 'cutter', item: { name: 'Ration', quantity: 9 } })
    op.createJob(context, { terms: { name: 'Run' }, goods: [{ name: 'Crate', quantity: 4 }], to: 'cutter' })
    op.spendUpkeep(context, { days: 2, sessions: 0 })
    expect([gearOf(context, 'cutter'), op.openJobs(context, null)[0].aboard]).toEqual([['Ration ×9', 'Crate ×4'], 0])
    expect(allKnown(context)).not.toMatch(/Cutter|Ration/)
  })
})

test('a winch whose owner was deleted can be taken off its ship', () => {
  const vehicles = [
    { id: 'ship', name: 'Ship', capacity: 9, attachments: [{ id: 'winch', name: 'Winch', owner: 'teo' }] },
  ]
  const context = openCampaign({ ...PARTY, vehicles })
  op.deleteHolder(context, { id: 'teo', contents: 'delete' })
  op.removeAttachment(context, { hostId: 'ship', id: 'winch' })
  expect(fieldsOf(context, 'winch').owner).toBeUndefined()
})

import { builtInCatalogue } from '@main/catalogue/built-in'
import * as op from '@main/operations'
import { reportOf } from '@main/rules/report'
import { effectLines } from '@main/views/facts'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { casesNamed } from '../rules/cases'
import { openCampaign } from '../support/campaigns'
import { everyItem, fieldsOf, gearOf, PARTY } from '../support/party'

const figures = ({ store }) => reportOf(store.read.wholeScene(), store.read.list('checkpoints'))
const named = ({ store }, name, viewpoint = {}) =>
  everyItem(store.reader(viewpoint).wholeScene()).find((item) => item.name === name)
const give = (context, entry, to, more = {}) =>
  op.addFromCatalogue(context, { entryId: `builtin:${entry}`, to, ...more })
const holder = ({ store }, id, viewpoint = {}) =>
  store
    .reader(viewpoint)
    .scene([id])
    .holders.find((one) => one.id === id)
const PLAYERS = { players: { crew: true } }
const BARE = {
  characters: ['ana', 'bo'].map((id) => ({ id, name: id })),
  vehicles: [{ id: 'ship', name: 'Ship', capacity: 100 }],
}

describe('traits', () => {
  test('lighten a gun for their character alone, by their ranks and down to their floor', () => {
    const context = openCampaign(BARE)
    const [gun] = give(context, 'machine-gun', 'ana')
    give(context, 'heavy-gunner', 'ana')
    expect(figures(context).characters.ana).toMatchObject({ load: 5, cumbersome: {} })
    give(context, 'heavy-gunner', 'ana', { quantity: 9 })
    expect(holder(context, 'ana').traits).toMatchObject([{ name: 'Heavy gunner', ranks: 10 }])
    expect(op.placeFigures(context, { id: 'ana' })[0].lines.map(({ label, value }) => [label, value])).toEqual([
      ['Machine gun', 6],
      ['Machine gun: Heavy gunner', -10],
      ['Machine gun: At least 1', 5],
    ])
    op.moveThings(context, { ids: [gun], to: 'bo' })
    expect(figures(context).characters.bo).toMatchObject({ load: 6, cumbersome: { [gun]: 1 } })
    expect(() => give(context, 'heavy-gunner', 'ship')).toThrow('is a trait')
  })

  test('an effect that does not apply is listed, with the reason', () => {
    const context = openCampaign(BARE)
    const [id] = give(context, 'powered-armour', 'ana')
    const brawn = () => op.placeFigures(context, { id: 'ana' })[1].lines.at(-1)
    expect(brawn()).toMatchObject({ label: 'Brawn: Powered armour', ignored: true, reason: 'not worn' })
    op.setState(context, { ids: [id], state: 'worn' })
    expect(figures(context).characters.ana).toMatchObject({ load: 0, threshold: 8, brawn: 3 })
    op.switchItem(context, { id })
    expect(brawn()).toMatchObject({ ignored: true, reason: 'switched off' })
    expect(figures(context).characters.ana).toMatchObject({ load: 6, threshold: 7, brawn: 2 })
  })
})

describe('attachments', () => {
  test('one is fitted to one of a stack, and the two stack again when it comes off', () => {
    const context = openCampaign(BARE)
    const [rifles] = give(context, 'rifle', 'ana', { quantity: 2 })
    const [frames] = give(context, 'lightened-frame', 'ana', { quantity: 2 })
    const [hostId] = op.moveThings(context, { ids: [frames], to: 'ana', onto: rifles })
    expect(gearOf(context, 'ana')).toEqual(['Rifle ×1', 'Rifle ×1', 'Lightened frame ×1'])
    expect(figures(context).characters.ana.load).toBe(7)
    const [{ id }] = fieldsOf(context, hostId).attachments
    op.removeAttachment(context, { hostId, id })
    op.mergeStacks(context, { ids: [rifles] })
    expect(gearOf(context, 'ana')).toEqual(['Rifle ×2', 'Lightened frame ×2'])
  })

  test('a smuggling compartment makes its panel, and the two go together', () => {
    const context = openCampaign(BARE)
    give(context, 'smuggling-compartment', 'ship')
    const { attachments, carries } = holder(context, 'ship')
    expect(figures(context).vehicles.ship).toEqual({
      load: 0,
      capacity: 75,
      panels: { [carries[0].id]: { load: 0, capacity: 25 } },
    })
    give(context, 'rifle', carries[0].id)
    op.removeAttachment(context, { hostId: 'ship', id: attachments[0].id })
    expect(figures(context).vehicles.ship).toEqual({ load: 12, capacity: 100, panels: {} })
    op.undo(context, null)
    op.deleteHolder(context, { id: carries[0].id, contents: { to: 'ship' } })
    expect(figures(context).vehicles.ship).toEqual({ load: 4, capacity: 100, panels: {} })
  })

  test('players know nothing of a secret one, of what built a secret panel, or of either in the past', () => {
    const context = openCampaign(BARE)
    const session = context.store.read.currentSession().id
    const [hostId] = give(context, 'rifle', 'ana')
    give(context, 'suppressor', 'ana', { onto: hostId })
    give(context, 'smuggling-compartment', 'ship')
    op.startSession(context, { number: 2 })
    op.editHolder(context, { id: holder(context, 'ship').carries[0].id, fields: { gmOnly: true } })
    const loose = op.removeAttachment(context, { hostId, id: named(context, 'Rifle').attachments[0].id })
    op.setFlag(context, { ids: [loose], flag: 'gmOnly', on: true })
    op.fitAttachments(context, { ids: [loose], hostId })
    for (const viewpoint of [PLAYERS, { ...PLAYERS, session }])
      expect(JSON.stringify(context.store.reader(viewpoint).wholeScene())).not.toMatch(/Suppressor|compartment/)
    op.revealAttachment(context, { hostId, id: named(context, 'Rifle').attachments[0].id })
    op.moveThings(context, { ids: [hostId], to: 'bo' })
    expect(named(context, 'Rifle', PLAYERS).attachments).toMatchObject([{ name: 'Suppressor' }])
  })

  const cases = casesNamed(/^effects/)
  const parts = [
    'sling',
    'bipod',
    'suppressor',
    'lightened-frame',
    'tailored-fit',
    'extra-plating',
    'extra-pouches',
    'strength-servos',
  ]

  test('fitting and removing one, or switching twice, restores every figure', () => {
    const contexts = cases.map(({ json }) => ({ ...openCampaign(json), force: true }))
    const property = fc.property(
      fc.constantFrom(...contexts),
      fc.nat(),
      fc.constantFrom(...parts),
      (context, at, part) => {
        const items = everyItem(context.store.read.wholeScene()).filter(
          ({ quantity, container }) => quantity === 1 && !container?.fixed,
        )
        const { id: hostId } = items[at % items.length]
        const before = figures(context)
        give(context, part, context.store.read.holderIdOf(hostId), { onto: hostId })
        const { attachments, effects } = fieldsOf(context, hostId)
        if ([...effects, ...attachments.flatMap((one) => one.effects)].some(({ off, powered }) => off || powered)) {
          const fitted = figures(context)
          for (let turn = 0; turn < 2; turn++) op.switchItem(context, { id: hostId })
          expect(figures(context)).toEqual(fitted)
        }
        const loose = op.removeAttachment(context, { hostId, id: attachments.at(-1).id })
        op.deleteItems(context, { ids: [loose] })
        // Its coming and going lapses improvised points, which the GM may keep.
        for (const { id } of context.store.read.roster().filter(({ kind }) => kind === 'character'))
          op.decideLapse(context, { id, keep: true })
        expect(figures(context)).toEqual(before)
      },
    )
    return fc.assert(property, { seed: 12, numRuns: 100 })
  })

  test.each(cases)('every total of $name equals its lines', ({ json }) => {
    const context = openCampaign(json)
    const scene = context.store.read.wholeScene()
    for (const { id } of [...scene.holders, ...everyItem(scene).filter(({ container }) => container)])
      for (const { total, lines } of op.placeFigures(context, { id }))
        expect(lines.reduce((sum, { value, ignored }) => sum + (ignored ? 0 : value), 0)).toBeCloseTo(total, 9)
  })
})

describe('containers and holds', () => {
  test.each([
    [{ largest: 3 }, 'Carbine is too large: Rig takes nothing over Encumbrance 3.'],
    [{ accepts: 'weapon' }, 'Rig takes only what is tagged “weapon”, and Carbine is not.'],
    [{ slots: 0 }, 'Rig has no room: it takes 0 things.'],
  ])('%j refuses by any route, unless the GM forces it', (container, refusal) => {
    const context = openCampaign(PARTY)
    const [to] = op.addItem(context, { to: 'teo', item: { name: 'Rig', container } })
    expect(() => op.moveThings(context, { ids: ['carbine'], to })).toThrow(refusal)
    expect(() => op.addItem(context, { to, item: { name: 'Carbine', encumbrance: 4 } })).toThrow(refusal)
    op.moveThings({ ...context, force: true }, { ids: ['carbine'], to })
    expect(op.place(context, { id: to }).verdict.tone).toBe('danger')
  })

  test('a vehicle rides in a hold with all that it bears, and nowhere else', () => {
    const bike = { id: 'bike', name: 'Bike', capacity: 5, encumbrance: 20, items: [{ name: 'Crate', encumbrance: 3 }] }
    const context = openCampaign({ ...PARTY, vehicles: [...PARTY.vehicles, bike] })
    op.moveThings(context, { ids: ['bike'], to: 'ship' })
    expect(figures(context).vehicles.ship.load).toBe(23)
    for (const to of ['panel', 'teo'])
      expect(() => op.moveThings(context, { ids: ['bike'], to })).toThrow('cannot carry a vehicle')
    expect(() => op.moveThings(context, { ids: ['ship'], to: 'bike' })).toThrow('circle')
    op.putDown(context, { id: 'bike' })
    expect(figures(context).vehicles.ship.load).toBe(0)
  })

  test('without Encumbrance, a hold is limited by its Bulk', () => {
    const context = openCampaign({
      rules: { encumbrance: false, bulk: false },
      vehicles: [{ id: 'van', name: 'Van', capacity: 0, bulkCapacity: 10 }],
    })
    give(context, 'rifle', 'van')
    expect(() => give(context, 'rifle', 'van')).toThrow('Van has no room: Size 18 / 10')
  })

  test('the party’s total counts a carried friend once, now and on the chart', async () => {
    const context = openCampaign(PARTY)
    op.moveThings(context, { ids: ['ilsa'], to: 'teo' })
    expect(op.overview(context, null).party.total).toBe('Party carries 30 of 7')
    op.startSession(context, { number: 2 })
    op.putDown(context, { id: 'ilsa' })
    const { lanes } = await op.timeline(context, { chart: 'load', count: 2 })
    expect(lanes[0].points.map(({ reading }) => `${reading.value}/${reading.limit}`)).toEqual([
      '23/18',
      '30/7',
      '23/18',
    ])
  })
})

describe('what an item is', () => {
  test('charges are spent, and reloaded from a matching stack', () => {
    const context = openCampaign(BARE)
    const [id] = give(context, 'revolver', 'ana')
    expect(() => op.reload(context, { id })).toThrow('is full')
    op.spendCharges(context, { id, count: 5 })
    expect(() => op.spendCharges(context, { id, count: 2 })).toThrow('has only 1 of 6 shots')
    expect(() => op.reload(context, { id })).toThrow('ana has no Loose round')
    give(context, 'loose-round', 'ana', { quantity: 3 })
    op.reload(context, { id })
    expect(named(context, 'Revolver')).toMatchObject({ charges: { left: 4 }, metalRounds: 4 })
    expect(gearOf(context, 'ana')).toEqual(['Revolver ×1', 'Loose round ×0'])
  })

  test('a false face hides what a thing is, in the past and after a restore too, until it is revealed', () => {
    const context = openCampaign(BARE)
    const session = context.store.read.currentSession().id
    const [id] = give(context, 'plastique-1-kg', 'ana')
    op.startSession(context, { number: 2 })
    op.editItem(context, { id, item: { face: { name: 'Modelling clay', description: 'Grey.' } } })
    op.restoreSession(context, { id: session })
    for (const viewpoint of [PLAYERS, { ...PLAYERS, session }]) {
      expect(named(context, 'Modelling clay', viewpoint)).toMatchObject({
        description: 'Grey.',
        encumbrance: 1,
        price: undefined,
      })
      expect(JSON.stringify(context.store.reader(viewpoint).wholeScene().holders)).not.toMatch(/plastique|explosive/i)
    }
    op.unmask(context, { ids: [id] })
    expect(named(context, 'Plastique, 1 kg', PLAYERS).tags).toContain('explosive')
  })

  test('cyberware given to a character is implanted, unless the GM says otherwise', () => {
    const context = openCampaign(BARE)
    const stateOf = ([id]) => fieldsOf(context, id).state
    expect(stateOf(give(context, 'artificial-arm', 'ana'))).toBe('implanted')
    expect(stateOf(give(context, 'artificial-arm', 'ana', { loose: true }))).toBe('carried')
    expect(stateOf(give(context, 'artificial-arm', 'ship'))).toBe('carried')
    expect(stateOf(op.addItem(context, { to: 'bo', item: { name: 'Eye', tags: ['cyberware'] } }))).toBe('implanted')
  })

  test.each(['shielded-case', 'shielded-pouch', 'deep-shielded-case', 'forged-papers', 'shielded-processor'])(
    'a built-in %s is not contraband in itself',
    (entry) => {
      const context = openCampaign(BARE)
      const [id] = give(context, entry, 'ana')
      expect(fieldsOf(context, id).tags).not.toContain('restricted')
    },
  )
})

test('a sheet says that an item’s figure includes its own effect', () => {
  const armour = builtInCatalogue().find(({ name }) => name === 'Powered armour')
  expect(effectLines(openCampaign().store.read.game, armour)).toEqual([
    'Includes Encumbrance −6',
    'While worn: Brawn +1',
  ])
})

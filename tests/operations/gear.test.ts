import * as op from '@main/operations'
import { LIMITS } from '@shared/limits'
import { describe, expect, test } from 'vitest'
import { openCampaign, reopen } from '../support/campaigns'
import { fieldsOf, gearOf, parentOf, PARTY } from '../support/party'

const main = (context, id) => op.place(context, { id })

describe('faults that other tools shipped', () => {
  test('a +4 pack gives 11 worn and 7 dropped, and leaves a hold at 100', () => {
    const context = openCampaign(PARTY)
    expect(main(context, 'ilsa').limit).toBe(11)
    op.dropThings(context, { ids: ['pack'] })
    expect(main(context, 'ilsa').limit).toBe(7)
    op.moveThings(context, { ids: ['pack'], to: 'ship' })
    expect(main(context, 'ship').limit).toBe(100)
  })

  test('gear left on the ship stops counting and keeps its owner', () => {
    const context = openCampaign({
      ...PARTY,
      characters: [
        { id: 'ilsa', name: 'Ilsa', items: [PARTY.characters[0].items[0], { name: 'Rest', encumbrance: 5 }] },
      ],
    })
    expect(main(context, 'ilsa').used).toBe(9)
    op.moveThings(context, { ids: ['carbine'], to: 'ship' })
    expect([main(context, 'ilsa').used, fieldsOf(context, 'carbine').owner]).toEqual([5, 'ilsa'])
  })

  test.each(['bag', 'purse'])('a bag dropped on %s is refused', (to) => {
    const context = openCampaign(PARTY)
    expect(() => op.moveThings(context, { ids: ['bag'], to })).toThrow('Bag cannot go inside itself')
    expect(context.store.history.head).toBe(0)
  })

  test('a pack moves to a chest with 1 knife and 3 torches, even when some of them are selected too', () => {
    const context = openCampaign(PARTY)
    op.moveThings(context, { ids: ['torch', 'pack'], to: 'chest' })
    expect(gearOf(context, 'ship')).toEqual(['Chest ×1', 'Pack ×1', 'Knife ×1', 'Torch ×3'])
    expect(parentOf(context, 'torch')).toBe('pack')
  })

  test.each([
    ['moveThings', { ids: ['carbine'], to: 'pack' }],
    ['addItem', { to: 'pack', item: { name: 'Rock', encumbrance: 4 } }],
    ['addFromCatalogue', { to: 'pack', entryId: 'builtin:rope', quantity: 4 }],
    ['settleDeal', { lines: [{ to: 'pack', id: 'builtin:rope', isEntry: true, quantity: 4 }], total: 1 }],
    ['duplicateItems', { ids: ['knife', 'torch'] }],
    ['editItem', { id: 'knife', item: { name: 'Knife', encumbrance: 5 } }],
  ])('a full container refuses %s in the same words, unless forced', (name, input) => {
    const context = openCampaign(PARTY)
    expect(() => op[name](context, input)).toThrow(
      expect.objectContaining({ message: 'Pack has no room: Encumbrance 8 / 6.', forceable: true }),
    )
    op[name]({ ...context, force: true }, input)
    expect(main(context, 'pack').verdict.text).toBe('Overfull by 2')
  })

  test('two grenades with one name and different payloads stay two stacks', () => {
    const context = openCampaign(PARTY)
    const ids = ['grenade', 'smallGrenade'].flatMap((kind) =>
      op.addItem(context, { to: 'loot', item: { name: 'Grenade', chemical: { kind } } }),
    )
    expect(() => op.mergeStacks(context, { ids })).toThrow('The two stacks of Grenade differ in smell.')
    op.moveThings(context, { ids, to: 'chest' })
    expect(gearOf(context, 'ship')).toEqual(['Chest ×1', 'Grenade ×1', 'Grenade ×1'])
  })

  test('quantity 0 is still 0 when reopened', () => {
    const context = openCampaign(PARTY)
    op.useUp(context, { id: 'stim', quantity: 5 })
    const store = reopen(context.path)
    expect(gearOf({ store }, 'teo')).toContain('Stim ×0')
  })
})

describe('moving', () => {
  test('is undone by name', () => {
    const context = openCampaign(PARTY)
    op.moveThings(context, { ids: ['carbine'], to: 'teo' })
    expect(context.store.history.status().undo).toBe('Move Carbine to Teo')
    expect(op.changeLog(context, {})[0].sentence).toBe('Moved Carbine from Ilsa to Teo.')
  })

  test('part of a stack joins its like at the far end', () => {
    const context = openCampaign(PARTY)
    for (const quantity of [2, 1]) op.moveThings(context, { ids: ['stim'], to: 'panel', quantity })
    expect([gearOf(context, 'panel'), gearOf(context, 'teo').at(-1)]).toEqual([['Stim ×3'], 'Stim ×2'])
  })

  test('keeps the order through any number of moves into one gap, and rewrites one row as a rule', () => {
    const context = openCampaign({
      stashes: [{ id: 'pile', name: 'Pile', items: [...'abcd'].map((id) => ({ id, name: id })) }],
    })
    for (let turn = 0; turn < 61; turn++)
      op.moveThings(context, { ids: [turn % 2 ? 'b' : 'c'], to: 'pile', before: turn % 2 ? 'c' : 'b' })
    expect(main(context, 'pile').tiles.map(({ id }) => id)).toEqual([...'acbd'])
    expect(context.store.tables.db.get('SELECT count(*) AS n FROM change_rows').n).toBeLessThan(70)
  })

  test('an overfull place lets things out, and no further in', () => {
    const context = openCampaign(PARTY)
    op.moveThings({ ...context, force: true }, { ids: ['plate'], to: 'panel' })
    expect(() => op.moveThings(context, { ids: ['knife'], to: 'panel' })).toThrow('no room')
    op.moveThings(context, { ids: ['plate'], to: 'ship', quantity: 1 })
    expect(main(context, 'panel').used).toBe(10)
  })

  test('a being is carried with their gear, never in a circle or in a bag, and cannot outgrow a panel', () => {
    const context = openCampaign(PARTY)
    op.moveThings(context, { ids: ['ilsa'], to: 'teo' })
    expect(main(context, 'teo').used).toBe(15 + 7 + 8)
    expect(() => op.moveThings(context, { ids: ['teo'], to: 'ilsa' })).toThrow('circle')
    expect(() => op.moveThings(context, { ids: ['teo'], to: 'bag' })).toThrow('Bag cannot carry a character')
    op.moveThings(context, { ids: ['carbine', 'pack'], to: 'loot' })
    op.moveThings(context, { ids: ['ilsa'], to: 'panel' })
    expect(() => op.moveThings(context, { ids: ['carbine'], to: 'ilsa' })).toThrow(
      'Panel has no room: Encumbrance 11 / 8',
    )
  })

  test('stops at the stated depth', () => {
    const context = openCampaign(PARTY)
    let to = 'loot'
    for (let depth = 0; depth <= LIMITS.nesting; depth++)
      [to] = op.addItem(context, { to, item: { name: 'Box', container: {} } })
    expect(() => op.moveThings(context, { ids: ['knife'], to })).toThrow('nest at most 16 deep')
  })

  test('is previewed for every target without changing anything', () => {
    const context = openCampaign(PARTY)
    const preview = op.previewDrop(context, {
      dragged: { ids: ['plate'], quantity: 1 },
      targets: ['ilsa', 'pack', 'coat', 'ship'],
    })
    const giver = 'Teo: 15 → 10 / 7 · 3 setback dice, no free manoeuvre'
    expect(preview.map(({ tone, lines }) => [tone, ...lines])).toEqual([
      ['danger', '8 → 13 / 11 · 2 setback dice, no free manoeuvre', giver],
      ['danger', 'Pack has no room: Encumbrance 9 / 6.'],
      [
        'danger',
        'Bulk 2 → 12, hides 2 · Shows: Plate is too big',
        'Ilsa: 8 → 13 / 11 · 2 setback dice, no free manoeuvre',
        giver,
        'Improvised Concealment lapses',
      ],
      ['fine', '0 → 5 / 100', giver],
    ])
    expect(context.store.history.head).toBe(0)
  })
})

test('wearing splits one off a stack, and taking it off lets it merge back', () => {
  const context = openCampaign(PARTY)
  const ids = op.setState(context, { ids: ['plate'], state: 'worn' })
  expect([gearOf(context, 'teo'), main(context, 'teo').used]).toEqual([['Plate ×2', 'Plate ×1', 'Stim ×5'], 12])
  op.setState(context, { ids, state: 'carried' })
  op.mergeStacks(context, { ids })
  expect(gearOf(context, 'teo')).toEqual(['Plate ×3', 'Stim ×5'])
})

test('deleting a container leaves its contents where it lay', () => {
  const context = openCampaign(PARTY)
  op.deleteItems(context, { ids: ['pack'] })
  expect(gearOf(context, 'ilsa').slice(0, 3)).toEqual(['Carbine ×1', 'Knife ×1', 'Torch ×3'])
})

test('what lay in a deleted GM-only container stays hidden from the players', () => {
  const context = openCampaign(PARTY)
  op.setFlag(context, { ids: ['pack'], flag: 'gmOnly', on: true })
  op.deleteItems(context, { ids: ['pack'] })
  expect(gearOf(context, 'ilsa')).toContain('Knife ×1')
  expect(op.findGear({ ...context, viewpoint: { players: {} } }, { text: 'knife' }).owned).toEqual([])
})

test('the player view gets nothing of the catalogue', () => {
  const { store } = openCampaign({ catalogue: [{ id: 'idol', name: 'Idol', category: 'Cursed', notes: 'It bites' }] })
  const players = { store, viewpoint: { players: {} } }
  expect(op.findGear(players, { text: 'idol' }).entries).toEqual([])
  expect(() => op.entryDetails(players, { source: 'catalogue', id: 'idol' })).toThrow('for the GM')
})

describe('improvised Concealment', () => {
  const points = (context) => fieldsOf(context, 'coat').container.improvised

  test('outlasts a split, a merge, a rename and gear that moves in the open', () => {
    const context = openCampaign(PARTY)
    op.mergeStacks(context, { ids: [op.splitStack(context, { id: 'chip', quantity: 1 })] })
    const [{ id }] = main(context, 'coat').tiles
    op.editItem(context, { id, item: { ...fieldsOf(context, id), name: 'Wafer' } })
    op.moveThings(context, { ids: ['carbine'], to: 'ship' })
    expect(points(context)).toBe(2)
  })

  test.each([
    ['moveThings', { ids: ['knife'], to: 'coat' }],
    ['moveThings', { ids: ['chip'], to: 'teo', quantity: 1 }],
    ['useUp', { id: 'chip' }],
  ])('lapses on %s %j, until the GM calls it trivial', (name, input) => {
    const context = openCampaign(PARTY)
    op[name](context, input)
    expect([points(context), op.holders(context, { ids: ['ilsa'] })[0].lapsed]).toEqual([0, true])
    op.decideLapse(context, { id: 'ilsa', keep: true })
    expect([points(context), op.holders(context, { ids: ['ilsa'] })[0].lapsed]).toEqual([2, false])
  })
})

describe('holders', () => {
  test('a new character has a hiding place that stays with them', () => {
    const context = openCampaign(PARTY)
    const id = op.createHolder(context, { holder: { kind: 'character', fields: { name: 'Brakka' } } })
    const [{ inside: place }] = main(context, id).tiles
    expect(place).toMatchObject({ name: 'Under clothes', limit: 0 })
    expect(() => op.moveThings(context, { ids: [place.id], to: 'ship' })).toThrow('part of Brakka')
  })

  test('a deleted character leaves their gear where the GM says, and their money to the party', () => {
    const context = openCampaign(PARTY)
    op.deleteHolder(context, { id: 'ilsa', contents: { to: 'ship' } })
    expect(gearOf(context, 'ship')).toContain('Torch ×3')
    expect([context.store.read.settings().purse, fieldsOf(context, 'carbine').owner]).toEqual([150, undefined])
  })

  test('what a secret panel held stays secret when it is deleted', () => {
    const context = openCampaign({
      vehicles: [
        {
          id: 'ship',
          name: 'Ship',
          capacity: 9,
          panels: [{ id: 'panel', name: 'P', capacity: 2, gmOnly: true, contents: [{ id: 'bomb', name: 'Bomb' }] }],
        },
      ],
    })
    op.deleteHolder(context, { id: 'panel', contents: { to: 'ship' } })
    expect(fieldsOf(context, 'bomb').gmOnly).toBe(true)
  })

  test('a duplicate owns its own copies', () => {
    const context = openCampaign(PARTY)
    const id = op.duplicateHolder(context, { id: 'ilsa' })
    expect(gearOf(context, id)).toEqual(gearOf(context, 'ilsa'))
    expect([main(context, id).name, fieldsOf(context, main(context, id).tiles[0].id).owner]).toEqual(['Ilsa 2', id])
  })
})

test.each([
  [{ bulk: -1 }, 'item.bulk: must be a number from 0 to 1,000'],
  [{ container: { shielding: 400 } }, 'item.container.shielding: must be a whole number from 0 to 50'],
  [{ quantity: 1.5 }, 'item.quantity: must be a whole number from 0 to 1,000,000'],
  [{ bulk: 0.123 }, 'item.bulk: may have at most two decimals'],
])('%j is refused by field and range', (fields, message) => {
  expect(() => op.addItem(openCampaign(PARTY), { to: 'loot', item: { name: 'Thing', ...fields } })).toThrow(message)
})

test('a search says who has something, and finds the singular of a plural', () => {
  const { owned, entries } = op.findGear(openCampaign(PARTY), { text: 'torches' })
  expect([owned[0].path, entries[0].name]).toEqual(['Ilsa › Pack', 'Torch'])
})

test('the player view holds nothing of the GM’s or of another player’s, in its tiles, totals or search', () => {
  const secrets = structuredClone(PARTY)
  Object.assign(secrets.characters[0].items[1], { gmOnly: true })
  Object.assign(secrets.vehicles[0].panels[0], { gmOnly: true })
  secrets.characters.push({ id: 'spy', name: 'Spy', party: false, items: [{ name: 'Chip reader' }] })
  const { store } = openCampaign(secrets)
  const table = { store, viewpoint: { players: {} } }
  const seen = JSON.stringify([
    op.overview(table, null),
    op.holders(table, { ids: ['ship'] }),
    op.placeFigures(table, { id: 'ilsa' }),
    op.findGear(table, { text: 'chip' }),
  ])
  expect(seen).not.toMatch(/Pack|Knife|Torch|Panel|Spy|Chip/)
  expect(main(table, 'ilsa')).toMatchObject({ used: 4, limit: 7 })
  expect(main({ store, viewpoint: { players: { character: 'ilsa' } } }, 'coat').tiles[0].name).toBe('Chip')
  expect(() => op.moveThings(table, { ids: ['carbine'], to: 'teo' })).toThrow('player view')
})

test('a search offers more of the stack that a character has, and more of it joins that stack', () => {
  const context = openCampaign(PARTY)
  const offered = (text, to) => op.findGear(context, { text, to }).theirs.map(({ id }) => id)
  expect([offered('stims', 'teo'), offered('stim', 'ilsa'), offered('carbine', 'ilsa')]).toEqual([['stim'], [], []])
  op.addItem(context, {
    to: 'teo',
    item: { ...op.inspectItem(context, { id: 'stim', isEntry: false }).fields, quantity: 3 },
  })
  expect(gearOf(context, 'teo')).toEqual(['Plate ×3', 'Stim ×8'])
})

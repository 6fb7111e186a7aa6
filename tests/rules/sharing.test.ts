import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { planBalance, planLoot } from '@main/planner/share'
import { encumbranceOf } from '@main/rules/encumbrance'
import { describeMove, describeReason } from '@shared/plans'
import { bruteForce } from '../support/brute-force'
import { campaignOf } from '../support/campaigns'
import { sceneFrom } from '../support/scenes'
import { randomCrossing } from '../support/travellers'

describe('sharing the load', () => {
  test('balancing equals brute force on small random cases', () => {
    let moved = 0
    for (let seed = 100; seed < 160; seed++) {
      const campaign = sceneFrom(randomCrossing(seed, 4, { consumable: true }))
      const { loads, moves } = planBalance(campaign, { among: ['ana', 'bo', 'van'] })
      const sum = (all, key) => all.reduce((total, one) => total + Number(key(one)), 0)
      const scoreOf = (all, counts) => [sum(all, (one) => !one.freeManeuver), sum(all, (one) => one.setback), ...counts]
      const isOpen = ({ place, home }) => ['ana', 'bo', 'van'].includes(place.id) && !['van', 'panel'].includes(home.id)
      const penalties = () => campaign.characters.map((one) => encumbranceOf(campaign.game, one))
      const best = bruteForce(campaign, isOpen, (counts) => scoreOf(penalties(), counts))
      const hands = moves.filter(({ from, to }) => from.holder !== to.holder).length
      expect(
        scoreOf(
          loads.map(({ after }) => after),
          [hands, moves.length],
        ),
        `seed ${seed}`,
      ).toEqual(best)
      if (moves.length > 0) moved++
    }
    expect(moved).toBeGreaterThan(10)
  })

  test('a large party is balanced in the fewest moves', () => {
    const gear = (...sizes) =>
      sizes.map((encumbrance, index) => ({ name: `Thing ${index}`, encumbrance, consumable: true }))
    const packs = [
      gear(4, 1, 1, 1, 1, 1, 1, 1),
      gear(3, 2, 2, 1, 1, 1),
      gear(1, 1, 1),
      gear(1, 1, 1, 1),
      gear(2, 2, 1, 1, 1),
      gear(2, 1, 1, 1, 1),
    ]
    const campaign = sceneFrom({
      characters: packs.map((items, index) => ({ id: `c${index}`, name: `C${index}`, items })),
    })
    const { moves, loads, proof } = planBalance(campaign, { among: campaign.characters.map(({ id }) => id) })
    expect(moves.map(describeMove)).toEqual(['Move Thing 0 from C0 to C2.', 'Move Thing 0 from C1 to C3.'])
    expect(loads.map(({ after }) => after.setback)).toEqual([0, 0, 0, 0, 0, 0])
    expect(proof).toBe('plan')
  })

  test('on a real party, spares and supplies go, and a tool only from one who has none', () => {
    const campaign = sceneFrom(JSON.parse(readFileSync('tests/cases/real-party.json', 'utf8')))
    const { moves, loads } = planBalance(campaign, {
      among: [...campaign.characters, ...campaign.vehicles].map(({ id }) => id),
    })
    expect(loads.map(({ after }) => after.setback)).toEqual([0, 0, 0, 0, 0])
    expect(moves.filter(({ name }) => /rifle|pistol|carbine|axe|slicer|tool kit|armour|medpac/i.test(name))).toEqual([])
    // The droid has no supplies that weigh anything.
    const tools = moves.filter(({ reason }) => reason.need === 'tool' || reason.need === 'arms')
    expect(tools.map(({ from }) => from.holder)).toEqual(['R9-Kettle'])
  })

  const gun = { name: 'Gun', encumbrance: 5, weapon: { class: 'L' } }
  const balanced = (items, options = {}, fields = {}) =>
    planBalance(
      sceneFrom({
        characters: [{ id: 'ana', name: 'Ana', items, ...fields }],
        vehicles: [{ id: 'van', name: 'Van', capacity: 99 }],
      }),
      { among: ['ana', 'van'], ...options },
    ).moves.map((move) => `${describeMove(move)} ${describeReason(move.reason)}`)

  test('supplies go first, though they take more moves; then a tool; and never the only weapon', () => {
    const rig = { name: 'Rig', encumbrance: 2 }
    const food = ['Bread', 'Water'].map((name) => ({ id: name, name, encumbrance: 1, consumable: true }))
    expect(balanced([gun, rig, ...food])).toEqual(
      ['Bread', 'Water'].map((name) => `Move ${name} from Ana to Van. It lightens Ana, and it is a spare or a supply.`),
    )
    expect(balanced([gun, rig, ...food], { vetoes: [{ itemId: 'Water', placeId: 'van' }] })).toEqual([
      'Move Rig from Ana to Van. It lightens Ana, and no spare or supply would do.',
    ])
    expect(balanced([{ ...gun, encumbrance: 9 }])).toEqual([])
  })

  test('a weightless bag is used as far as it accepts a thing, and a trait draws gear out of a pack', () => {
    const bag = (container) => ({ name: 'Bag', container: { weightless: true, capacity: 9, ...container } })
    const anvil = { name: 'Anvil', encumbrance: 4 }
    expect(balanced([gun, anvil, bag({ largest: 4 })])).toEqual([expect.stringContaining('Move Anvil from Ana to Bag')])
    expect(balanced([gun, anvil, bag({ accepts: 'drug' })])).toEqual([
      expect.stringContaining('Move Anvil from Ana to Van'),
    ])
    const traits = [{ name: 'Burly', effects: [{ target: 'encumbrance', amount: -2, tag: 'weapon' }] }]
    const pack = { name: 'Pack', container: { capacity: 9 }, contents: [{ ...gun, tags: ['weapon'] }] }
    expect(balanced([anvil, pack], {}, { traits })).toEqual([
      expect.stringContaining('Move Gun from Pack (Ana) to Ana.'),
    ])
  })

  test('what wears a false face is moved, or left over, under that name', () => {
    const idol = { name: 'Bomb', encumbrance: 9, face: { name: 'Idol' } }
    expect(balanced([idol])).toEqual([expect.stringContaining('Move Idol from Ana')])
    const campaign = sceneFrom({
      characters: [{ id: 'ana', name: 'Ana' }],
      stashes: [{ id: 'pile', name: 'Pile', items: [idol] }],
    })
    expect(planLoot(campaign, 'pile', { among: ['ana'] }).leftOver).toMatchObject([{ name: 'Idol' }])
  })

  test('of a heap of coins, everyone takes as many as they can', () => {
    const among = ['ana', 'bo', 'cy']
    const campaign = sceneFrom({
      characters: among.map((id) => ({ id, name: id })),
      stashes: [{ id: 'pile', name: 'Pile', items: [{ name: 'Coin', quantity: 5000 }] }],
    })
    const { moves } = planLoot(campaign, 'pile', { among }, { effort: 0.05 })
    expect(moves.map(({ quantity }) => quantity)).toEqual([79, 79, 79])
  })

  test('loot is shared evenly without encumbering anyone, and what does not fit is named', () => {
    const campaign = sceneFrom({
      characters: [
        { id: 'ana', name: 'Ana', loadAdjust: 3 },
        { id: 'bo', name: 'Bo', loadAdjust: 1 },
      ],
      stashes: [
        {
          id: 'pile',
          name: 'Pile',
          items: [
            { name: 'Statue', encumbrance: 9 },
            { name: 'Ingot', encumbrance: 1, quantity: 6 },
          ],
        },
      ],
    })
    const { loads, leftOver } = planLoot(campaign, 'pile', { among: ['ana', 'bo'] })
    expect(loads.map(({ after }) => after.load)).toEqual([5, 5])
    expect(leftOver).toMatchObject([{ name: 'Statue', quantity: 1 }])
  })
})

test('loot that weighs nothing is spread round too', () => {
  const characters = ['a', 'b', 'c'].map((id) => ({ id, name: id }))
  const stashes = [{ id: 'pile', name: 'Pile', items: [{ name: 'Stim', encumbrance: 0, quantity: 6 }] }]
  const { moves } = planLoot(sceneFrom(campaignOf({ characters, stashes })), 'pile', { among: ['a', 'b', 'c'] })
  expect(moves.map(({ quantity }) => quantity)).toEqual([2, 2, 2])
})

test.each([70, 150, 200, 2000])(
  'sharing out %i bullets and a knife keeps to its budget, and to the limits',
  (quantity) => {
    const among = ['a', 'b', 'c', 'd']
    const items = [
      { name: 'Bullet', quantity },
      { name: 'Knife', encumbrance: 1 },
    ]
    const campaign = sceneFrom({
      characters: among.map((id) => ({ id, name: id })),
      stashes: [{ id: 'pile', name: 'Pile', items }],
    })
    const reports = []
    const { moves, loads } = planLoot(
      campaign,
      'pile',
      { among },
      { effort: 0.2, progress: (done) => reports.push(done) },
    )
    // Progress is reported at even steps of work, so a search that overran its budget would report its end many times.
    expect(reports.filter((done) => done === 1).length).toBeLessThanOrEqual(1)
    // Each has room for 79 bullets, and the knife takes the room of ten.
    const taken = moves.reduce((sum, move) => sum + (move.name === 'Knife' ? 10 : move.quantity), 0)
    expect(taken).toBe(Math.min(quantity + 10, 4 * 79))
    const carried = loads.map(({ after }) => after.load)
    expect(Math.max(...carried) - Math.min(...carried)).toBeLessThanOrEqual(1)
  },
)

describe('loot without Encumbrance', () => {
  const among = ['a', 'b', 'c']
  const gear = (name, weight, quantity = 1, tags = []) => ({ name, weight, quantity, tags })
  function sharesOf(items) {
    const campaign = sceneFrom({
      rules: { encumbrance: false },
      characters: among.map((id, at) => ({ id, name: id, items: [gear('Own kit', 10 * at)] })),
      stashes: [{ id: 'pile', name: 'Pile', items }],
    })
    const { moves } = planLoot(campaign, 'pile', { among })
    return (name) =>
      among
        .map((id) => moves.filter((move) => move.to.holderId === id && name.test(move.name)))
        .map((own) => own.reduce((sum, { quantity }) => sum + quantity, 0))
        .sort()
  }

  test('like things are spread, whatever people carry already', () => {
    const shareOf = sharesOf([
      gear('Pistol', 0.9, 5, ['weapon']),
      gear('Baton', 0.5, 5, ['weapon']),
      gear('Magazine', 0.2, 10),
      gear('Radio', 0.02, 5),
      gear('Torch', 0.2, 3),
      gear('Bullet', 0.01, 150),
    ])
    expect([/Pistol/, /Baton/, /Magazine/, /Radio/, /Torch/, /Bullet/].map(shareOf)).toEqual([
      [1, 2, 2],
      [1, 2, 2],
      [3, 3, 4],
      [1, 2, 2],
      [1, 1, 1],
      [50, 50, 50],
    ])
  })

  test('weapons of different names are like things, and the rest go round too', () => {
    const guns = ['Old gun', 'New gun', 'Big gun'].map((name, at) => gear(name, 1 + at, 1, ['weapon']))
    const shareOf = sharesOf([...guns, gear('Safe', 9), gear('Ring', 0.01), gear('Watch', 0.1)])
    expect([/gun/, /Safe|Ring|Watch/].map(shareOf)).toEqual([
      [1, 1, 1],
      [1, 1, 1],
    ])
  })
})

test('a hold takes only the loot that nobody has room for', () => {
  const campaign = sceneFrom({
    characters: ['a', 'b'].map((id) => ({ id, name: id })),
    vehicles: [{ id: 'van', name: 'Van', capacity: 50 }],
    stashes: [{ id: 'pile', name: 'Pile', items: [{ name: 'Ingot', encumbrance: 1, quantity: 20 }] }],
  })
  const { moves } = planLoot(campaign, 'pile', { among: ['a', 'b', 'van'] })
  expect(Object.fromEntries(moves.map(({ to, quantity }) => [to.holderId, quantity]))).toEqual({ a: 7, b: 7, van: 6 })
})

import { describe, expect, test } from 'vitest'
import { fillsOf, firstOverflow } from '@main/rules/capacity'
import { oddsOf } from '@main/rules/checkpoint/odds'
import { tuned } from '@main/rules/checkpoint/tuning'
import { encumbranceOf } from '@main/rules/encumbrance'
import { adviseOnHits, tradeOffsOf } from '@main/planner/advice'
import { planBalance, planLoot } from '@main/planner/share'
import { planSmuggling } from '@main/planner/smuggle'
import { tuningsOf } from '@main/planner/tune'
import { contentsOf } from '@main/rules/tree'
import { describeMove } from '@shared/plans'
import { sceneFrom } from '../support/scenes'
import { smugglers } from '../support/smugglers'
import { randomCrossing } from '../support/travellers'
import { casesNamed } from './cases'

const planFor = (campaign, options = {}, effort = {}) =>
  planSmuggling(campaign, campaign.checkpoints[0], options, effort)

/** Tries every place for every single thing, with none of the planner's code, and gives the lowest of `scoreOf`. */
function bruteForce(campaign, isOpen, scoreOf) {
  const coats = campaign.characters.map(({ items }) => items[0])
  const places = [...campaign.holders, ...coats]
  const points = coats.map(({ container }) => container.improvised)
  const fills = () => campaign.holders.flatMap((holder) => fillsOf(campaign.game, holder))
  const before = fills()
  const units = places.flatMap((home) =>
    contentsOf(home)
      .splice(campaign.characters.includes(home) ? 1 : 0)
      .flatMap((item) => Array.from({ length: item.quantity }, () => ({ item: { ...item, quantity: 1 }, home }))),
  )
  let best
  function tryFrom(index) {
    const unit = units[index]
    for (const place of unit ? places.filter((place) => place === unit.home || isOpen(place, unit.home)) : []) {
      unit.place = place
      contentsOf(place).push(unit.item)
      tryFrom(index + 1)
      contentsOf(place).pop()
    }
    if (unit || firstOverflow(before, fills())) return
    const moved = units.filter(({ home, place }) => home !== place)
    coats.forEach((coat, at) => {
      coat.container.improvised = moved.some(({ home, place }) => home === coat || place === coat) ? 0 : points[at]
    })
    const score = scoreOf(new Set(moved.map(({ item, place }) => `${item.id} ${place.id}`)).size)
    const differs = score && best ? score.findIndex((part, at) => Math.abs(part - best[at]) > 1e-12) : -1
    if (score && (!best || score[differs] < best[differs])) best = score
  }
  tryFrom(0)
  return best
}

const setbacks = (campaign) => campaign.characters.map((character) => encumbranceOf(campaign.game, character).setback)

describe('beating a checkpoint', () => {
  test.each(casesNamed(/^packing/))('$name reaches the optimum, with proof', ({ campaign, expected }) => {
    const { after, proof } = planFor(campaign)
    expect(after).toEqual({
      anyCaught: expect.closeTo(expected.anyCaught, 9),
      allClean: expect.closeTo(expected.allClean, 9),
    })
    expect(proof).toBe('plan')
  })

  test.each(casesNamed(/^packing/))(
    '$name is reached with too little effort to try everything',
    ({ campaign, expected }) => {
      const { after } = planFor(campaign, {}, { effort: 0.005 })
      expect(after.anyCaught).toBeCloseTo(expected.anyCaught, 9)
    },
  )

  test('equals brute force on small random cases, in odds and in moves', () => {
    let improved = 0
    for (let seed = 0; seed < 40; seed++) {
      const campaign = sceneFrom(randomCrossing(seed, 3))
      const { after, moves } = planFor(campaign)
      const allowed = setbacks(campaign)
      const best = bruteForce(
        campaign,
        () => true,
        (count) => {
          if (setbacks(campaign).some((dice, at) => dice > allowed[at])) return undefined
          const { anyCaught, allClean } = oddsOf(campaign, campaign.checkpoints[0])
          return [anyCaught, -allClean, count]
        },
      )
      expect([after.anyCaught, -after.allClean, moves.length], `seed ${seed}`).toEqual(
        best.map((part) => expect.closeTo(part, 9)),
      )
      if (moves.length > 0) improved++
    }
    expect(improved).toBeGreaterThan(20)
  })

  test('a large search is deterministic, improves the odds and admits that it proves nothing', () => {
    const [one, other] = [0, 1].map(() => planFor(sceneFrom(smugglers(4)), {}, { effort: 0.1 }))
    expect(one.moves.map(describeMove)).toEqual(other.moves.map(describeMove))
    expect(one.after.anyCaught).toBeLessThan(one.before.anyCaught - 0.2)
    expect(one.proof).toBe('none')
  })

  const rifle = { id: 'rifle', name: 'Rifle', tags: ['weapon'], encumbrance: 4, bulk: 9, owner: 'ana' }
  const party = (items, stages = [{ kind: 'look' }, { kind: 'patDown' }], theirs = []) =>
    sceneFrom({
      characters: [
        { id: 'ana', name: 'Ana', items },
        { id: 'bo', name: 'Bo', items: theirs },
      ],
      checkpoints: [{ name: 'Gate', bans: ['weapon'], travellers: ['ana', 'bo'], stages }],
    })
  const sleeve = { id: 'sleeve', name: 'Sleeve', state: 'worn', container: { concealment: 12, difficulty: 3 } }

  test('a few things that matter among much that does not are still packed with proof', () => {
    const clutter = Array.from({ length: 30 }, (_, index) => ({ name: `Trinket ${index}` }))
    const { moves, proof } = planFor(party([rifle, ...clutter], undefined, [sleeve]))
    expect(moves.map(describeMove)).toEqual(['Move Rifle from Ana to Sleeve (Bo).'])
    expect(proof).toBe('plan')
  })

  test('pinned and worn things stay, and a kept one stays on its owner', () => {
    const stays = (fields, options = {}) =>
      planFor(party([{ ...rifle, ...fields }], undefined, [sleeve]), options).moves.length === 0
    expect([
      stays({}),
      stays({ pinned: true }),
      stays({ state: 'worn' }),
      stays({}, { keepOnOwner: ['rifle'] }),
    ]).toEqual([false, true, true, true])
  })

  test('a plan names nothing that is for the GM alone', () => {
    expect(planFor(party([{ ...rifle, gmOnly: true }], undefined, [sleeve])).moves).toEqual([])
    expect(planFor(party([rifle], undefined, [{ ...sleeve, gmOnly: true }])).moves).toEqual([])
  })

  test('a container moves only when allowed', () => {
    const bag = { id: 'bag', name: 'Gun bag', tags: ['weapon'], container: { capacity: 1 } }
    const campaign = party([bag], undefined, [sleeve])
    expect(planFor(campaign).moves).toEqual([])
    expect(planFor(campaign, { containersMove: true }).moves.map(describeMove)).toEqual([
      'Move Gun bag from Ana to Sleeve (Bo).',
    ])
  })

  test('nothing is left behind unless allowed, and the trade-off says what leaving it would gain', () => {
    const campaign = party([rifle])
    const plan = planFor(campaign)
    expect(plan).toMatchObject({ moves: [], after: { anyCaught: 1 } })
    expect(tradeOffsOf(plan, campaign, campaign.checkpoints[0], {})).toMatchObject([
      { name: 'Rifle', anyCaught: 0, allClean: 1 },
    ])
    expect(planFor(campaign, { mayLeave: ['rifle'] }).moves.map(describeMove)).toEqual(['Leave behind Rifle from Ana.'])
  })

  test('Hits on Stealth are spent where they buy most', () => {
    const coat = { name: 'Coat', state: 'worn', container: { concealment: 7 }, contents: [rifle] }
    const campaign = party(
      [coat],
      [
        { kind: 'look', dice: 1 },
        { kind: 'search', when: 'flagged' },
      ],
    )
    const [{ name, steps }, ...others] = adviseOnHits(campaign, campaign.checkpoints[0])
    expect([name, others]).toEqual(['Ana', []])
    expect(steps.map(({ party }) => party.anyCaught)).toEqual([1, expect.closeTo(1 / 3, 12), 0, 0])
    expect(steps[1].spend).toEqual([{ place: 'Coat', points: 2 }])
  })

  test('each tuning’s chance is what the tuned checkpoint gives', () => {
    const { campaign } = casesNamed(/^packing-2/)[0]
    const [gate] = campaign.checkpoints
    const rows = tuningsOf(campaign, gate, 'caught')
    expect(rows).toHaveLength(24)
    for (const row of [rows[0], rows[9], rows[23]]) {
      const { before, after } = planSmuggling(campaign, { ...gate, stages: tuned(gate.stages, row) })
      expect([row.asPacked, row.bestPacked]).toEqual([before.anyCaught, after.anyCaught])
    }
    expect(rows[23].bestPacked).toBeGreaterThan(rows[0].bestPacked)
  })
})

describe('sharing the load', () => {
  test('balancing equals brute force on small random cases', () => {
    let moved = 0
    for (let seed = 100; seed < 160; seed++) {
      const campaign = sceneFrom(randomCrossing(seed, 4))
      const { burdens, moves } = planBalance(campaign, { among: ['ana', 'bo', 'van'] })
      const sum = (all, key) => all.reduce((total, one) => total + Number(key(one)), 0)
      const scoreOf = (all, count) => [sum(all, (one) => !one.freeManeuver), sum(all, (one) => one.setback), count]
      const isOpen = (place, home) => ['ana', 'bo', 'van'].includes(place.id) && !['van', 'panel'].includes(home.id)
      const best = bruteForce(campaign, isOpen, (count) =>
        scoreOf(
          campaign.characters.map((one) => encumbranceOf(campaign.game, one)),
          count,
        ),
      )
      expect(
        scoreOf(
          burdens.map(({ after }) => after),
          moves.length,
        ),
        `seed ${seed}`,
      ).toEqual(best)
      if (moves.length > 0) moved++
    }
    expect(moved).toBeGreaterThan(10)
  })

  test('a large party is balanced in the fewest moves', () => {
    const kit = (...sizes) => sizes.map((encumbrance, index) => ({ name: `Thing ${index}`, encumbrance }))
    const loads = [
      kit(4, 1, 1, 1, 1, 1, 1, 1),
      kit(3, 2, 2, 1, 1, 1),
      kit(1, 1, 1),
      kit(1, 1, 1, 1),
      kit(2, 2, 1, 1, 1),
      kit(2, 1, 1, 1, 1),
    ]
    const campaign = sceneFrom({
      characters: loads.map((items, index) => ({ id: `c${index}`, name: `C${index}`, items })),
    })
    const { moves, burdens, proof } = planBalance(campaign, { among: campaign.characters.map(({ id }) => id) })
    expect(moves.map(describeMove)).toEqual(['Move Thing 0 from C0 to C2.', 'Move Thing 0 from C1 to C3.'])
    expect(burdens.map(({ after }) => after.setback)).toEqual([0, 0, 0, 0, 0, 0])
    expect(proof).toBe('plan')
  })

  test('of a heap of coins, everyone takes as many as they can', () => {
    const among = ['ana', 'bo', 'cy']
    const campaign = sceneFrom({
      characters: among.map((id) => ({ id, name: id })),
      stashes: [{ id: 'pile', name: 'Pile', items: [{ name: 'Coin', quantity: 5000 }] }],
    })
    const { moves } = planLoot(campaign, 'pile', among, { effort: 0.05 })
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
    const { burdens, leftOver } = planLoot(campaign, 'pile', ['ana', 'bo'])
    expect(burdens.map(({ after }) => after.load)).toEqual([5, 5])
    expect(leftOver).toMatchObject([{ name: 'Statue', quantity: 1 }])
  })
})

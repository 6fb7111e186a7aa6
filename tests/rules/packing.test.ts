import { LEFT_BEHIND } from '@shared/plans'
import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { oddsOf } from '@main/rules/checkpoint/odds'
import { tuned } from '@main/rules/checkpoint/tuning'
import { wholePlanFor } from '@main/planner/whole-plan'
import { tuningsOf } from '@main/planner/tune'
import { describeMove, describeObstacle, describeReason, vetoOf } from '@shared/plans'
import { bruteForce, setbacks } from '../support/brute-force'
import { planWithOdds } from '../support/plans'
import { sceneFrom } from '../support/scenes'
import { smugglers } from '../support/smugglers'
import { randomCrossing } from '../support/travellers'
import { casesNamed } from './cases'

const planFor = (campaign, options = {}, effort = {}) => planWithOdds(campaign, campaign.checkpoints, options, effort)
const plansFor = (scene, options = {}) => wholePlanFor(scene, scene.checkpoints, options)
const fault = (name) => sceneFrom(JSON.parse(readFileSync(`tests/cases/faults/${name}.json`, 'utf8')))
const told = ({ moves }) => moves.map((move) => `${describeMove(move)} ${describeReason(move.reason)}`)

const holdersByItem = (campaign) =>
  new Map(
    oddsOf(campaign, campaign.checkpoints[0]).travellers.flatMap(({ traveller }) =>
      traveller.pieces.map(({ find }) => [find.id, traveller.holder.id]),
    ),
  )

/** Gives nothing for a packing that has a scapegoat. */
function aimOf(campaign, firstHolderOf) {
  const { travellers } = oddsOf(campaign, campaign.checkpoints[0])
  const others = travellers.filter(({ caught }) => caught < 1 - 1e-12)
  const isGiven = ({ find }, { holder }) => find.contraband && firstHolderOf.get(find.id) !== holder.id
  const doomed = travellers.filter((one) => !others.includes(one))
  if (doomed.some(({ traveller }) => traveller.pieces.some((piece) => isGiven(piece, traveller)))) return undefined
  const all = (chanceOf) => others.reduce((product, one) => product * chanceOf(one), 1)
  return [travellers.length - others.length, 1 - all(({ caught }) => 1 - caught), 1 - all(({ clean }) => clean)]
}

describe('beating a checkpoint', () => {
  test('a plan that gives each of them hope is offered, though someone is still all but sure to be caught', () => {
    const items = [
      { name: 'Gun', bulk: 5, tags: ['weapon'], weapon: { class: 'L' } },
      { name: 'Bag', bulk: 6, container: {} },
    ]
    const travellers = ['ana', 'bo']
    const stages = [{ kind: 'look' }, { kind: 'detector', sensor: 'weapon' }, { kind: 'patDown', when: 'flagged' }]
    const scene = sceneFrom({
      rules: { encumbrance: false },
      characters: travellers.map((id) => ({ id, name: id, items: structuredClone(items) })),
      checkpoints: [{ name: 'Door', bans: ['weapon'], travellers, stages }],
    })
    const plan = plansFor(scene, { ownGear: true })
    expect([plan.moves.length, plan.hopeless]).toEqual([2, []])
    expect(plan.anyCaught.after).toBeCloseTo(1 - 0.05 ** 2, 9)
    expect(plan.risks.things.map(({ traveller, name }) => `${traveller}: ${name}`)).toEqual(['ana: Gun', 'bo: Gun'])
    const leaving = plansFor(scene, { ownGear: true, mayLeave: [plan.risks.things[0].itemId] })
    expect(leaving.anyCaught.after).toBeCloseTo(0.95, 9)
    expect(leaving.risks).toMatchObject({ things: [{ traveller: 'bo' }], anyCaught: 0 })
    // In the window, two moves for a quarter of a point give way to the offer.
    const offered = plansFor(scene, { ownGear: true, leavesObstacles: true })
    expect([offered.moves, offered.hopeless, offered.risks.anyCaught]).toEqual([[], [], 0])
    // Once the GM has let something stay, the plan is shown however little it gains.
    const allowed = plansFor(scene, {
      ownGear: true,
      leavesObstacles: true,
      mayLeave: [offered.risks.things[0].itemId],
    })
    expect(allowed.moves.filter(({ to }) => to.id === LEFT_BEHIND)).toHaveLength(1)
  })

  test('a pack that states no limit takes the party’s pistols', () => {
    const guns = ['A', 'B', 'C', 'D'].map((name) => ({ name, tags: ['weapon'], encumbrance: 1, bulk: 3 }))
    const pack = { name: 'Pack', encumbrance: 0, bulk: 6, state: 'worn', thresholdBonus: 4, container: {} }
    const scene = sceneFrom({
      rules: { bulk: false },
      characters: [{ id: 'ana', name: 'Ana', items: [...guns, pack] }],
      checkpoints: [{ name: 'Door', bans: ['weapon'], travellers: ['ana'], stages: [{ kind: 'look' }] }],
    })
    expect(plansFor(scene, {}).anyCaught).toEqual({ before: 1, after: 0 })
  })

  test.each(casesNamed(/^packing/))('$name reaches the optimum, with proof', ({ campaign, expected }) => {
    const { packed, proof } = planFor(campaign)
    expect(oddsOf(packed, campaign.checkpoints[0])).toMatchObject({
      anyCaught: expect.closeTo(expected.anyCaught, 9),
      allClean: expect.closeTo(expected.allClean, 9),
    })
    expect(proof).toBe('plan')
  })

  test.each(casesNamed(/^packing/))(
    '$name is reached by annealing, with too little effort to try everything',
    ({ campaign, expected }) => {
      const { packed } = planFor(campaign, {}, { effort: 0.005 })
      expect(oddsOf(packed, campaign.checkpoints[0]).anyCaught).toBeCloseTo(expected.anyCaught, 9)
    },
  )

  test.each([
    ['with trading', {}, {}],
    ['where everyone is searched', {}, { harsh: true }],
    ['with everyone keeping their own gear', { ownGear: true }, {}],
    ['with effects, in every game', {}, { effects: true }],
  ])('equals brute force on small random cases %s, in odds, hand-overs and moves', (_, options, kind) => {
    let [improved, doomed] = [0, 0]
    for (let seed = 0; seed < 40; seed++) {
      const campaign = sceneFrom(randomCrossing(seed, 3, kind))
      const { after, moves, proof } = planFor(campaign, options)
      const [allowed, firstHolderOf] = [setbacks(campaign), holdersByItem(campaign)]
      const best = bruteForce(
        campaign,
        ({ changesHands }) => !options.ownGear || !changesHands,
        (counts) =>
          setbacks(campaign).some((dice, at) => dice > allowed[at])
            ? undefined
            : aimOf(campaign, firstHolderOf)?.concat(counts),
      )
      const hands = moves.filter(({ from, to }) => from.holder !== to.holder).length
      expect([after.doomed.length, after.anyCaught, 1 - after.allClean, hands, moves.length], `seed ${seed}`).toEqual(
        best.map((part) => expect.closeTo(part, 9)),
      )
      expect(proof).toBe('plan')
      if (moves.length > 0) improved++
      if (moves.length > 0 && after.doomed.length > 0) doomed++
    }
    expect(improved).toBeGreaterThan(12)
    if (kind.harsh) expect(doomed).toBeGreaterThan(3)
  })

  test('what is proved with ordinary gear lifted out is what trying everything gives', () => {
    let proved = 0
    for (let seed = 0; seed < 40; seed++) {
      const campaign = sceneFrom(randomCrossing(seed, 5, { effects: true }))
      const [short, whole] = [0.01, 20].map((effort) => planFor(campaign, {}, { effort }))
      expect(whole.proof).toBe('plan')
      if (short.proof === 'none') continue
      expect(short.after, `seed ${seed}`).toMatchObject({
        doomed: { length: whole.after.doomed.length },
        anyCaught: expect.closeTo(whole.after.anyCaught, 9),
        allClean: expect.closeTo(whole.after.allClean, 9),
      })
      proved++
    }
    expect(proved).toBeGreaterThan(12)
  })

  test('one doomed traveller does not stop the plan for the rest, and the obstacle is named', () => {
    const campaign = fault('one-traveller-doomed')
    const trading = plansFor(campaign)
    expect(told(trading)).toEqual(['Move Pistol from Silk to Coat (Silk). It is hidden there.'])
    expect(trading).toMatchObject({ hopeless: ['Razor'], gain: { of: 'caught', before: 1, after: 0 } })
    expect(trading.obstacles.map(describeObstacle)).toEqual([
      'Razor will be caught with Rocket launcher (no place that goes all the way is good enough).',
    ])
    const [{ itemId }] = trading.obstacles
    expect(planFor(campaign, { mayLeave: [itemId] }).after).toEqual({ doomed: [], anyCaught: 0, allClean: 1 })
  })

  test('a shielded case that states no limit is used, for as much as the rule lets it hold', () => {
    const campaign = fault('shielded-case-without-limit')
    expect(planFor(campaign).after.anyCaught).toBeCloseTo(0.3, 12)
    campaign.characters[0].items[0].quantity = 2
    expect(told(planFor(campaign))).toEqual([
      'Move Gun ×2 from Ann to Lead case (Ann). It is shielded from the sensors there.',
    ])
    campaign.characters[0].items[0].quantity = 3
    expect(planFor(campaign).after.anyCaught).toBeCloseTo(0.8, 12)
  })

  test('without Encumbrance, a panel that states no limit takes one launcher and not ten', () => {
    const campaign = fault('panel-without-encumbrance')
    const inPanel = () =>
      planFor(campaign)
        .moves.filter(({ to }) => to.container)
        .reduce((sum, move) => sum + move.quantity, 0)
    expect(inPanel()).toBeLessThanOrEqual(1)
    campaign.characters[0].items[0].quantity = 1
    expect(inPanel()).toBe(1)
  })

  test('a large search is deterministic, improves the odds and admits that it proves nothing', () => {
    const [one, other] = [0, 1].map(() => planFor(sceneFrom(smugglers(4)), {}, { effort: 0.1 }))
    expect(one.moves.map(describeMove)).toEqual(other.moves.map(describeMove))
    expect(one.before.doomed).not.toEqual([])
    expect(one.after).toMatchObject({ doomed: [], anyCaught: expect.toSatisfy((chance) => chance < 0.5) })
    expect(one.proof).toBe('none')
  })

  const rifle = { id: 'rifle', name: 'Rifle', tags: ['weapon'], encumbrance: 4, bulk: 9, owner: 'ana' }
  const party = (items, stages = [{ kind: 'look' }, { kind: 'patDown' }], theirs = [], gate = {}) =>
    sceneFrom({
      characters: [
        { id: 'ana', name: 'Ana', items },
        { id: 'bo', name: 'Bo', items: theirs },
      ],
      checkpoints: [{ name: 'Gate', bans: ['weapon'], travellers: ['ana', 'bo'], stages, ...gate }],
    })
  const sleeve = { id: 'sleeve', name: 'Sleeve', state: 'worn', container: { concealment: 12, difficulty: 3 } }
  const pistol = { id: 'pistol', name: 'Pistol', tags: ['weapon'], encumbrance: 1, bulk: 3 }

  test('a few things that matter among much that does not are still packed with proof', () => {
    const clutter = Array.from({ length: 30 }, (_, index) => ({ name: `Trinket ${index}` }))
    const { moves, proof } = planFor(party([rifle, ...clutter], undefined, [sleeve]))
    expect(moves.map(describeMove)).toEqual(['Move Rifle from Ana to Sleeve (Bo).'])
    expect(proof).toBe('plan')
  })

  test('pinned and worn things stay', () => {
    const stays = (fields) => planFor(party([{ ...rifle, ...fields }], undefined, [sleeve])).moves.length === 0
    expect([stays({}), stays({ pinned: true }), stays({ state: 'worn' })]).toEqual([false, true, true])
  })

  test.each([
    ['is for the GM alone', { gmOnly: true }],
    ['wears a false face', { face: { name: 'Walking stick' } }],
    [
      'is banned only for a secret attachment',
      { tags: [], attachments: [{ name: 'Barrel', tags: ['weapon'], gmOnly: true }] },
    ],
    ['holds a secret', { tags: [], container: { capacity: 4 }, contents: [{ ...pistol, gmOnly: true }] }],
  ])('a plan does not hide what %s, and tells only the GM of it', (_, fields) => {
    const trading = plansFor(party([{ ...rifle, ...fields }], undefined, [sleeve]), { containersMove: true })
    expect(trading.moves).toEqual([])
    expect(trading.obstacles).toMatchObject([{ cause: 'secret' }])
  })

  test('a plan uses no GM-only place or traveller, and calls a container by its false face', () => {
    expect(planFor(party([rifle], undefined, [{ ...sleeve, gmOnly: true }])).moves).toEqual([])
    const unseen = party([rifle], undefined, [sleeve])
    unseen.characters[1].gmOnly = true
    expect(planFor(unseen).moves).toEqual([])
    expect(
      planFor(party([rifle], undefined, [{ ...sleeve, face: { name: 'Scarf' } }])).moves.map(describeMove),
    ).toEqual(['Move Rifle from Ana to Scarf (Bo).'])
  })

  test('nothing is handed to a group, whose members share one list of gear', () => {
    const campaign = party([rifle], undefined, [sleeve])
    Object.assign(campaign.characters[1], { party: false, count: 3 })
    expect(planFor(campaign).moves).toEqual([])
  })

  test('nobody is a scapegoat: Silk keeps her pistol, though Razor will be caught anyway', () => {
    expect(told(plansFor(fault('scapegoat')))).toEqual(['Move Pistol from Silk to Coat (Silk). It is hidden there.'])
  })

  test('nor does a long search give contraband to anyone who is sure to be caught', () => {
    for (const seed of [1, 2, 3]) {
      const campaign = sceneFrom(smugglers(seed))
      const launcher = { ...campaign.characters[0].items.at(-1), id: 'launcher', tags: ['restricted'], encumbrance: 0 }
      campaign.characters[0].items.push({ ...launcher, unconcealable: true, pinned: true })
      const { packed, after } = planFor(campaign, {}, { effort: 0.05 })
      expect(after.doomed).toEqual(['Crew 0'])
      expect(aimOf({ ...packed, checkpoints: campaign.checkpoints }, holdersByItem(campaign))).toBeDefined()
    }
  })

  test('an implant takes its bearer’s own things, and nobody else’s', () => {
    const cavity = { ...sleeve, name: 'Cavity', state: 'implanted' }
    expect(planFor(party([pistol], undefined, [cavity])).moves).toEqual([])
    expect(planFor(party([pistol, cavity])).moves.map(describeMove)).toEqual(['Move Pistol from Ana to Cavity (Ana).'])
  })

  test('a gain of under a point is no advice', () => {
    const coat = { name: 'Coat', state: 'worn', container: { concealment: 9 } }
    const planAt = (chance) => plansFor(party([pistol, coat], [{ kind: 'patDown', chance }]))
    expect(planAt(99.5)).toMatchObject({ moves: [], gain: undefined, anyCaught: { after: 1 } })
    expect(planAt(99)).toMatchObject({ moves: { length: 1 }, gain: { after: 0.99 } })
  })

  test('a traveller who is all but sure to be caught is no scapegoat either, in the plan that the window shows', () => {
    const coat = { name: 'Coat', state: 'worn', container: { concealment: 20 } }
    const theirs = [{ ...coat, contents: [{ ...pistol, id: 'own' }] }]
    const campaign = party([pistol], [{ kind: 'patDown', chance: 99.5 }], theirs)
    expect(planFor(campaign).moves).toHaveLength(1)
    expect(planFor(campaign, { givesUpOnHopeless: true }).moves).toEqual([])
  })

  test('with everyone keeping their own gear a pistol is hidden, and with trading it goes to a permit', () => {
    const coat = { name: 'Coat', state: 'worn', container: { concealment: 4 } }
    const campaign = party([pistol, coat], undefined, [], { permits: { bo: ['weapon'] } })
    const [own, trading] = [plansFor(campaign, { ownGear: true }), plansFor(campaign)]
    expect([told(own), told(trading)]).toEqual([
      ['Move Pistol from Ana to Coat (Ana). It is hidden there.'],
      ['Move Pistol from Ana to Bo. Bo has a permit.'],
    ])
    expect([own.anyCaught.after > 0, trading.anyCaught.after]).toEqual([true, 0])
  })

  test('a vetoed hand-over is not made to any pocket of that traveller, and the plan is redone', () => {
    const coat = { name: 'Coat', state: 'worn', container: { concealment: 4 } }
    const campaign = party([pistol, coat], undefined, [sleeve], { permits: { bo: ['weapon'] } })
    const { moves } = planFor(campaign, { vetoes: [{ itemId: 'pistol', placeId: 'bo' }] })
    expect(moves.map(describeMove)).toEqual(['Move Pistol from Ana to Coat (Ana).'])
  })

  test.each([
    ['pinned', { pinned: true }, 'pinned'],
    ['worn', { state: 'worn' }, 'worn'],
    ['a container', { container: { capacity: 1 } }, 'nowhere'],
    ['too big for anywhere', { unconcealable: true }, 'nowhere'],
  ])('an obstacle that is %s is named, and may be left behind', (_, fields, cause) => {
    const campaign = party([{ ...rifle, ...fields }], undefined, [sleeve])
    expect(plansFor(campaign).obstacles).toMatchObject([{ itemId: 'rifle', cause }])
    expect(plansFor(campaign, { mayLeave: ['rifle'] }).hopeless).toEqual([])
  })

  test('an implant calls for a permit, and without trading there is no place for what only a friend can hide', () => {
    const implant = { ...rifle, state: 'implanted', weapon: { class: 'N' } }
    const scanned = plansFor(party([implant], [{ kind: 'scanner', sensor: 'weapon' }]))
    expect(scanned.obstacles).toMatchObject([{ cause: 'implanted', permit: ['weapon'] }])
    expect(plansFor(party([rifle], undefined, [sleeve]), { ownGear: true }).obstacles).toMatchObject([
      { cause: 'noRoom' },
    ])
  })

  test('one packing serves a whole route, and nothing is handed to someone who stops short', () => {
    const lead = { name: 'Lead case', container: { shielding: 50, capacity: 2 } }
    const coat = { name: 'Coat', state: 'worn', container: { concealment: 9, capacity: 4 }, contents: [lead] }
    const campaign = party([{ ...pistol, weapon: { class: 'P' } }, coat], [{ kind: 'look' }], [], {
      permits: { bo: ['weapon'] },
    })
    const [door] = campaign.checkpoints
    const lobby = {
      ...door,
      travellers: ['ana'],
      stages: party([], [{ kind: 'scanner', sensor: 'weapon' }]).checkpoints[0].stages,
    }
    const { moves, after } = planWithOdds(campaign, [door, lobby])
    expect(moves.map(describeMove)).toEqual(['Move Pistol from Ana to Lead case (Ana).'])
    expect(after.anyCaught).toBeCloseTo(0.3, 12)
  })

  test('a party of three crews is packed, with its crew aboard', () => {
    const campaign = sceneFrom(smugglers(2, { crews: 3, aboard: true }))
    const { before, after } = planFor(campaign, {}, { effort: 0.3 })
    expect([before.doomed.length > 9, after.doomed]).toEqual([true, []])
  })

  test('past its limits, a plan is refused at once', () => {
    const passengers = Array.from({ length: 3000 }, (_, index) => ({ name: `Passenger ${index}`, carriedBy: 'liner' }))
    const vehicles = [{ id: 'liner', name: 'Liner', capacity: 99_999 }]
    const campaign = sceneFrom({
      characters: passengers,
      vehicles,
      checkpoints: [{ name: 'Gate', travellers: ['liner'] }],
    })
    expect(() => plansFor(campaign)).toThrow('at most 100 characters and vehicles, and here there are 3,001')
  })

  test('a container moves only when allowed', () => {
    const bag = { id: 'bag', name: 'Gun bag', tags: ['weapon'], container: { capacity: 1 } }
    const campaign = party([bag], undefined, [sleeve])
    expect(planFor(campaign).moves).toEqual([])
    expect(planFor(campaign, { containersMove: true }).moves.map(describeMove)).toEqual([
      'Move Gun bag from Ana to Sleeve (Bo).',
    ])
  })

  test('nothing is left behind unless that is allowed, and a veto takes the leave back', () => {
    const campaign = party([rifle])
    expect(plansFor(campaign)).toMatchObject({ moves: [], hopeless: ['Ana'] })
    const { moves } = plansFor(campaign, { leavesObstacles: true })
    expect(moves.map(describeMove)).toEqual(['Leave behind Rifle from Ana.'])
    expect(plansFor(campaign, { leavesObstacles: true, vetoes: moves.map(vetoOf) }).moves).toEqual([])
  })

  test('each tuning’s chance is what the tuned checkpoint gives', () => {
    const { campaign } = casesNamed(/^packing-2/)[0]
    const [gate] = campaign.checkpoints
    const rows = tuningsOf(campaign, gate, 'caught')
    expect(rows).toHaveLength(24)
    for (const row of [rows[0], rows[9], rows[23]]) {
      const { before, after } = planWithOdds(campaign, [{ ...gate, stages: tuned(gate.stages, row) }])
      expect([row.asPacked, row.bestPacked]).toEqual([before.doomed.length > 0 ? 1 : before.anyCaught, after.anyCaught])
    }
    expect(rows[23].bestPacked).toBeGreaterThan(rows[0].bestPacked)
  })

  test.each(['caught', 'stopped'])('better guards never make it less likely that anyone is %s', (trouble) => {
    const campaign = sceneFrom(smugglers(7))
    const rows = tuningsOf(campaign, campaign.checkpoints[0], trouble, { effort: 0.05 })
    for (const row of Map.groupBy(rows, ({ quality }) => quality).values()) {
      const chances = row.map(({ bestPacked }) => bestPacked)
      expect(chances).toEqual(chances.toSorted((one, other) => one - other))
    }
    expect(new Set(rows.map(({ bestPacked }) => bestPacked)).size).toBeGreaterThan(2)
  })
})

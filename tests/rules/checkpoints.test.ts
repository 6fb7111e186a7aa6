import { readFileSync } from 'node:fs'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { missingFiguresOf } from '@main/rules/checkpoint/missing-figures'
import { contrabandOddsOf, oddsOf, mostAtRisk } from '@main/rules/checkpoint/odds'
import { hidingPlacesOf } from '@main/rules/concealment'
import { successChance } from '@main/rules/dice'
import { bestSplit, pointsFor } from '@main/rules/improvise'
import { reportOf } from '@main/rules/report'
import { contentsOf, walk } from '@main/rules/tree'
import { EMPTY_POOL } from '@shared/dice'
import { sceneFrom } from '../support/scenes'
import { randomCrossing } from '../support/travellers'
import { casesNamed } from './cases'

const pistol = { name: 'Pistol', tags: ['weapon'], encumbrance: 1, bulk: 3, weapon: { class: 'J' } }
const coat = (contents, container = {}) => ({
  name: 'Coat',
  state: 'worn',
  container: { concealment: 4, ...container },
  contents,
})

function crossing(items, stages, { rules = {}, others = [], vehicles = [], ...gate } = {}) {
  const campaign = sceneFrom({
    rules,
    characters: [{ id: 'ana', name: 'Ana', items }, ...others],
    vehicles,
    checkpoints: [{ name: 'Gate', bans: ['weapon'], travellers: ['ana'], stages, ...gate }],
  })
  const { travellers } = oddsOf(campaign, campaign.checkpoints[0])
  return { campaign, gate: campaign.checkpoints[0], travellers, ...travellers[0] }
}

describe('hiding places', () => {
  test('a holster in a pocket counts its own Bulk there, and keeps the pistol’s to itself', () => {
    const holster = { name: 'Holster', bulk: 1, container: { concealment: 3 }, contents: [pistol] }
    const { campaign } = crossing([coat([holster])], [])
    const places = hidingPlacesOf(campaign.game, campaign.characters[0])
    expect(places.map(({ bulk, hitsToNotice }) => [bulk.total, hitsToNotice])).toEqual([
      [1, 7],
      [3, 1],
    ])
  })

  test('Hits become points after the modifier, up to the cap', () => {
    expect([pointsFor(6, 0), pointsFor(3, -1), pointsFor(3, 0, 1), pointsFor(-2, 1)]).toEqual([4, 2, 1, 0])
  })

  test('the best split first stops a place showing, then shores up the weakest', () => {
    const places = [
      { ...coat([pistol], { concealment: 1 }), id: 'thin' },
      { ...coat([pistol], { concealment: 3 }), id: 'snug' },
      { ...coat([pistol], { concealment: 9 }), id: 'deep' },
    ]
    const { campaign } = crossing(places, [])
    expect(bestSplit(campaign, campaign.characters[0], 2).split).toEqual({ thin: 2 })
    expect(bestSplit(campaign, campaign.characters[0], 4).split).toEqual({ thin: 3, snug: 1 })
  })
})

describe('sensors', () => {
  const detector = { kind: 'detector', sensor: 'weapon', quality: 'poor' }
  const plastic = { ...pistol, name: 'Plastic', weapon: { class: 'P', material: 'nonFerrous' } }

  test('a cell opens into its arithmetic', () => {
    const shielded = {
      name: 'Case',
      container: { shielding: 50 },
      contents: [{ ...pistol, weapon: { class: 'J', material: 'nonFerrous' } }],
    }
    const { checks } = crossing([shielded], [{ kind: 'scanner', sensor: 'weapon', quality: 'excellent' }])
    const { figure } = checks[0][0].targets[0]
    expect(figure.lines.map(({ value }) => value)).toEqual([70, 20, 15, -20, -50])
    expect(figure.total).toBe(35)
  })

  test('a plastic pistol stays in the list but does not hide a steel one, unless the sum is literal', () => {
    const { checks, stages } = crossing([pistol, plastic], [detector])
    expect(stages[0].flags).toBe(0.65)
    expect(checks[0][0].targets[0].figure.lines.filter(({ ignored }) => ignored)).toHaveLength(2)
    expect(crossing([pistol, plastic], [detector], { rules: { detectorSum: 'literal' } }).stages[0].flags).toBe(0.55)
  })

  test('a switched-off stage keeps its place with both chances 0', () => {
    expect(crossing([pistol], [detector], { rules: { sensors: false } }).stages).toEqual([{ flags: 0, catches: 0 }])
  })
})

describe('people', () => {
  test('a guard’s own figures replace the stage’s', () => {
    const others = [{ id: 'guard', name: 'Guard', cunning: 4, skills: { perception: 1 } }]
    const { stages } = crossing([coat([pistol])], [{ kind: 'patDown', guard: 'guard' }], { others })
    expect(stages[0].catches).toBe(successChance({ ...EMPTY_POOL, proficiency: 1, ability: 3, difficulty: 2 }))
  })

  test('a permit must cover every banned tag of an item', () => {
    const gate = { bans: ['weapon', 'restricted'], permits: { ana: ['weapon'] } }
    expect(crossing([pistol], [{ kind: 'look' }], gate).caught).toBe(0)
    expect(crossing([{ ...pistol, tags: gate.bans }], [{ kind: 'look' }], gate).caught).toBe(1)
  })

  test('one item can be banned by itself: under a new name, split, fitted to another, and whatever the permits', () => {
    const gate = { bans: [], bannedItems: [{ id: 'disc', name: 'Disc' }], permits: { ana: ['weapon'] } }
    const caughtWith = (item) => crossing([pistol, item], [{ kind: 'search' }], gate).caught
    const items = [
      { id: 'disc', name: 'Renamed' },
      { name: 'Disc' },
      { name: 'Player', attachments: [{ name: 'Disc' }] },
      { name: 'Other' },
    ]
    expect(items.map(caughtWith)).toEqual([1, 1, 1, 0])
  })

  test('whoever a scanner catches is then searched with the flagged', () => {
    const campaign = sceneFrom(JSON.parse(readFileSync('tests/cases/faults/caught-then-searched.json', 'utf8')))
    const [odds] = oddsOf(campaign, campaign.checkpoints[0]).travellers
    expect(contrabandOddsOf(campaign.checkpoints[0], odds)).toMatchObject([
      { name: 'Pistol', found: odds.stages[0].catches },
      { name: 'Plastique', found: odds.stages[0].catches },
    ])
  })

  test('a stowaway is the panel’s contraband, and no traveller even if listed', () => {
    const { travellers, gate } = crossing([], [{ kind: 'search', chance: 40 }], {
      others: [{ id: 'runaway', name: 'Runaway', carriedBy: 'panel' }],
      vehicles: [{ id: 'van', name: 'Van', capacity: 9, panels: [{ id: 'panel', name: 'Floor', capacity: 9 }] }],
      travellers: ['runaway', 'van'],
    })
    expect(travellers.map(({ traveller }) => traveller.holder.id)).toEqual(['van'])
    expect(contrabandOddsOf(gate, travellers[0])).toMatchObject([{ name: 'Runaway', place: 'Floor', found: 0.1 }])
  })

  test('something huge under a coat is all but sure to be found, and takes no time to work out', () => {
    const { caught } = crossing([coat([{ ...pistol, encumbrance: 1_000_000 }])], [{ kind: 'patDown' }])
    expect(caught).toBeCloseTo(1, 12)
  })

  test('the weakest link is the likeliest to be caught, and nobody where all are clean', () => {
    const [clean, stopped, caught] = [
      { clean: 1, caught: 0 },
      { clean: 0, caught: 0 },
      { clean: 0.9, caught: 0.1 },
    ]
    expect([mostAtRisk([clean, stopped, caught]), mostAtRisk([clean, stopped]), mostAtRisk([clean])]).toEqual([
      caught,
      stopped,
      undefined,
    ])
  })
})

describe('talk', () => {
  const alarm = { kind: 'detector', sensor: 'weapon' }
  const search = { kind: 'search', when: 'flagged' }
  const clearsWith = (talk, options = {}) => crossing([], [{ kind: 'talk', ...talk }], options).stages[0].clears

  test('clears a flag, so that a stage for the flagged passes them by', () => {
    expect(crossing([pistol], [alarm, { kind: 'talk', chance: 40 }, search])).toMatchObject({
      clean: expect.closeTo(0.15 + 0.85 * 0.4, 12),
      caught: expect.closeTo(0.85 * 0.6, 12),
    })
  })

  test('for everyone, it flags whoever fails; and it does nothing for the caught', () => {
    expect(crossing([], [{ kind: 'talk', when: 'always', chance: 70 }]).stopped).toBeCloseTo(0.3, 12)
    expect(crossing([pistol], [{ kind: 'look' }, { kind: 'talk', chance: 100 }]).caught).toBe(1)
  })

  test('is rolled in the game’s own dice, by the traveller or by a speaker', () => {
    const talk = { cunning: 3, perception: 1, ranks: { ana: 1, bo: 3 } }
    const against = { ...EMPTY_POOL, challenge: 1, difficulty: 2 }
    const others = [{ id: 'bo', name: 'Bo', cunning: 4 }]
    expect(clearsWith(talk, { others })).toBe(successChance({ ...against, proficiency: 1, ability: 1 }))
    expect(clearsWith({ ...talk, speaker: 'bo' }, { others })).toBe(
      successChance({ ...against, proficiency: 3, ability: 1 }),
    )
    // Two Hit dice against one: one Hit against none, or two against anything.
    expect(clearsWith({ dice: 1 }, { rules: { encumbrance: false } })).toBeCloseTo((4 / 9) * (2 / 3) + 1 / 9, 12)
    expect(clearsWith(talk, { others, rules: { encumbrance: false, bulk: false } })).toBe(0.65)
  })
})

describe('the rulings that put things in view or in reach', () => {
  const look = [{ kind: 'look' }]
  const targetOf = (...crossed) => {
    const { campaign, gate } = crossing(...crossed)
    return oddsOf(campaign, gate).travellers[0].checks[0][0]?.targets[0]
  }

  test('pockets hold four magazines and not five, and the check says why', () => {
    const magazines = (quantity) => [{ name: 'Magazine', tags: ['weapon'], bulk: 1, quantity }]
    expect(targetOf(magazines(4), look)).toBeUndefined()
    expect(targetOf(magazines(5), look)).toMatchObject({ chance: 1, note: expect.stringContaining('pockets hold') })
  })

  test('a rifle sticks out of a worn pack, and not out of one that is carried', () => {
    const pack = (state) => [{ name: 'Pack', state, container: {}, contents: [{ ...pistol, bulk: 7 }] }]
    expect(targetOf(pack('worn'), look)).toMatchObject({ chance: 1, note: 'in view: it sticks out of Pack' })
    expect(targetOf(pack('carried'), look)).toBeUndefined()
  })

  test('hands find a submachine gun under the best of coats, however poor the guard', () => {
    const patted = (bulk) =>
      targetOf([coat([{ ...pistol, bulk }], { concealment: 12 })], [{ kind: 'patDown', dice: 3, modifier: -2 }], {
        rules: { encumbrance: false },
      })
    expect([patted(5).chance, patted(3).needs, patted(1.5).needs]).toEqual([1, 1, 3])
  })

  test('a thing that is only tagged as a weapon is one to a scanner, with its rounds loaded', () => {
    const gun = { name: 'Gun', tags: ['weapon'], bulk: 6, metalRounds: 10 }
    expect(targetOf([gun], [{ kind: 'scanner', sensor: 'weapon', quality: 'poor' }]).needs).toBe(85)
  })
})

test('a missing figure is pointed out only where a check needs it', () => {
  const items = [coat([{ name: 'Relic gun', tags: ['weapon'], encumbrance: null }])]
  const problemsAt = (stage) => {
    const { campaign, gate, traveller } = crossing(items, [stage])
    return missingFiguresOf(campaign.game, gate, traveller).map(({ problem }) => problem)
  }
  expect(problemsAt({ kind: 'detector', sensor: 'weapon' })).toEqual([expect.stringContaining('no weapon class')])
  expect(problemsAt({ kind: 'patDown' })).toEqual([
    expect.stringContaining('no stated Bulk'),
    expect.stringContaining('no Encumbrance'),
  ])
  expect(problemsAt({ kind: 'detector', sensor: 'chemical' })).toEqual([])
})

describe('properties', () => {
  const mixed = casesNamed(/^(mixed|effects)/).map(({ campaign }) => campaign)
  const campaigns = fc.oneof(
    fc.constantFrom(...mixed).map((campaign) => structuredClone(campaign)),
    fc.nat().map((seed) => sceneFrom(randomCrossing(seed))),
  )
  const holds = (...parts) => fc.assert(fc.property(...parts), { seed: 3, numRuns: 80 })
  const listsIn = (campaign) =>
    campaign.holders.flatMap((holder) => {
      const lists = [contentsOf(holder)]
      walk(lists[0], (item) => item.container && item.quantity && lists.push(item.contents))
      return lists
    })

  test('splitting every stack changes no figure', () =>
    holds(campaigns, fc.nat(), (campaign, cut) => {
      const figures = () =>
        JSON.stringify(reportOf(campaign, campaign.checkpoints), (key, value) =>
          key.endsWith(' part') ? undefined : value,
        )
      const whole = figures()
      for (const list of listsIn(campaign)) {
        for (const item of list.filter(({ quantity }) => quantity > 1)) {
          const quantity = 1 + (cut % (item.quantity - 1))
          item.quantity -= quantity
          list.push({ ...item, id: `${item.id} part`, quantity, state: item.state === 'worn' ? 'carried' : item.state })
        }
      }
      expect(figures()).toEqual(whole)
    }))

  test('clean, stopped and caught add up to 1, and no item is likelier to be found than its bearer caught', () =>
    holds(campaigns, (campaign) => {
      for (const gate of campaign.checkpoints) {
        for (const odds of oddsOf(campaign, gate).travellers) {
          expect(odds.clean + odds.stopped + odds.caught).toBeCloseTo(1, 12)
          for (const { found } of contrabandOddsOf(gate, odds)) expect(found).toBeLessThanOrEqual(odds.caught + 1e-12)
        }
      }
    }))

  const detectables = fc.constantFrom(
    { weapon: { class: 'P', material: 'nonFerrous' } },
    { weapon: { class: 'N', material: 'metal' } },
    { metalRounds: 3 },
    { chemical: { kind: 'smallGrenade', amount: 1 } },
    { cyberware: { class: 'N', subdermal: true, nonFerrous: true, shielding: 50 } },
  )

  test('under the default sum, one more detectable item never lowers a detector’s chance', () =>
    holds(campaigns, detectables, (campaign, figures) => {
      campaign.game.detectorSum = 'rising'
      const stages = ['weapon', 'chemical', 'cyberware'].map((sensor) => ({
        kind: 'detector',
        sensor,
        quality: 'poor',
        modifier: -30,
        when: 'always',
      }))
      const alarms = () =>
        oddsOf(campaign, { ...campaign.checkpoints[0], stages }).travellers.flatMap((odds) => odds.stages)
      const before = alarms()
      const extra = { ...crossing([{ name: 'Extra' }], []).campaign.characters[0].items[0], ...figures }
      for (const list of listsIn(campaign).slice(0, 12)) {
        list.push(extra)
        expect(alarms().filter(({ flags }, index) => flags < before[index].flags)).toEqual([])
        list.pop()
      }
    }))
})

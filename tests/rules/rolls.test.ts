import { expect, test } from 'vitest'
import { oddsContextOf } from '@main/rules/checkpoint/inspection'
import { contrabandOddsOf, oddsOf } from '@main/rules/checkpoint/odds'
import { standingOf } from '@main/rules/checkpoint/passage'
import { RunState } from '@main/rules/checkpoint/run-state'
import { rollUndecided } from '@main/rules/checkpoint/rolls'
import { seededDice } from '@main/rules/random'
import { reportOf } from '@main/rules/report'
import { sceneFrom } from '../support/scenes'
import { randomCrossing } from '../support/travellers'
import { casesNamed } from './cases'

const RUNS = 1000

const newPlay = (campaign, gate, events, table?) =>
  new RunState(campaign, { ...gate, played: [], events, finished: false }, table)

/** Plays a checkpoint many times, and holds how often each thing happened against its chance. */
function expectAgreement(campaign, gate, events, chances, label) {
  const table = oddsContextOf(campaign)
  const tally = new Map()
  const count = (key) => tally.set(key, (tally.get(key) ?? 0) + 1)
  for (let run = 0; run < RUNS; run++) {
    const [state, dice] = [newPlay(campaign, gate, events, table), seededDice(run)]
    // Only the rolls that the scene asks for are made, so this also shows that no roll which matters is skipped.
    for (let moment = state.moment(); moment; moment = state.moment()) {
      if (moment.kind !== 'roll') state.pass(moment.passage)
      else
        rollUndecided(
          campaign.game,
          [state.begin(moment.passage).checks[moment.turn.checks.indexOf(moment.check)]],
          dice,
        )
    }
    for (const passage of state.passages.values()) {
      const { verdict, found } = standingOf(passage)
      count(`${passage.id} ${verdict}`)
      for (const find of found) count(find.id)
    }
  }
  for (const [key, chance] of chances) {
    const fourSigmas = 4 * Math.sqrt((chance * (1 - chance)) / RUNS) + (chance % 1 ? 1 / RUNS : 1e-9)
    expect(Math.abs((tally.get(key) ?? 0) / RUNS - chance), `${key}, ${label}`).toBeLessThanOrEqual(fourSigmas)
  }
  return chances.filter(([, chance]) => chance > 0.05 && chance < 0.95).length
}

const fatesOf = (id, odds) => ['clean', 'stopped', 'caught'].map((verdict) => [`${id} ${verdict}`, odds[verdict]])

const crossings = (count, kind = {}) =>
  Array.from({ length: count }, (_, seed) => sceneFrom(randomCrossing(seed, 4, kind)))

test.each([
  ['the rules’ cases', casesNamed(/^(effects-0[1-4]|rulings)/).map(({ campaign }) => campaign)],
  ['random crossings', crossings(8)],
  ['crossings with a talk, in every game', crossings(16, { effects: true })],
])('seeded runs of %s agree with the exact odds, for travellers and for single items', (_, campaigns) => {
  let uncertain = 0
  for (const [seed, campaign] of campaigns.entries()) {
    const gate = campaign.checkpoints.toSorted((one, other) => other.stages.length - one.stages.length)[0]
    const { found } = reportOf(campaign, [gate]).checkpoints[gate.id]
    const chances = oddsOf(campaign, gate).travellers.flatMap((odds) => [
      ...fatesOf(odds.traveller.holder.id, odds),
      ...contrabandOddsOf(gate, odds).map(({ id }) => [id, found[id]]),
    ])
    uncertain += expectAgreement(campaign, gate, [], chances, `seed ${seed}`)
  }
  expect(uncertain).toBeGreaterThan(10)
})

test('after changes in mid-run, the run’s odds are those of its rolls', () => {
  const events = [
    { kind: 'change', reason: 'all', twist: { boost: 1, upgradeAgainst: 2, hits: -1, percent: 15 } },
    { kind: 'change', reason: 'one', travellerId: 'ana', stage: 1, twist: { chance: 35.5 } },
    { kind: 'change', reason: 'off', travellerId: 'bo', stage: 0, twist: { skip: true } },
  ]
  let changed = 0
  for (const [seed, campaign] of crossings(8, { effects: true }).entries()) {
    const [gate] = campaign.checkpoints
    const chancesWith = (some) => {
      const state = newPlay(campaign, gate, some)
      return [...state.passages.values()].flatMap((passage) => fatesOf(passage.id, state.remainingOddsOf(passage)))
    }
    expectAgreement(campaign, gate, events, chancesWith(events), `seed ${seed}`)
    if (String(chancesWith(events)) !== String(chancesWith([]))) changed++
  }
  expect(changed).toBeGreaterThan(3)
})

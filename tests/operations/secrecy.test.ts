import * as op from '@main/operations'
import { storeOf } from '@main/campaign-json/whole-campaign'
import { contentsOf, walk } from '@main/rules/tree'
import { holdersOf } from '../support/party'
import { SHEET_KINDS } from '@shared/sheets'
import { expect, test } from 'vitest'
import { campaignOf, importInto, openCampaign } from '../support/campaigns'
import { everyItem } from '../support/party'
import { checkAsync, sequence } from '../support/properties'
import { exportsOf, MIXES, runRandomOperation } from '../support/random-operations'
import { twinWithSecrets, WITH_SECRETS } from '../support/secrets'

const OPERATIONS = Object.entries(op).filter(([, operation]) => operation.isOperation)

/** Every way to ask each query that players have, given the ids to ask about. */
const PLAYERS_ASK = {
  overview: () => [null],
  holders: (ids) => [{ ids }],
  place: (ids) => ids.map((id) => ({ id })),
  // It answers only while the GM shows a run, which table-scene.test.ts covers with a property of its own.
  tableScene: () => [null],
  icons: () => [['gears']],
  pictures: (ids) => [ids],
  placeFigures: (ids) => ids.map((id) => ({ id })),
  findGear: () => ['secret', 'rope', 'trinket', 'stim'].map((text) => ({ text })),
}

test('every operation is in these properties, and is refused to players unless it is declared for them', () => {
  const names = (test) => OPERATIONS.flatMap(([name, operation]) => (test(operation) ? name : [])).sort()
  expect(names(({ forPlayers }) => forPlayers)).toEqual(Object.keys(PLAYERS_ASK).sort())
  expect(names(({ isQuery }) => !isQuery)).toEqual(
    [...new Set(MIXES.all.map(({ name }) => name)), 'previewPacket', 'makeHandouts'].sort(),
  )
  const players = { ...openCampaign(WITH_SECRETS), viewpoint: { players: {} } }
  for (const [name, operation] of OPERATIONS.filter(([, { forPlayers }]) => !forPlayers))
    expect(() => operation(players, null), name).toThrow('That is for the GM')
})

function answer(ask) {
  try {
    return ask()
  } catch (error) {
    return error.message
  }
}

/** Random ids are numbered as they first appear. */
function comparable(answers) {
  const numbers = new Map()
  return JSON.stringify(answers).replace(
    /\b[0-9a-f]{16}\b/g,
    (id) => numbers.get(id) ?? numbers.set(id, numbers.size).get(id),
  )
}

/** All that the table and Teo can be shown, now and in the past. Ilsa's own sheet and cards have her secrets, and are left out. */
async function allThatPlayersGet({ store }) {
  const answers = []
  for (const { id: session } of store.read.list('sessions')) {
    for (const players of [{}, { character: 'teo' }]) {
      const viewpoint = { session, players }
      const known = store.reader(viewpoint).wholeScene()
      const ids = [...holdersOf(known), ...everyItem(known).filter(({ container }) => container)].map(({ id }) => id)
      for (const [name, inputsFor] of Object.entries(PLAYERS_ASK))
        for (const input of inputsFor([...ids, 'spy', 'clerk', 'idol', 'panel', 'extra']))
          answers.push(answer(() => op[name]({ store, viewpoint }, input)))
    }
    const { packet } = await op.previewPacket({ store }, { kinds: SHEET_KINDS, session })
    const isIlsas = ({ name, cards }) =>
      (cards?.every(({ holder }) => holder === cards[0].holder) ? cards[0].holder : name)?.startsWith('Ilsa')
    answers.push({ ...packet, icons: undefined, sheets: packet.sheets.filter((sheet) => !isIlsas(sheet)) })
    const handouts = await op.makeHandouts({ store }, { session }).catch(() => [])
    answers.push(handouts.filter(({ name }) => !name.startsWith('Ilsa')))
  }
  return comparable(answers)
}

/** Keeps a random operation from being the GM's own deliberate revealing: no secret is picked up and carried into view. */
function discreetly({ store }, twin, secret) {
  const names = new Set(twin.store.read.roster().map(({ name }) => name.replace(/SECRET-./, '')))
  const exposed = new Set()
  const scene = store.read.wholeScene()
  for (const holder of holdersOf(scene)) {
    walk(contentsOf(holder), (item, around) => {
      const holdsSecret = (one) => !one.gmOnly && (/SECRET/.test(one.name) || one.contents.some(holdsSecret))
      if (holdsSecret(item)) exposed.add(item.id).add(holder.id)
      if (around.length > 0 && holdsSecret(item)) for (const { id } of around) exposed.add(id)
    })
  }
  return {
    secret,
    things: ({ name, kind, quantity }) =>
      !/extra$/.test(name) && (quantity !== undefined || kind === 'item' || names.has(name.replace(/SECRET-./, ''))),
    movable: ({ id }) => !exposed.has(id),
    open: ({ id, name }) => !exposed.has(id) && !/SECRET|Ilsa/.test(name),
  }
}

test('campaigns that differ only in secrets give the players the very same, whatever is done to them', () =>
  checkAsync(sequence(24), async (steps) => {
    const [one, other] = ['A', 'B'].map((letter) => ({
      store: storeOf(campaignOf(twinWithSecrets(letter))),
      force: true,
    }))
    const exported = [one, other].map((context) => exportsOf(context).inventory)
    for (const step of steps) {
      if (step[7] % 12 === 0) {
        const lead = () => one.store.history.head - other.store.history.head
        const before = lead()
        await importInto(one, exported[0])
        await importInto(other, exported[1])
        // An import may log a change in one twin alone, and an undo would then take back a different step in each.
        if (lead() !== before) break
      }
      const [first, second] = [discreetly(one, other, 'SECRET-A'), discreetly(other, one, 'SECRET-B')]
      // The second has secrets that the first lacks, and one of them may be in the way.
      if (runRandomOperation(other, MIXES.all, step, second)) runRandomOperation(one, MIXES.all, step, first)
    }
    const shown = await allThatPlayersGet(one)
    expect(shown.match(/.{0,200}SECRET.{0,40}/)?.[0]).toBeUndefined()
    const alike = await allThatPlayersGet(other)
    const differsAt = shown.split('').findIndex((letter, at) => letter !== alike[at])
    const around = (text) => (differsAt < 0 ? text.length : text.slice(Math.max(0, differsAt - 150), differsAt + 100))
    expect(around(alike)).toBe(around(shown))
    const secrets = everyItem(one.store.read.wholeScene()).flatMap(({ gmOnly, id }) =>
      gmOnly ? (shown.match(`.{0,200}"id":"${id}".{0,40}`)?.[0] ?? []) : [],
    )
    expect(secrets).toEqual([])
  }))

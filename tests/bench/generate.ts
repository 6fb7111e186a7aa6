import { builtInCatalogue } from '@main/catalogue/built-in'
import { moveThings, payOrEarn, startSession } from '@main/operations'
import { storeOf } from '@main/campaign-json/whole-campaign'
import { MIGRATIONS } from '@main/store/migrations'
import { createHash } from 'node:crypto'
import { copyFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { campaignOf } from '../support/campaigns'

const PLAYERS = 6
const STACKS_ON_A_PLAYER = 16
const CHANGES_IN_A_SESSION = 100

/** The usual size is 1: 40 other characters, 3 vehicles, 1,000 items, 2,000 entries, 100 game sessions, 10,000 changes. */
function generate(times) {
  const entries = builtInCatalogue().filter(({ container, encumbrance }) => !container && encumbrance <= 1)
  let made = 0
  const copyOf = (index) => {
    const entry = entries[index % entries.length]
    return { ...entry, name: `${entry.name} ${index}` }
  }
  const gear = (count) => Array.from({ length: count }, () => ({ ...copyOf(made), id: `item${made++}` }))
  const worn = (name, container, contents) => ({ id: `item${made++}`, name, state: 'worn', container, contents })
  const many = (count, make) => Array.from({ length: count }, (_, index) => make(index))

  const players = many(PLAYERS, (index) => ({
    id: `player${index}`,
    name: `Player ${index}`,
    brawn: 3,
    items: [...gear(STACKS_ON_A_PLAYER - 6), worn('Pack', {}, gear(3)), worn('Coat', { concealment: 4 }, gear(1))],
  }))
  const others = many(40 * times, (index) => ({
    id: `other${index}`,
    name: `Other ${index}`,
    party: false,
    items: gear(10),
  }))
  const flagship = { id: 'vehicle0', name: 'Vehicle 0', capacity: 400 * times, items: gear(200 * times) }
  const fleet = many(3 * times - 1, (index) => ({
    id: `vehicle${index + 1}`,
    name: `Vehicle ${index + 1}`,
    capacity: 400,
    items: [],
  }))
  for (let turn = 0; made < 1000 * times; turn++) fleet[turn % fleet.length].items.push(...gear(1))
  const catalogue = many(2000 * times, (index) => ({ ...copyOf(index), id: `entry${index}` }))
  const context = {
    store: storeOf(campaignOf({ characters: [...players, ...others], vehicles: [flagship, ...fleet], catalogue })),
  }

  let state = 1
  const below = (bound) => (state = (state * 48271) % 2147483647) % bound
  const lying = new Map(
    [...players, ...others, flagship, ...fleet].map(({ id, items }) => [
      id,
      items.filter(({ container }) => !container).map(({ id }) => id),
    ]),
  )
  const pass = (from, to) => {
    const [id] = lying.get(from).splice(below(lying.get(from).length), 1)
    lying.get(to).push(id)
    moveThings(context, { ids: [id], to })
  }
  // Gear is traded, so that every holder stays the size it began.
  for (let session = 1; session <= 100 * times; session++) {
    if (session > 1) startSession(context, { number: session, title: `Chapter ${session}` })
    payOrEarn(context, { direction: 'earn', amount: 100 })
    const ship = below(20) === 0 ? flagship : fleet[below(fleet.length)]
    for (let changes = 2; changes < CHANGES_IN_A_SESSION; changes += 2) {
      const index = below(PLAYERS)
      const roll = below(10)
      const partner =
        roll < 6 ? players[(index + 1 + below(PLAYERS - 1)) % PLAYERS] : roll < 8 ? ship : others[below(others.length)]
      pass(players[index].id, partner.id)
      pass(partner.id, players[index].id)
    }
  }
  return context.store
}

/** Copies a generated campaign into `folder`. Its history is played through the real operations, which takes minutes, so it is kept. */
export function generatedCampaign(times, folder) {
  const recipe = createHash('sha256')
    .update(readFileSync(import.meta.filename) + MIGRATIONS.join())
    .digest('hex')
    .slice(0, 12)
  const kept = join('.runtime', `bench-${times}-${recipe}.stowage`)
  if (!existsSync(kept)) {
    console.log(`Generating a campaign of ${times} times the usual size…`)
    mkdirSync('.runtime', { recursive: true })
    generate(times).saveCopy(kept)
  }
  const path = join(folder, `${times}.stowage`)
  copyFileSync(kept, path)
  return path
}

import { pick, seededDice } from '@main/rules/random'
import { campaignFrom } from '@main/campaign-json/text'

/**
 * Six characters and a ship with 120 items, 15 of them contraband, and 20 places to put them. Where it is
 * `tight`, the hiding places have little more room than the contraband needs, and the hold is full.
 */
function crewOf(dice, tight: boolean, suffix: string) {
  const any = <Choice>(...choices: Choice[]) => pick(dice, choices)
  const box = (name, container, fields = {}) => ({ name, container, contents: [], ...fields })
  const characters = [0, 1, 2, 3, 4, 5].map((index) => ({
    id: `crew${index}${suffix}`,
    name: `Crew ${index}${suffix}`,
    brawn: 1 + dice(3),
    agility: 1 + dice(3),
    skills: { stealth: dice(4) - 1 },
    items: [box(`Coat ${index}`, { concealment: 1 + dice(5), capacity: dice(3) + (tight ? 0 : 1) }, { state: 'worn' })],
  }))
  characters[0].items.push(box('Boot', { concealment: 2, capacity: 1, difficulty: 2 }, { state: 'worn' }))
  characters[1].items.push(box('Lead case', { capacity: 3, shielding: 40 }, { encumbrance: 1 }))
  characters[2].items.push(box('False case', { concealment: 5, capacity: 3, difficulty: 3 }, { encumbrance: 1 }))
  const panels = [0, 1, 2].map((index) => ({
    name: `Panel ${index}`,
    capacity: tight ? 2 + dice(4) : 3 + dice(6),
    difficulty: 2 + dice(3),
    shielding: any(undefined, 20, 40),
    contents: [],
  }))
  const scrap = box('Scrap bin', { concealment: 0, capacity: 6, hiddenBy: `crew3${suffix}` }, { encumbrance: 2 })
  const ship = { id: `ship${suffix}`, name: `Ship${suffix}`, capacity: 90, items: [scrap], panels }

  const weapon = () => ({ class: any('P', 'J', 'J', 'L'), material: any('metal', 'metal', 'lowMetal', 'nonFerrous') })
  const room = new Map(characters.map((character) => [character, 3 + character.brawn]))
  for (let index = 0; index < 120; index++) {
    const encumbrance = index < 15 ? any(0, 1, 1, 1, 2, 3) : any(0, 0, 1, 1, 2)
    const item = {
      name: `Thing ${index}`,
      encumbrance,
      bulk: encumbrance + any(0.5, 1, 1.5),
      quantity: any(1, 1, 1, 1, 1, 2),
      tags: index < 15 ? ['restricted'] : [],
      weapon: index < 7 || (index >= 15 && index < 20) ? weapon() : undefined,
    }
    const character = any(...characters)
    const load = encumbrance * item.quantity
    const fits = room.get(character) >= load
    if (fits) room.set(character, room.get(character) - load)
    const coat = character.items[0].contents
    const lies = fits ? (load <= 1 && coat.length === 0 && dice(3) === 1 ? coat : character.items) : ship.items
    lies.push(item)
  }
  if (tight) ship.capacity = ship.items.reduce((load, item) => load + item.encumbrance * (item.quantity ?? 1), 3)
  return { characters, ship }
}

/** So many `crews`, each perhaps `aboard` its ship, at a checkpoint of four stages. `pockets` are further hiding places. */
export function smugglers(seed: number, { tight = false, crews = 1, aboard = false, pockets = 0 } = {}) {
  const dice = seededDice(`smugglers ${seed}`)
  const any = <Choice>(...choices: Choice[]) => pick(dice, choices)
  const all = Array.from({ length: crews }, (_, crew) => crewOf(dice, tight, crew > 0 ? `.${crew}` : ''))
  const stages = [
    { kind: 'look', dice: 3 + dice(4) },
    { kind: 'detector', sensor: 'weapon', quality: any('poor', 'average'), modifier: any(0, -20) },
    { kind: 'patDown', cunning: 1 + dice(2), perception: dice(2), when: any('always', 'flagged') },
    { kind: 'search', cunning: 1 + dice(2), perception: dice(2), when: 'flagged' },
  ]
  const characters = all.flatMap(({ characters, ship }) =>
    characters.map((one) => ({ ...one, carriedBy: aboard ? ship.id : undefined })),
  )
  const vehicles = all.map(({ ship }) => ({ ...ship, capacity: ship.capacity + (aboard ? 100 : 0) }))
  for (let index = 0; index < pockets; index++) {
    const container = { concealment: dice(4), capacity: dice(2) }
    characters[index % characters.length].items.push({ name: `Pocket ${index}`, state: 'worn', container })
  }
  const travellers = [...characters, ...vehicles].map(({ id }) => id)
  const checkpoints = [{ id: 'gate', name: 'Gate', bans: ['restricted'], travellers, stages }]
  return campaignFrom({
    format: 'stowage-campaign',
    version: 1,
    name: 'Smugglers',
    characters,
    vehicles,
    checkpoints,
  })
}

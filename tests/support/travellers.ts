import { pick, seededDice } from '@main/rules/random'

/** The fields of a small random campaign whose checkpoint `gate` mixes every rule. `loose` stacks are free to move. */
export function randomCrossing(seed: number, loose = 10, { effects = false, consumable = false, harsh = false } = {}) {
  const dice = seededDice(`crossing ${seed}`)
  const any = (...choices) => pick(dice, choices)
  const sometimes = (value, odds = 3) => (dice(odds) === 1 ? value : undefined)
  const box = (id, container, fields = {}) => ({ id, name: id, container, contents: [], ...fields })
  const characters = ['ana', 'bo'].map((id) => {
    const rating = { concealment: dice(5) - 1, improvised: sometimes(dice(3)), difficulty: sometimes(dice(3), 4) }
    const coat = box(`${id}-coat`, { ...rating, capacity: dice(4), shielding: sometimes(30) }, { state: 'worn' })
    return {
      id,
      name: id,
      brawn: dice(2),
      agility: dice(4),
      loadAdjust: dice(5),
      skills: { stealth: dice(3) - 1 },
      items: [coat],
    }
  })
  if (dice(5) === 1) Object.assign(characters[1], { carriedBy: any('ana', 'van') })
  const panel = {
    id: 'panel',
    name: 'panel',
    capacity: dice(3),
    difficulty: dice(4),
    airtight: sometimes(20),
    contents: [],
  }
  const van = { id: 'van', name: 'van', capacity: dice(4), items: [], panels: [panel] }
  const places = [...characters.flatMap(({ items }) => [items, items[0].contents]), van.items, panel.contents]
  for (let index = 0; index < loose; index++) {
    any(...places).push({
      id: `thing${index}`,
      name: `thing${index}`,
      quantity: any(1, 1, 1, 2),
      consumable,
      encumbrance: dice(3) - 1,
      bulk: dice(6) / 2,
      tags: any([], ['restricted'], ['restricted']),
      unconcealable: sometimes(true, 12),
      ...any(
        {},
        { weapon: { class: any('P', 'J', 'N'), material: any('metal', 'nonFerrous') }, disguise: sometimes(30) },
        { metalRounds: any(6, 15) },
        { chemical: { kind: any('smallGrenade', 'explosive'), amount: any(1, 20) } },
      ),
    })
  }
  const searcher = () => ({
    cunning: dice(3),
    perception: dice(3) - 1,
    chance: sometimes(37.5, 5),
    when: any('always', 'flagged'),
  })
  const stages = [
    { kind: 'look', dice: dice(7), modifier: sometimes(1) },
    { kind: 'detector', sensor: any('weapon', 'chemical'), quality: 'poor', modifier: -20 },
    { kind: 'scanner', sensor: 'weapon', quality: 'poor', modifier: -30, when: any('always', 'flagged') },
    { kind: 'patDown', ...searcher() },
    { kind: 'search', ...searcher(), when: 'flagged' },
  ]
  const permits = sometimes({ bo: ['restricted'] }, 8)
  const gate = { id: 'gate', name: 'Gate', bans: ['restricted'], travellers: ['ana', 'bo', 'van'], permits, stages }
  const rules = { bulk: any(true, true, false), hitDie: sometimes([-1, 0, 0, 1, 1, 2]) }
  if (harsh) stages.at(-1).when = 'always'
  if (effects) {
    Object.assign(rules, { encumbrance: any(true, true, false) })
    stages.splice(any(2, 3), 0, { kind: 'talk', when: any('always', 'flagged'), ranks: { ana: 2 } })
    for (const item of places.flat().filter(({ container }) => !container)) {
      const sling = {
        name: 'sling',
        tags: any([], ['restricted']),
        effects: [{ target: any('bulk', 'encumbrance'), amount: -1 }],
      }
      Object.assign(item, any({}, { attachments: [sling] }, { effects: [{ target: 'searchSetback', amount: 1 }] }))
    }
    for (const character of characters) {
      Object.assign(character, {
        traits: sometimes([{ name: 'burly', effects: [{ target: 'encumbrance', amount: -1 }] }]),
      })
      Object.assign(
        character.items[0].container,
        any({}, { weightless: true }, { slots: 1 }, { largest: 1 }, { accepts: 'restricted' }),
      )
    }
  }
  return JSON.parse(JSON.stringify({ rules, characters, vehicles: [van], checkpoints: [gate] }))
}

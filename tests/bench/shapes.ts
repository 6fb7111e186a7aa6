import { builtInCatalogue } from '@main/catalogue/built-in'
import { storeOf } from '@main/campaign-json/whole-campaign'
import { join } from 'node:path'
import { campaignOf } from '../support/campaigns'
import { generatedCampaign } from './generate'

const many = (count, make) => Array.from({ length: count }, (_, index) => make(index))
const entries = builtInCatalogue().filter(({ container, attachesTo }) => !container && !attachesTo)

/** Six players and a ship, with one thing about them grown. */
function grown(grow) {
  return (times, folder) => {
    let made = 0
    const gear = (count) =>
      many(count, () => {
        const entry = entries[(made * 7) % entries.length]
        return { ...entry, id: `item${made++}`, name: `${entry.name} ${made}`, encumbrance: made % 2 }
      })
    const person = (id, stacks, fields = {}) => ({ id, name: id, brawn: 3, purse: 50, items: gear(stacks), ...fields })
    const characters = many(6, (index) => person(`player${index}`, 14))
    const ship = { id: 'vehicle0', name: 'Vehicle 0', capacity: 1e6, items: gear(20) }
    grow({ times, gear, person, characters, ship })
    const path = join(folder, `${times}.stowage`)
    storeOf(campaignOf({ characters, vehicles: [ship] })).saveCopy(path)
    return path
  }
}

/** Each makes a campaign at 1 or 10 times the usual size. `large` is the holder that grows. */
export const SHAPES = {
  'a long campaign': { large: 'vehicle0', make: generatedCampaign },
  'many holders': {
    large: 'player0',
    make: grown(({ times, person, characters }) => {
      characters.push(...many(6 * times - 6, (index) => person(`player${6 + index}`, 14)))
      characters.push(...many(40 * times, (index) => person(`other${index}`, 10, { party: false })))
    }),
  },
  'one huge hold': { large: 'vehicle0', make: grown(({ times, gear, ship }) => (ship.items = gear(200 * times))) },
  'many hiding places': {
    large: 'player0',
    make: grown(({ times, gear, characters }) => {
      const pocket = (index) => ({ name: `Pocket ${index}`, container: { concealment: index % 5 }, contents: gear(1) })
      characters[0].items.push(...many(30 * times, pocket))
    }),
  },
  'deep nesting': {
    large: 'player0',
    make: grown(({ times, gear, characters }) => {
      const box = (depth) => ({
        name: `Box ${depth}`,
        container: depth % 4 ? {} : { concealment: 3 },
        contents: [...gear(1), ...(depth > 1 ? [box(depth - 1)] : [])],
      })
      characters[0].items.push(...many(3 * times, () => box(13)))
    }),
  },
  'many passengers': {
    large: 'vehicle0',
    make: grown(({ times, person, characters }) =>
      characters.push(
        ...many(30 * times, (at) => person(`passenger${at}`, 5, { party: false, carriedBy: 'vehicle0' })),
      ),
    ),
  },
}

// A character's file may name a talent or species and no more, so those that bear on load or hiding are known here.
import type { Effect } from '@shared/model'
import { plainName, type TraitFigures } from '../../reading/parsed'
import { effect } from '../../reading/rules-text'

const ofWeapons = { min: 1, tag: 'weapon' }
const counted = (name: string, ...effects: Effect[]): TraitFigures => ({ name, effects })
const uncounted = (name: string, description: string): TraitFigures => ({ name, effects: [], description })
const boost = (name: string, skill: string) => uncounted(name, `A boost die on ${skill} checks for each rank.`)
const relief = (name: string, skill: string) =>
  uncounted(name, `One setback die fewer on ${skill} checks for each rank.`)
const unburdened = (name: string) => uncounted(name, 'A benefit while the load is Encumbrance 2 or less.')

const BY_KEY = new Map(
  Object.entries({
    BURLY: counted('Burly', effect('encumbrance', -1, ofWeapons), effect('cumbersome', -1, ofWeapons)),
    MOUNTBURDEN: counted('Beast of Burden', effect('threshold', 1)),
    COSIAN: counted('Cosian', effect('threshold', 5)),
    HIDD: uncounted(
      'Hidden Storage',
      'Secret room for 1 Encumbrance a rank, in gear or a vehicle: add it as a hiding place.',
    ),
    HIDDIMP: uncounted('Hidden Storage (Improved)', 'The secret room may be in the body: add it as a hiding place.'),
    PHYSTRAIN: boost('Physical Training', 'Athletics'),
    UNCANSENS: boost('Uncanny Senses', 'Perception'),
    STALK: boost('Stalker', 'Stealth'),
    SLEIGHTMIND: boost('Sleight of Mind', 'Stealth'),
    CONDITIONED: relief('Conditioned', 'Athletics'),
    KEENEYED: relief('Keen Eyed', 'Perception'),
    EMPTYSOUL: unburdened('Empty Soul'),
    IRONSOUL: unburdened('Iron Soul'),
    ENHANCECONT8: uncounted('Enhance', 'Brawn +1 while the power is sustained.'),
  }),
)

const GENESYS = [
  counted('Well Organized', effect('threshold', 2)),
  counted('Size Matters', effect('threshold', 2)),
  counted('Big Guns', effect('threshold', 5)),
]

const byName = (traits: Iterable<TraitFigures>) => new Map([...traits].map((one) => [plainName(one.name), one]))
const BY_NAME = { starWars: byName(BY_KEY.values()), genesys: byName(GENESYS) }

export const talentKeyed = (key: string): TraitFigures | undefined => BY_KEY.get(key.toUpperCase())

export const talentCalled = (game: keyof typeof BY_NAME, name: string): TraitFigures | undefined =>
  BY_NAME[game].get(plainName(name))

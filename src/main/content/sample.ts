import { underClothes as bareHidingPlace, type CampaignInput, type ItemInput } from '@shared/model'
import { builtInCatalogue } from '../catalogue/built-in'

function gear(name: string, more: Partial<ItemInput> = {}): ItemInput {
  const entry = builtInCatalogue().find((candidate) => candidate.name === name)
  if (!entry) throw new Error(`The built-in catalogue has no ${name}`)
  return { ...entry, id: undefined, entry: entry.id, ...more }
}

const worn = (name: string, ...contents: ItemInput[]) => gear(name, { state: 'worn', contents })
const some = (quantity: number, name: string, more?: Partial<ItemInput>) => gear(name, { quantity, ...more })

const stats = (...values: (string | number)[]) =>
  ['Damage', 'Crit', 'Range'].map((label, at) => ({ label, value: String(values[at]) }))

function trait(name: string) {
  const { effects, description } = gear(name)
  return { name, effects, description }
}

const ownedBy = (owner: string, items: ItemInput[]): ItemInput[] =>
  items.map((item) => ({ owner, ...item, contents: ownedBy(owner, item.contents ?? []) }))

const underClothes = (...contents: ItemInput[]): ItemInput => ({ ...bareHidingPlace(), contents })

/** The sample campaign as its first game session begins. */
export const sampleBeginning = (): CampaignInput => ({
  format: 'stowage-campaign',
  version: 1,
  name: 'The Salt Road',
  purse: 1400,
  characters: [
    {
      id: 'maren',
      name: 'Maren Okoro',
      description: 'captain',
      agility: 3,
      cunning: 3,
      skills: { stealth: 2, perception: 1 },
      stealthDice: 6,
      purse: 320,
      items: ownedBy('maren', [
        gear('Compact carbine', {
          id: 'carbine',
          stats: stats(8, 3, 'Medium'),
          attachments: [gear('Telescopic sight')],
        }),
        gear('Binoculars'),
        gear('Forged papers'),
        gear('Credchip'),
        gear('Filter mask'),
        worn('Utility belt', gear('Earpiece radio'), some(2, 'Pistol magazine'), gear('Torch'), gear('Stim')),
        worn('Long coat', gear('Holdout pistol', { id: 'holdout' }), gear('Lockpicks')),
        underClothes(),
      ]),
    },
    {
      id: 'dov',
      name: 'Dov Ferreira',
      description: 'deckhand',
      brawn: 4,
      skills: { athletics: 2 },
      traits: [trait('Heavy gunner')],
      stealthDice: 3,
      purse: 85,
      items: ownedBy('dov', [
        gear('Assault rifle', { id: 'rifle', stats: stats(9, 3, 'Long'), cumbersome: 3 }),
        gear('Hatchet', { stats: stats('+2', 3, 'Engaged') }),
        some(2, 'Smoke grenade'),
        gear('Earpiece radio'),
        worn('Powered armour'),
        worn(
          'Backpack',
          gear('Rope'),
          gear('Sleeping bag'),
          gear('Rifle magazine'),
          some(6, 'Ration pack', { id: 'rations' }),
        ),
        gear('Artificial arm', { state: 'implanted' }),
        underClothes(gear('Compact knife')),
      ]),
    },
    {
      id: 'pell',
      name: 'Pell Ashby',
      description: 'engineer',
      cunning: 3,
      skills: { stealth: 1 },
      stealthDice: 4,
      purse: 140,
      items: ownedBy('pell', [
        gear('Tool kit', { id: 'tools' }),
        gear('Hacking rig'),
        gear('Detonator'),
        gear('Tablet computer'),
        gear('Earpiece radio'),
        gear('Neural link', { state: 'implanted' }),
        worn('Belt pouch', some(2, 'Repair patch'), gear('Small tool')),
        some(2, 'Energy cell'),
        gear('Tracking beacon', { gmOnly: true, owner: undefined, notes: 'Planted by the inspector at Tern Landing.' }),
        underClothes(),
      ]),
    },
    {
      id: 'suyin',
      name: 'Suyin Vale',
      description: 'medic',
      agility: 3,
      skills: { stealth: 1, perception: 2 },
      stealthDice: 5,
      purse: 210,
      items: ownedBy('suyin', [
        gear('Compact medkit'),
        some(5, 'Stim', { id: 'stims' }),
        gear('Dart pistol', { stats: stats(3, 5, 'Short') }),
        gear('Bulky handheld device', { name: 'Bio-scanner' }),
        gear('Earpiece radio'),
        worn('Satchel', some(6, 'Wound dressing'), some(3, 'Sedative'), some(2, 'Antidote')),
        worn('Undershirt vest'),
        worn('Ankle holster', gear('Ceramic knife')),
        underClothes(),
      ]),
    },
    {
      id: 'inspector',
      name: 'Inspector Quill',
      party: false,
      cunning: 3,
      skills: { perception: 2 },
      perceptionDice: 6,
      operator: 11,
      items: [underClothes(), gear('Shock baton')],
    },
    {
      id: 'collector',
      name: 'Debt collector',
      description: 'hired thug',
      party: false,
      brawn: 3,
      purse: 35,
      items: [
        gear('Light pistol', { stats: stats(5, 4, 'Short') }),
        gear('Knuckleduster'),
        worn('Padded jacket'),
        gear('Smartphone'),
        underClothes(),
      ],
    },
    {
      id: 'witness',
      name: 'Tamsin Roe',
      description: 'a witness on the run',
      party: false,
      brawn: 1,
      items: [underClothes(gear('Tiny data chip'))],
    },
  ],
  vehicles: [
    {
      id: 'heron',
      name: 'The Grey Heron',
      description: 'light freighter',
      capacity: 120,
      items: [
        some(4, 'Machine parts', { id: 'parts' }),
        some(3, 'Water drum', { id: 'water' }),
        gear('Cutting torch', { id: 'torch' }),
        gear('Shielded case'),
        some(20, 'Ration pack'),
        gear('Sling'),
        gear('Formal wear', { id: 'formal', owner: 'maren' }),
      ],
      panels: [
        { id: 'galley', name: 'Under the galley', capacity: 10, shielding: 30 },
        { id: 'bulkhead', name: 'False bulkhead', capacity: 12, difficulty: 3 },
      ],
    },
  ],
  stashes: [
    {
      id: 'wreck',
      name: 'Loot from the wreck',
      items: [
        some(2, 'Gold bar', { id: 'gold' }),
        gear('Crowbar'),
        some(2, 'Plastique, 100 g', { id: 'plastique' }),
        some(3, 'Narcotic brick', { id: 'bricks' }),
      ],
    },
  ],
  checkpoints: [
    {
      id: 'customs',
      name: 'Customs at Port Sorrow',
      bans: ['weapon', 'explosive', 'drug'],
      travellers: ['maren', 'dov', 'pell', 'suyin', 'heron'],
      permits: { dov: ['weapon'] },
      stages: [
        { kind: 'look', guard: 'inspector' },
        { kind: 'detector', sensor: 'chemical', quality: 'poor' },
        { kind: 'patDown', when: 'flagged', guard: 'inspector' },
        { kind: 'search', when: 'flagged' },
      ],
    },
    {
      id: 'club',
      name: 'The door of the Blue Lantern',
      bans: ['weapon'],
      travellers: ['maren', 'suyin'],
      stages: [
        { kind: 'look' },
        { kind: 'detector', sensor: 'weapon', quality: 'poor' },
        { kind: 'patDown', when: 'flagged', perception: 1 },
      ],
    },
  ],
  sessions: [{ number: 1, title: 'The wreck at Tern Landing' }],
})

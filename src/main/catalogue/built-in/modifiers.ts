// Attachments and traits, under names that suit any game.
import type { Effect, ItemInput } from '@shared/model'
import { category, idOf, restricted, type Figures } from './category'

const effect = (target: Effect['target'], amount: number, more: Partial<Effect> = {}) => ({ target, amount, ...more })
const gives = (...effects: ReturnType<typeof effect>[]): Figures => ({ effects })
const forWeapon: Figures = { suits: 'weapon' }
const forArmour: Figures = { suits: 'armor' }
const compartment = (capacity: number, more: Partial<NonNullable<Figures['panel']>> = {}): Figures => ({
  ...gives(effect('capacity', -capacity)),
  panel: { capacity, bulkCapacity: 3 * capacity, ...more },
})

const trait = (name: string, description: string, ...effects: ReturnType<typeof effect>[]): ItemInput => ({
  ...{ id: idOf(name), name, description, effects },
  ...{ category: 'Traits', attachesTo: 'character', bulk: 0 },
})

export const modifiers = [
  ...category('Attachments', { attachesTo: 'item' }, [
    ['Sling', 0, 1, 0.2, 40, 1, { ...forWeapon, ...gives(effect('cumbersome', -1)) }],
    ['Carrying harness', 0, 4, 1.1, 380, 3, { ...forWeapon, ...gives(effect('cumbersome', -2)) }],
    ['Bipod', 1, 3, 0.5, 90, 2, { ...forWeapon, ...gives(effect('cumbersome', -2, { powered: true })) }],
    ['Telescopic sight', 0, 2, 0.4, 220, 2, forWeapon],
    ['Suppressor', 0, 2, 0.3, 300, 5, { ...forWeapon, ...gives(effect('bulk', 1)), ...restricted }],
    ['Folding stock', 0, 2, 0.3, 120, 3, { ...forWeapon, ...gives(effect('bulk', -2, { min: 4 })) }],
    ['Lightened frame', 0, 2, 0, 450, 4, gives(effect('encumbrance', -1, { min: 1 }))],
    ['Low-profile kit', 0, 1, 0, 260, 4, gives(effect('searchSetback', 1))],
    ['Tailored fit', 0, 1, 0, 180, 3, gives(effect('searchSetback', 2))],
    ['Extra plating', 2, 5, 4, 600, 4, forArmour],
    ['Extra pouches', 0, 2, 0.3, 35, 1, gives(effect('threshold', 1), effect('capacity', 1))],
    ['Strength servos', 0, 5, 6, 3200, 6, { ...forArmour, ...gives(effect('brawn', 1, { powered: true })) }],
  ]),
  ...category('Vehicle attachments', { attachesTo: 'vehicle' }, [
    ['Small smuggling compartment', 2, 8, 15, 400, 3, compartment(5, { difficulty: 3 })],
    ['Smuggling compartment', 8, 12, 90, 1400, 4, compartment(25)],
    ['Shielded smuggling compartment', 10, 12, 160, 5200, 7, compartment(15, { shielding: 40, airtight: 30 })],
    ['Cargo rack', 3, 11, 20, 150, 1, gives(effect('capacity', 5))],
    ['Cargo pod', 10, 12, 200, 1100, 2, gives(effect('capacity', 25))],
  ]),
  trait(
    'Heavy gunner',
    'Used to large weapons.',
    effect('encumbrance', -1, { min: 1, tag: 'weapon' }),
    effect('cumbersome', -1, { min: 1, tag: 'weapon' }),
  ),
  trait('Armour drill', 'At home in armour.', effect('encumbrance', -1, { tag: 'armor' })),
  trait('Strong back', 'Carries more than their size suggests.', effect('threshold', 2)),
  trait('Tidy packer', 'Wastes no room.', effect('load', -1)),
  trait('Light step', 'Moves without drawing the eye.', effect('stealth', 1)),
  trait('Sharp eyes', 'Misses little.', effect('perception', 1)),
  trait('Large species', 'Far larger than a human.', effect('body', 5), effect('threshold', 3)),
  trait('Small species', 'Far smaller than a human.', effect('body', -3)),
  trait('Beast of burden', 'Bred to carry.', effect('threshold', 10), effect('body', 10)),
  trait('Injured back', 'Until it heals.', effect('threshold', -2)),
  trait('Weakened', 'By illness, poison or a wound.', effect('brawn', -1, { min: 1 })),
]

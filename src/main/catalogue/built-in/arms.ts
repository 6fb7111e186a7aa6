import type { ItemFields } from '@shared/model'
import { restricted, category, type Figures } from './category'

type Weapon = NonNullable<ItemFields['weapon']>
type Chemical = NonNullable<ItemFields['chemical']>

const sized = (size: Weapon['class'], material: Weapon['material'] = 'metal'): Figures => ({
  weapon: { class: size, material },
})
const smells = (kind: Chemical['kind'], amount = 1): Figures => ({ chemical: { kind, amount } })
const shots = (max: number, from: string, each?: number): Figures => ({
  charges: { left: max, max, unit: 'shots', from, each },
})
const feed = (size: Weapon['class'], rounds: number): Figures =>
  rounds <= 6
    ? shots(rounds, 'Loose round', 1)
    : shots(rounds, rounds > 30 ? 'Ammunition belt' : size === 'J' ? 'Pistol magazine' : 'Rifle magazine')
const charged = (size: Weapon['class']): Figures => ({ ...sized(size), ...shots(20, 'Energy cell') })
const loaded = (size: Weapon['class'], metalRounds: number): Figures => ({
  ...sized(size),
  ...feed(size, metalRounds),
  metalRounds,
  ...smells('clip'),
})

export const arms = [
  ...category('Pistols', { tags: ['weapon'] }, [
    ['Holdout pistol', 1, 2, 0.4, 180, 3, loaded('P', 5)],
    ['Light pistol', 1, 3, 0.7, 280, 4, loaded('J', 8)],
    ['Pistol', 1, 3.5, 0.9, 350, 4, loaded('J', 10)],
    ['Heavy pistol', 2, 4, 1.3, 550, 4, loaded('J', 8)],
    ['Large handgun', 2, 4, 1.4, 620, 4, loaded('J', 12)],
    ['Revolver', 1, 3.5, 1.1, 240, 3, loaded('J', 6)],
    ['Machine pistol', 2, 4, 1.6, 780, 6, { ...loaded('J', 20), ...restricted }],
    ['Polymer pistol', 1, 2.5, 0.3, 900, 7, { ...sized('P', 'nonFerrous'), ...restricted }],
    ['Energy pistol', 1, 3, 0.9, 450, 4, charged('J')],
    ['Shock pistol', 1, 2.5, 0.4, 160, 3, sized('J', 'lowMetal')],
    ['Dart pistol', 1, 3, 0.5, 320, 4, sized('J', 'lowMetal')],
  ]),
  ...category('Long guns', { tags: ['weapon'] }, [
    ['Compact SMG', 2, 5, 2.1, 850, 6, { ...loaded('J', 25), ...restricted }],
    ['Full-size SMG', 3, 6, 3, 950, 6, { ...loaded('L', 30), ...restricted }],
    ['Sawed-off shotgun', 2, 6, 2.2, 260, 6, { ...loaded('L', 2), ...restricted }],
    ['Very short shotgun', 3, 7, 2.6, 420, 4, loaded('L', 4)],
    ['Full-size shotgun', 4, 9, 3.5, 380, 4, loaded('N', 6)],
    ['Compact carbine', 3, 7, 2.7, 820, 4, loaded('L', 20)],
    ['Energy carbine', 3, 7, 3, 980, 4, charged('L')],
    ['Short rifle', 3, 8, 3, 560, 4, loaded('L', 10)],
    ['Rifle', 4, 9, 3.6, 700, 4, loaded('N', 10)],
    ['Bullpup rifle', 4, 8, 3.6, 1250, 7, { ...loaded('L', 30), ...restricted }],
    ['Assault rifle', 4, 9, 3.8, 1100, 7, { ...loaded('N', 30), ...restricted }],
    ['Energy rifle', 4, 9, 4.2, 1150, 5, charged('N')],
    ['Long sporting rifle', 4, 10, 3.7, 480, 4, loaded('N', 5)],
    ['Sniper rifle', 5, 10, 6.2, 2600, 7, { ...loaded('N', 10), ...restricted }],
  ]),
  ...category('Heavy weapons', { tags: ['weapon', 'restricted'], cumbersome: 3 }, [
    ['Machine gun', 6, 11, 10, 3200, 7, loaded('N', 100)],
    ['Grenade launcher', 5, 11, 5.5, 1900, 7, sized('N')],
    ['Flamethrower', 6, 11, 14, 1400, 7, sized('N')],
    ['Rocket launcher', 6, 12, 7, 4200, 8, sized('N')],
    ['Missile launcher', 7, 12, 15, 8800, 8, sized('N')],
  ]),
  ...category('Blades, clubs and bows', { tags: ['weapon'] }, [
    ['Small folding knife', 0, 1, 0.1, 15, 1, sized('P')],
    ['Compact knife', 1, 2, 0.2, 30, 2, sized('P')],
    ['Ceramic knife', 1, 2, 0.1, 140, 4, sized('P', 'nonFerrous')],
    ['Fighting knife', 1, 2.5, 0.4, 60, 2, sized('J')],
    ['Knuckleduster', 0, 1, 0.2, 20, 2, sized('P')],
    ['Collapsed baton', 1, 3, 0.5, 45, 2, sized('J')],
    ['Shock baton', 2, 4, 0.8, 220, 3, sized('J', 'lowMetal')],
    ['Hatchet', 1, 4, 0.8, 35, 2, sized('J')],
    ['Machete', 2, 5.5, 0.7, 40, 2, sized('L')],
    ['Sword', 3, 7, 1.3, 340, 4, sized('L')],
    ['Katana', 3, 8, 1.2, 900, 5, sized('L')],
    ['Fighting staff', 3, 11, 1.6, 25, 2, sized('N', 'nonFerrous')],
    ['Crossbow', 4, 9, 3.2, 310, 4, sized('N', 'lowMetal')],
    ['Large bow', 3, 10, 1.4, 230, 3, sized('N', 'nonFerrous')],
  ]),
  ...category('Ammunition', { tags: ['ammunition'], consumable: true }, [
    ['Pistol magazine', 0, 1, 0.2, 18, 1, { metalRounds: 12, ...smells('clip') }],
    ['Rifle magazine', 1, 2, 0.5, 35, 1, { metalRounds: 30, ...smells('clip') }],
    ['Caseless magazine', 0, 1, 0.2, 30, 1, smells('clip')],
    ['Electrothermal magazine', 0, 1, 0.2, 70, 2, { metalRounds: 0 }],
    [
      'Explosive magazine',
      0,
      1,
      0.3,
      120,
      4,
      { metalRounds: 10, ...smells('explosiveClip'), tags: ['explosive', 'restricted'] },
    ],
    ['Loose round', 0, 0.05, 0.01, 1, 0, { metalRounds: 1 }],
    ['Box of shotgun shells', 1, 2, 1, 22, 1, { metalRounds: 25, ...smells('clip') }],
    ['Ammunition belt', 2, 5, 2.8, 130, 4, { metalRounds: 100, ...smells('clip', 3), ...restricted }],
    ['Energy cell', 0, 1, 0.2, 28, 1, { metalRounds: 0 }],
    ['Arrow', 0, 1.5, 0.03, 3, 0, { metalRounds: 0 }],
    ['Crossbow bolt', 0, 0.75, 0.03, 3, 0, { metalRounds: 0 }],
    ['Rocket', 2, 7, 2.5, 350, 5, { ...smells('explosive', 600), tags: ['explosive', 'restricted'] }],
  ]),
  ...category('Grenades', { tags: ['weapon', 'explosive'], consumable: true, ...sized('P') }, [
    ['Grenade', 1, 3, 0.4, 65, 4, { ...smells('grenade'), ...restricted }],
    ['Concussion grenade', 1, 3, 0.4, 70, 5, { ...smells('grenade'), ...restricted }],
    ['Microgrenade', 0, 2, 0.1, 90, 5, { ...smells('smallGrenade'), ...restricted }],
    ['Smoke grenade', 1, 3, 0.4, 30, 2, smells('smallGrenade')],
    ['Flash grenade', 1, 3, 0.3, 45, 2, smells('smallGrenade')],
    ['Gas grenade', 1, 3, 0.4, 110, 5, { ...smells('toxin'), ...restricted }],
  ]),
  ...category('Explosives', { tags: ['explosive', 'restricted'], consumable: true }, [
    ['Plastique, 100 g', 0, 1, 0.1, 60, 3, smells('plastique', 100)],
    ['Plastique, 1 kg', 1, 3.5, 1, 520, 5, smells('plastique', 1000)],
    ['Blasting stick', 1, 2, 0.2, 25, 3, smells('explosive', 180)],
    ['Breaching charge', 1, 4, 0.9, 280, 5, smells('explosive', 300)],
    ['Detonator', 0, 0.5, 0.05, 35, 3, smells('explosive', 2)],
  ]),
]

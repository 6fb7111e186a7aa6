import type { Effect, ItemFields } from '@shared/model'
import { restricted, category, type Figures } from './category'

type Cyberware = NonNullable<ItemFields['cyberware']>

const surgery = (code: Cyberware['class'], more: Partial<Cyberware> = {}): Figures => ({
  cyberware: { class: code, ...more },
})

const powered = (target: Effect['target'], amount: number) => ({ target, amount, powered: true as const })

export const wearables = [
  ...category('Armour', { tags: ['armor'], armor: true }, [
    ['Padded jacket', 2, 5, 1.8, 120, 2],
    ['Undershirt vest', 2, 3, 1.5, 480, 3],
    ['Ballistic vest', 3, 6, 3.5, 550, 3],
    ['Riot armour', 4, 10, 8, 1100, 4],
    ['Combat armour', 5, 11, 12, 2800, 6, restricted],
    ['Heavy plate', 6, 12, 20, 5600, 7, restricted],
    [
      'Powered armour',
      9,
      12,
      65,
      14000,
      7,
      { ...restricted, effects: [powered('encumbrance', -6), powered('brawn', 1)] },
    ],
    ['Vacuum suit', 4, 11, 14, 750, 2],
    ['Hazard suit', 2, 7, 3, 380, 3],
  ]),
  ...category('Clothing', {}, [
    ['Everyday clothes', 0, 4, 1, 30, 1],
    ['Formal wear', 1, 5, 1.5, 260, 3],
    ['Work overalls', 1, 4, 1.2, 35, 1],
    ['Cold-weather clothes', 2, 7, 3, 140, 2],
    ['Helmet', 1, 6, 1.3, 110, 2, { tags: ['armor'] }],
    ['Filter mask', 1, 2, 0.4, 40, 1],
  ]),
  ...category('Implants', { tags: ['cyberware'] }, [
    ['Neural link', 0, 0.5, 0.02, 1200, 4, surgery('M')],
    ['Skill chip', 0, 0, 0.01, 300, 3, surgery('N')],
    ['Reflex tuner', 0, 0.5, 0.02, 1800, 4, surgery('N')],
    ['Implanted radio', 0, 0.5, 0.02, 400, 3, surgery('M')],
    ['Artificial eye', 0, 1, 0.03, 900, 3, surgery('MA')],
    ['Artificial hand', 1, 3, 0.6, 1400, 4, surgery('MA')],
    ['Artificial arm', 3, 7, 4, 4500, 5, surgery('CR')],
    ['Artificial leg', 4, 9, 9, 4800, 5, surgery('CR')],
    ['Composite arm', 3, 7, 2.8, 9000, 5, surgery('CR', { nonFerrous: true })],
    ['Shielded processor', 0, 1, 0.05, 5200, 8, surgery('M', { shielding: 30 })],
    ['Woven skin', 0, 2, 0.8, 2400, 4, surgery('N', { subdermal: true })],
    ['Finger blades', 0, 1, 0.1, 700, 5, { ...surgery('M'), weapon: { class: 'P' }, tags: ['weapon', 'restricted'] }],
    ['Full-body conversion', 12, 12, 140, 60000, 9, { ...surgery('CRx2'), ...restricted }],
    ['Lifelike body conversion', 9, 12, 95, 85000, 7, surgery('gemini')],
    [
      'Skin pocket',
      0,
      1,
      0.05,
      350,
      3,
      {
        ...surgery('M', { subdermal: true }),
        container: { capacity: 1, bulkCapacity: 1, concealment: 4, difficulty: 3 },
      },
    ],
    [
      'Limb compartment',
      0,
      3,
      0.3,
      1600,
      4,
      { ...surgery('N'), container: { capacity: 1, bulkCapacity: 3, concealment: 6, difficulty: 4, shielding: 30 } },
    ],
  ]),
]

import type { Container } from '@shared/model'
import { category, type Figures } from './category'

const holds = (capacity: number, bulkCapacity: number, more: Partial<Container> = {}): Figures => ({
  container: { capacity, bulkCapacity, ...more },
})
const organised = { organised: true }
const pouches = { ...organised, largest: 1 }

export const containers = [
  ...category('Packs and bags', {}, [
    ['Backpack', 0, 6, 1, 45, 1, { ...holds(8, 20), thresholdBonus: 4 }],
    ['Load-bearing gear', 0, 5, 1.2, 110, 2, { ...holds(5, 14, { ...organised, largest: 2 }), thresholdBonus: 3 }],
    ['Utility belt', 0, 3, 0.5, 30, 1, { ...holds(3, 5, pouches), thresholdBonus: 1 }],
    ['Expedition pack', 1, 9, 2.4, 190, 2, { ...holds(12, 30), thresholdBonus: 6 }],
    ['Satchel', 0, 4, 0.6, 25, 1, holds(3, 9)],
    ['Handbag', 0, 4, 0.5, 60, 1, holds(2, 5)],
    ['Holdall', 1, 6, 1.1, 35, 1, holds(10, 26)],
    ['Belt pouch', 0, 1, 0.1, 8, 0, holds(1, 4, organised)],
    ['Bandolier', 0, 3, 0.4, 28, 1, holds(4, 14, pouches)],
    ['Weapon rack', 1, 5, 1.5, 240, 2, holds(8, 20, { slots: 2, largest: 3, accepts: 'weapon', weightless: true })],
    ['Quiver', 0, 6, 0.5, 20, 1, holds(2, 36, pouches)],
    ['Hip holster', 0, 2, 0.2, 22, 1, holds(2, 4, { slots: 1, accepts: 'weapon' })],
  ]),
  ...category('Hiding places', {}, [
    ['Concealed holster', 0, 1, 0.2, 75, 2, holds(1, 3, { concealment: 3 })],
    ['Shoulder holster', 0, 1.5, 0.3, 95, 2, holds(2, 5, { concealment: 4 })],
    ['Ankle holster', 0, 1, 0.1, 50, 1, holds(1, 2, { concealment: 2.5 })],
    ['Sleeve sheath', 0, 0.5, 0.1, 40, 1, holds(1, 2, { concealment: 3 })],
    ['Money belt', 0, 1, 0.1, 20, 1, holds(1, 2, { concealment: 3, ...organised })],
    ['Loose jacket', 0, 4, 0.9, 70, 2, holds(2, 6, { concealment: 5 })],
    ['Suit jacket', 0, 4, 0.7, 180, 2, holds(2, 5, { concealment: 5 })],
    ['Long coat', 1, 6, 2, 160, 2, holds(4, 9, { concealment: 8 })],
    ['Hooded cloak', 1, 5, 1.5, 60, 1, holds(3, 8, { concealment: 7 })],
    ['Armoured long coat', 3, 8, 4.5, 850, 3, { ...holds(4, 9, { concealment: 8 }), armor: true, tags: ['armor'] }],
    ['Cart of scrap', 30, 12, 180, 90, 2, holds(12, 30, { concealment: 10, freeSize: 3 })],
  ]),
  ...category('Secure compartments', {}, [
    ['Hollow boot heel', 0, 0.5, 0.1, 130, 4, holds(1, 1, { concealment: 4, difficulty: 3 })],
    ['Secret coat lining', 0, 1, 0.2, 300, 4, holds(1, 3, { concealment: 4, difficulty: 2 })],
    ['Hollowed book', 1, 3, 0.6, 25, 1, holds(1, 2, { concealment: 5, difficulty: 1 })],
    ['False-bottomed case', 2, 7, 3, 650, 5, holds(2, 6, { concealment: 8, difficulty: 3 })],
    ['Double-walled drum', 6, 12, 24, 900, 5, holds(5, 14, { concealment: 16, difficulty: 4, airtight: 20 })],
  ]),
  ...category('Cases and crates', {}, [
    ['Briefcase', 1, 6, 1.4, 60, 1, holds(3, 8)],
    ['Rifle case', 2, 11, 3.5, 110, 2, holds(6, 13)],
    ['Shielded pouch', 0, 1, 0.3, 400, 5, holds(1, 3, { shielding: 20 })],
    ['Shielded case', 2, 7, 5, 1500, 6, holds(4, 10, { shielding: 30 })],
    ['Deep-shielded case', 3, 8, 9, 6500, 8, holds(4, 10, { shielding: 50 })],
    ['Airtight bag', 0, 0.5, 0.05, 12, 0, holds(1, 4, { airtight: 10 })],
    ['Airtight case', 1, 6, 2.2, 340, 3, holds(4, 10, { airtight: 30 })],
    ['Hermetic canister', 2, 6, 4, 1200, 4, holds(2, 7, { airtight: 50 })],
    ['Hover sled', 2, 12, 18, 1400, 4, holds(30, 90, { weightless: true })],
    ['Footlocker', 4, 12, 11, 80, 2, holds(15, 45)],
    ['Cargo crate', 5, 12, 25, 55, 1, holds(30, 90)],
  ]),
]

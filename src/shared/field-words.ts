import type { Item } from './model'

const FIELD_WORDS: Partial<Record<keyof Item, string>> = {
  ...{ gmOnly: 'secrecy', face: 'false face', notes: 'GM’s notes', stats: 'statistics', seizedAs: 'being confiscated' },
  ...{
    thresholdBonus: 'effects',
    metalRounds: 'rounds',
    weapon: 'weapon class',
    chemical: 'smell',
    armor: 'being armour',
    pinned: 'being pinned',
  },
}

/** An item's field, as a GM knows it. */
export const fieldWords = (field: string): string =>
  (Object.hasOwn(FIELD_WORDS, field) && FIELD_WORDS[field as keyof Item]) ||
  field.replace(/[A-Z]/g, ' $&').toLowerCase()

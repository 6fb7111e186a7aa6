const FIELD_WORDS: Partial<Record<string, string>> = {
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
export const fieldWords = (field: string): string => FIELD_WORDS[field] ?? field.replace(/[A-Z]/g, ' $&').toLowerCase()

import type { Attachment } from '@shared/model'

export type Section = 'gear' | 'weapon' | 'armor' | 'vehicle' | 'attachment' | 'character'

/** Keys survive translation, but are unique only within a section. */
export const oggDudeKey = (section: Section, key: string): string =>
  `oggdude:${section}:${key.slice(0, 200).toUpperCase()}`

export type Effects = Omit<Attachment, 'name'>

const MODIFIERS = new Map<string, [keyof Effects, number]>([
  ['ENCTADD', ['thresholdBonus', 1]],
  ['ENCTADD3', ['thresholdBonus', 3]],
  ['ENCTBRADD', ['thresholdBonus', 1]],
  ['ENCTSUB', ['thresholdBonus', -1]],
  ['ENCADD', ['encumbrance', 1]],
  ['ENCSUB', ['encumbrance', -1]],
  ['ENCSUB2', ['encumbrance', -2]],
  ['ENCCADD', ['capacity', 1]],
  ['ENCCADD100', ['capacity', 100]],
  ['ENCCSUB', ['capacity', -1]],
  ['SMUGENC', ['compartments', 1]],
])

/** The capacity that each smuggling compartment takes from the hold. */
export const COMPARTMENT = 25

export const isLoadModifier = (key: string): boolean => MODIFIERS.has(key.toUpperCase())

/** What some modifiers, each a key and a count, add up to. Foundry's data keeps the same keys. */
export function effectsOf(modifiers: [key: string, count: number][]): Effects {
  const effects: Effects = {}
  for (const [key, count] of modifiers) {
    const [effect, each] = MODIFIERS.get(key.toUpperCase()) ?? []
    if (effect && each) effects[effect] = (effects[effect] ?? 0) + each * count
  }
  return effects
}

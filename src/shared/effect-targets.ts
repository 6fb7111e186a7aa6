// The figures that an effect can change.
export const CHARACTER_TARGETS = [
  ...(['threshold', 'load', 'brawn', 'agility', 'cunning'] as const),
  ...(['athletics', 'stealth', 'perception', 'body'] as const),
]
export const ITEM_TARGETS = ['encumbrance', 'cumbersome', 'bulk', 'searchSetback', 'capacity'] as const

export type CharacterTarget = (typeof CHARACTER_TARGETS)[number]
export type ItemTarget = (typeof ITEM_TARGETS)[number]

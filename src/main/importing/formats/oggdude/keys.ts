export type Section = 'gear' | 'weapon' | 'armor' | 'vehicle' | 'attachment' | 'talent' | 'species' | 'character'

/** Keys survive translation, but are unique only within a section. */
export const oggDudeKey = (section: Section, key: string): string =>
  `oggdude:${section}:${key.slice(0, 200).toUpperCase()}`

import { itemFieldsSchema, type ItemFields } from '@shared/model'
import type { TraitFigures } from './parsed'
import { parseLeniently } from './validate'
import { notCounted } from './rules-text'
import type { Notice } from './notices'

/** The notice for a talent or species that bears on load or hiding in a way that no effect expresses. */
export const noticesOf = ({ name, effects, description }: TraitFigures): Notice[] =>
  effects.length > 0 ? [] : [notCounted(description ? `${name}: ${description}` : name)]

/** A talent or species as a catalogue entry. */
export function traitEntry(traitFigures: TraitFigures, category: 'Talents' | 'Species', notices: Notice[]): ItemFields {
  notices.push(...noticesOf(traitFigures))
  return parseLeniently(itemFieldsSchema, { ...traitFigures, category, attachesTo: 'character', bulk: 0 }, notices)
}

import { itemFieldsSchema, type ItemFields } from '@shared/model'
import type { Bearing } from './findings'
import { mended } from './mend'
import { notCounted } from './rules-text'

/** The notice for a talent or species that bears on load or hiding in a way that no effect expresses. */
export const noticesOf = ({ name, effects, description }: Bearing): string[] =>
  effects.length > 0 ? [] : [notCounted(description ? `${name}: ${description}` : name)]

/** A talent or species as a catalogue entry. */
export function traitEntry(bearing: Bearing, category: 'Talents' | 'Species', notices: string[]): ItemFields {
  notices.push(...noticesOf(bearing))
  return mended(itemFieldsSchema, { ...bearing, category, attachesTo: 'character', bulk: 0 }, notices)
}

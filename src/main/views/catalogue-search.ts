import type { Item } from '@shared/model'
import fuzzysort from 'fuzzysort'
import { withBuiltIn } from '../content/catalogue'
import { gone, type Reader } from '../store/reader'

const entriesOf = (read: Reader): Item[] => withBuiltIn(read.list('catalogue'))

/** The stored and the built-in entries. They are shared: copy one before changing it. */
export const catalogueOf = (read: Reader): Item[] => read.derived(['catalogue'], entriesOf)

export function catalogueEntry(read: Reader, id: string): Item {
  const entry = read.find('catalogue', id) ?? withBuiltIn([]).find((builtIn) => builtIn.id === id)
  if (!entry) throw gone('catalogue entry')
  return entry
}

/** The best matches by name, best first. */
export const searchCatalogue = (read: Reader, text: string, limit: number): Item[] =>
  fuzzysort.go(text, catalogueOf(read), { key: 'name', limit }).map((match) => match.obj)

import { isBuiltIn } from '@shared/limits'
import { idRef, whole } from '@shared/model/fields'
import { z } from 'zod'
import { Workspace } from '../../store/workspace'
import { facetsOf, listed, listingSchema, rowOf, sourceSchema } from '../../catalogue/list'
import { catalogueEntry } from '../../catalogue/search'
import { query } from '../define'

const MOST_ROWS = 500

/** Gives only some of the rows, as the screen draws only what is in view. */
export const catalogueRows = query(
  z.strictObject({ listing: listingSchema, start: z.int().min(0), count: whole(1, MOST_ROWS) }),
  (read, { listing, start, count }) => {
    const items = listed(read, listing)
    return { total: items.length, start, rows: items.slice(start, start + count).map(rowOf) }
  },
)

export const catalogueIds = query(listingSchema, (read, listing) => listed(read, listing).map(({ id }) => id))

export const catalogueFacets = query(sourceSchema, facetsOf)

export const entryDetails = query(z.strictObject({ source: sourceSchema, id: idRef }), (read, { source, id }) => {
  const item = source === 'owned' ? new Workspace(read).locate(id).item : catalogueEntry(read, id)
  const { id: _id, contents, ...fields } = item
  return {
    id,
    fields,
    row: rowOf(item),
    builtIn: isBuiltIn(id),
    edited: isBuiltIn(id) && read.find('catalogue', id) !== undefined,
  }
})

import type { Imported } from '@shared/model'

/**
 * Formats 1 and 2 kept a sheet's purse in its character's own record. It is read from there and not migrated, as
 * undoing an import of that time brings such a record back.
 */
export function withOldPurse(records: Imported[], own: Imported | undefined, purseKey: string): Imported[] {
  const isKept = own?.amount !== undefined && !records.some(({ id }) => id === purseKey)
  return isKept ? [...records, { id: purseKey, amount: own.amount }] : records
}

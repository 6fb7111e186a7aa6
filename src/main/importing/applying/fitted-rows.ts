// A player's table has no place for attachments, so they write "Suppressor" or "Suppressor on Pistol" as a row.
import type { Holder } from '@shared/model'
import { fittedName, openStacks, shownName } from '../../catching-up/holdings'
import { nameKey } from '../../matching/words'
import type { ParsedItem } from '../reading/parsed'
import type { ImportContext } from './context'

/** Makes an attachment of each row that names what is fitted to another row's thing, or was so last time. */
export function withRowsFitted({ records }: ImportContext, holder: Holder, rows: readonly ParsedItem[]): ParsedItem[] {
  const stacks = Map.groupBy(openStacks(holder.items), (stack) => nameKey(shownName(stack)))
  const loose = new Map(
    rows.flatMap((row) => ((row.fields.quantity ?? 1) === 1 ? [[nameKey(row.fields.name), row]] : [])),
  )
  const taken = new Set<ParsedItem>()
  const fitted = rows.map((host) => {
    const onBoard = (stacks.get(nameKey(host.fields.name)) ?? []).flatMap(({ attachments }) => openStacks(attachments))
    const known = [
      ...onBoard.flatMap(({ id: _, contents: __, ...fields }) => (fields.face ? [] : fields)),
      ...records.partsOf(host.key).flatMap(({ name }) => (name ? { name } : [])),
    ]
    const parts = known.flatMap((fields) => {
      const key = nameKey(fields.name)
      const isLooseToo = stacks.get(key)?.some(({ quantity }) => quantity > 0)
      const row = loose.get(nameKey(fittedName(fields, host.fields))) ?? (isLooseToo ? undefined : loose.get(key))
      if (!row || taken.has(row)) return []
      taken.add(row)
      return { key, fields, modifiers: [] }
    })
    return parts.length > 0 ? { ...host, parts: [...(host.parts ?? []), ...parts] } : host
  })
  return fitted.filter((row) => !taken.has(row))
}

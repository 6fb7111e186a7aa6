import { characterFieldsSchema, underClothes, type Item, type Kit } from '@shared/model'
import { stackName } from '@shared/words'
import { prefixed } from '../reading/notices'
import type { ParsedImport } from '../reading/parsed'
import { parseLeniently, statedFields } from '../reading/validate'
import { ADDED, GONE, idFor, updated, type ImportContext } from './context'
import type { Lookup } from './lookup'
import { copiesOf } from './parts'
import { checksumsOf } from './reconcile'
import { resolveHolder, resolveItem } from './resolve'

const idOf = (key: string) => idFor({ key }, () => false)

function kitOf(key: string, { holder, items: gear }: ParsedImport['kits'][number], lookup: Lookup) {
  const { fields, traits, notices } = resolveHolder(holder, gear, lookup)
  const own = parseLeniently(
    characterFieldsSchema,
    { ...statedFields(characterFieldsSchema, fields), party: false },
    notices,
  )
  const items: Item[] = [{ ...underClothes(), id: idOf(`${key}/under clothes`) }]
  const byKey = new Map<string | undefined, Item>()
  const words = gear.map((found) => {
    const told = [...found.notices]
    const resolved = resolveItem(
      { ...found, notices: told, hints: { ...found.hints, isInStatBlock: true } },
      true,
      lookup,
    )
    const item = {
      ...resolved.fields,
      attachments: copiesOf(resolved.parts),
      id: idOf(`kit:${found.key}`),
      contents: [],
    }
    ;(byKey.get(found.inside)?.contents ?? items).push(item)
    byKey.set(found.key, item)
    // A bestiary has thousands of things, and an unknown figure shows anyway once a foe is on the board.
    for (const notice of told)
      notices.push(prefixed(item.name, typeof notice === 'string' ? notice : { ...notice, isMinor: true }))
    return stackName(item.name, item.quantity)
  })
  const kit: Kit = { ...own, traits: copiesOf(traits), id: idOf(key), sourceKey: key, items }
  return { kit, notices, words }
}

/** A kit follows its source, until the GM saves one of their own over it. */
export function importKits(
  { work, records, report, restore }: ImportContext,
  kits: ParsedImport['kits'],
  lookup: Lookup,
): void {
  for (const found of kits) {
    const key = `kit:${found.holder.key}`
    if (!report.isFirst({ ...found.holder, key }, 'kit')) continue
    const { kit, notices, words } = kitOf(key, found, lookup)
    const old = work.read.find('kits', kit.id)
    const isGone = !old && !restore && records.get(key) !== undefined
    const stated = checksumsOf({ kit })
    const isChanged = old?.sourceKey === key && records.get(key)?.stated?.kit !== stated.kit
    if (!isGone && (!old || isChanged)) work.put('kits', kit)
    records.remember({ id: key, stated })
    const outcome = isGone ? GONE : old ? updated(isChanged ? ['its gear or figures'] : []) : ADDED
    report.add({ place: found.holder.place, notices }, 'kit', { name: kit.name }, { ...outcome, features: words })
  }
}

// A bestiary's actors become kits, and a compendium's vehicles templates, so that neither lands on the board.
import { vehicleTemplateSchema } from '@shared/model'
import { counted, listed } from '@shared/words'
import { minorAboutLoad } from './notices'
import type { ParsedHolder, ParsedImport, ParsedItem } from './parsed'
import type { FileContents } from './sheets'
import { parseLeniently } from './validate'

const templateFieldsSchema = vehicleTemplateSchema.omit({ id: true })

export const templateFields = (stated: object, notices: ParsedHolder['notices']) =>
  parseLeniently(templateFieldsSchema, stated, notices, { capacity: null })

function templateOf(
  { place, key, fields, silhouette, parts = [], notices }: ParsedHolder,
  gear: readonly ParsedItem[],
) {
  const { name, capacity, price, description } = fields
  const left = gear.length + parts.length
  if (left > 0)
    notices.push(
      minorAboutLoad(`A template has only the hold, and not the ${counted(left, 'thing')} fitted or aboard.`),
    )
  if (capacity === undefined) notices.push(minorAboutLoad('It gives no capacity, which stays unknown.'))
  const stated = { name, capacity, price, description, silhouette }
  return { place, key: `template:${key}`, notices, fields: templateFields(stated, notices) }
}

/** Takes the models out of a file's contents. A foe is one too, unless the GM chose their file by itself. */
export function takeModels(
  contents: FileContents,
  file: { place: string; named: boolean },
  parsed: ParsedImport,
): void {
  // A table says for itself what its rows are.
  if (contents.sheets.length > 0) return
  const isInPack = !file.named && file.place.includes('/packs/')
  const models = contents.holders.filter(
    ({ isModel, owner, fields }) => !owner && (isModel ?? (isInPack || (!file.named && fields.party === false))),
  )
  if (models.length === 0) return
  const gearOf = Map.groupBy(contents.items, ({ holder }) => holder)
  const ownedBy = Map.groupBy(contents.holders, ({ owner }) => owner)
  for (const holder of models) {
    const items = gearOf.get(holder.key) ?? []
    const owned = ownedBy.get(holder.key)?.map(({ fields }) => fields.name || 'a vehicle')
    if (owned) holder.notices.push(`A kit has only what is carried, so it lacks ${listed(owned)}.`)
    if (holder.kind === 'character') parsed.kits.push({ holder, items })
    else parsed.templates.push(templateOf(holder, items))
  }
  const keys = new Set(models.map(({ key }) => key))
  contents.holders = contents.holders.filter(({ key, owner }) => !keys.has(owner ?? key))
  contents.items = contents.items.filter(({ holder, owner }) => !keys.has(owner ?? holder))
}

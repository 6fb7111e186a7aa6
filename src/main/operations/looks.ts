import { idRef, pictureData, text } from '@shared/model/fields'
import { z } from 'zod'
import { catalogueEntry, SearchIndex } from '../catalogue/search'
import { pictureId } from '../store/pictures'
import { iconNames } from '../icons/drawings'
import { ARMS, GEAR, PEOPLE, VEHICLES, WEAR } from '../icons/words'
import { change, query } from './define'
import { worded } from './wording'

const MOST_OFFERED = 96

let index: SearchIndex<{ name: string }> | undefined

/** Without search words, it offers the icons that Stowage itself chooses among. */
export const findIcons = query(
  z.strictObject({ text: text(200), of: z.enum(['item', 'character', 'vehicle']) }),
  (_read, input) => {
    const usual = { item: { ...GEAR, ...WEAR, ...ARMS }, character: PEOPLE, vehicle: VEHICLES }
    if (!input.text.trim()) return Object.keys(usual[input.of])
    const words = { ...usual.item, ...PEOPLE, ...VEHICLES }
    index ??= new SearchIndex(
      iconNames().map((name) => ({ name })),
      ({ name }) => words[name] ?? '',
    )
    return index
      .search(input.text)
      .slice(0, MOST_OFFERED)
      .map(({ name }) => name)
  },
)

/** Sets the icon or picture of an item, a holder or a catalogue entry. With neither, Stowage chooses an icon again. */
export const setLooks = change(
  z.strictObject({
    id: idRef,
    isEntry: z.boolean().default(false),
    icon: text(60).optional(),
    picture: pictureData.optional(),
  }),
  (work, { id, isEntry, icon, picture }) => {
    const entry = isEntry ? structuredClone(catalogueEntry(work.read, id)) : undefined
    const thing = entry ?? (work.read.holderRow(id) ? work.holder(id) : work.locate(id).item)
    Object.assign(thing, { icon, picture: picture && pictureId(picture) })
    if (picture) work.pictures.add(picture)
    if (entry) work.put('catalogue', entry)
    return worded('Change', 'Changed', `the picture of ${thing.name}`)
  },
)

import type { PlaceView } from '@shared/board'
import type { Line } from '@shared/figure'
import type { Holder, Item, Scene } from '@shared/model'
import { signed } from '@shared/words'
import { bulkOf, isBulkEstimated } from '../rules/bulk'
import { holderLoad, sharesOf, thresholdOf } from '../rules/encumbrance'
import { isCharacter, isHidingPlace, isVehicle, panelsOf, stateAt, walkPresent } from '../rules/tree'
import { describeContainer, describeHolder } from '../views/places'
import type { NameOf } from '../views/tiles'

export interface GearRow extends Pick<Item, 'name' | 'quantity' | 'consumable' | 'notes'> {
  /** "worn", "Teo’s", "GM only". */
  marks: string[]
  /** What the stack adds to the load, and why if that is not plain. Null: unknown. */
  encumbrance: number | null
  reason?: string
  bulk: number
  bulkEstimated: boolean
  weight?: number
}

/** The gear that lies directly in one place. */
export interface Location {
  heading: string
  /** A container's or a panel's own figures. */
  place?: PlaceView
  rows: GearRow[]
  /** Load that is not an item: beings, incidentals and adjustments. */
  extras: Line[]
}

export interface HolderSheet {
  kind: 'holder'
  id: string
  name: string
  facts: string[]
  notes?: string
  main: PlaceView
  /** "base 5, Brawn +2" */
  threshold?: string
  purse?: number
  locations: Location[]
}

function locationsOf(
  scene: Scene,
  holder: Holder,
  nameOf: NameOf,
  top: Pick<Location, 'heading' | 'place'>,
): Location[] {
  const load = holderLoad(scene.game, holder)
  const { lines } = load
  const shares = sharesOf(load)
  const rowOf = (item: Item, around: readonly Item[]): GearRow => {
    const { name, quantity, consumable, notes, weight } = item
    const state = stateAt(holder, item, around)
    const owner = item.owner && item.owner !== holder.id ? nameOf(item.owner) : undefined
    const counts = shares.get(item.id) ?? 0
    return {
      name,
      quantity,
      consumable,
      notes,
      marks: [state !== 'carried' && state, owner && `${owner}’s`, item.gmOnly && 'GM only'].filter(
        (mark) => typeof mark === 'string',
      ),
      encumbrance: item.encumbrance === null ? null : counts,
      reason:
        state === 'worn' && item.armor && item.encumbrance
          ? `${item.encumbrance * quantity} − ${item.encumbrance * quantity - counts}`
          : undefined,
      bulk: bulkOf(item),
      bulkEstimated: isBulkEstimated(item),
      weight: weight === undefined ? undefined : weight * quantity,
    }
  }
  const rowsIn = (items: readonly Item[], around: readonly Item[]) =>
    items.filter((item) => !item.container?.fixed).map((item) => rowOf(item, around))

  const extras = lines.filter(
    ({ kind, ignored, value }) =>
      kind === 'being' || (scene.game.measure === 'encumbrance' && kind !== 'item' && !ignored && value !== 0),
  )
  const locations: Location[] = [{ ...top, rows: rowsIn(holder.items, []), extras }]
  walkPresent(holder.items, (item, outer) => {
    const alwaysListed = isHidingPlace(item) && isCharacter(holder)
    if (!item.container || (item.contents.length === 0 && !alwaysListed)) return
    const around = [...outer, item]
    const { view } = describeContainer({ scene, holder, around, nameOf }, item, item.container)
    const path = [...(top.place ? [holder] : []), ...around].map(({ name }) => name)
    locations.push({ heading: path.join(' › '), place: view, rows: rowsIn(item.contents, around), extras: [] })
  })
  return locations
}

/** A character's loadout sheet, or the manifest of a vehicle, panel or stash. */
export function holderSheet(scene: Scene, holder: Holder, nameOf: NameOf): HolderSheet {
  const { id, name, description, notes, gmOnly } = holder
  const sheet: HolderSheet = {
    kind: 'holder',
    id,
    name,
    notes,
    facts: [description, gmOnly && 'GM only'].filter((fact) => typeof fact === 'string'),
    main: describeHolder(scene, holder, nameOf).view,
    locations: locationsOf(scene, holder, nameOf, {
      heading: isCharacter(holder) ? 'Worn and carried' : isVehicle(holder) ? 'Hold' : 'Contents',
    }),
  }
  for (const panel of panelsOf(holder)) {
    const heading = `Panel: ${panel.name}${panel.gmOnly ? ' (GM only)' : ''}`
    sheet.locations.push(
      ...locationsOf(scene, panel, nameOf, { heading, place: describeHolder(scene, panel, nameOf).view }),
    )
  }
  if (!isCharacter(holder)) return sheet
  sheet.purse = holder.purse
  if (scene.game.measure === 'weight') return sheet
  sheet.facts.push(`Brawn ${holder.brawn}`)
  if (sheet.main.inSightOnly) return sheet
  const lines = thresholdOf(holder).lines.filter(({ ignored }) => !ignored)
  sheet.threshold = lines
    .map(({ label, value, reason }, at) =>
      at === 0 ? `base ${value}` : `${label} ${signed(value)}${reason ? ` (${reason})` : ''}`,
    )
    .join(', ')
  return sheet
}

import type { HolderView, PlaceView } from '@shared/board'
import type { Holder, Scene } from '@shared/model'
import { counted } from '@shared/words'
import { isCharacter, isHidingPlace, isVehicle, walk, walkPresent } from '../rules/tree'
import { gone, type Reader } from '../store/reader'
import { describeContainer, describeHolder, type Described } from './places'
import type { NameOf } from './tiles'

/** Past this many tiles a place is drawn as a list, which fetches its own rows. */
const MOST_TILES = 40

export const namesIn =
  (read: Reader): NameOf =>
  (id) =>
    read.holderRow(id)?.name

export const brief = ({ view }: Described): PlaceView => (view.tileCount > MOST_TILES ? { ...view, tiles: [] } : view)

function subtitleOf(scene: Scene, holder: Holder): string {
  const brawn = isCharacter(holder) && scene.game.measure === 'encumbrance' ? `Brawn ${holder.brawn}` : undefined
  const stacks = counted(holder.items.length, 'stack') + (isVehicle(holder) ? ' in the hold' : '')
  return [brawn, holder.description].filter(Boolean).join(' · ') || (isCharacter(holder) ? '' : stacks)
}

function holderView(scene: Scene, holder: Holder, nameOf: NameOf): HolderView {
  const view: HolderView = {
    id: holder.id,
    kind: holder.kind,
    subtitle: subtitleOf(scene, holder),
    main: brief(describeHolder(scene, holder, nameOf)),
    hidingPlaces: [],
    lapsed: false,
    purse: 'purse' in holder ? holder.purse : undefined,
  }
  if (!isCharacter(holder)) return view
  walkPresent(holder.items, (item, around) => {
    if (!item.container || !isHidingPlace(item)) return
    const setting = { scene, holder, around: [...around, item], nameOf }
    view.hidingPlaces.push(brief(describeContainer(setting, item, item.container)))
    view.lapsed ||= scene.game.hiding === 'bulk' && item.container.lapsed !== undefined
  })
  return view
}

export function holderViews(read: Reader, scene: Scene): HolderView[] {
  const nameOf = namesIn(read)
  return scene.holders.map((holder) => holderView(scene, holder, nameOf))
}

/** Any holder or container of a scene, with all its tiles. */
export function describePlace(scene: Scene, placeId: string, nameOf: NameOf): Described {
  const holders = scene.holders
  const holder = holders.find(({ id }) => id === placeId)
  let found = holder && describeHolder(scene, holder, nameOf)
  for (const holder of found ? [] : holders) {
    walk(holder.items, (item, around) => {
      if (item.id !== placeId || !item.container) return
      found = describeContainer({ scene, holder, around: [...around, item], nameOf }, item, item.container)
    })
  }
  if (!found) throw gone('place')
  return found
}

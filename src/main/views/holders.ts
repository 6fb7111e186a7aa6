import type { HolderView, PlaceView } from '@shared/board'
import type { Holder, Scene } from '@shared/model'
import { counted } from '@shared/words'
import { encumbranceOf } from '../rules/encumbrance'
import { contentsOf, holdersOf, isCharacter, isHidingPlace, isVehicle, kindOf, walk, walkPresent } from '../rules/tree'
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
  const brawn = isCharacter(holder) && scene.rules.encumbrance ? `Brawn ${holder.brawn}` : undefined
  const stacks = counted(contentsOf(holder).length, 'stack') + (isVehicle(holder) ? ' in the hold' : '')
  return [brawn, holder.description].filter(Boolean).join(' · ') || (isCharacter(holder) ? '' : stacks)
}

function holderView(scene: Scene, holder: Holder, nameOf: NameOf): HolderView {
  const view: HolderView = {
    id: holder.id,
    kind: kindOf(holder),
    subtitle: subtitleOf(scene, holder),
    main: brief(describeHolder(scene, holder, nameOf)),
    hidingPlaces: [],
    lapsed: false,
    setback: 0,
    purse: 'purse' in holder ? holder.purse : undefined,
  }
  if (!isCharacter(holder)) return view
  walkPresent(holder.items, (item, around) => {
    if (!item.container || !isHidingPlace(item)) return
    const setting = { scene, holder, around: [...around, item], nameOf }
    view.hidingPlaces.push(brief(describeContainer(setting, item, item.container)))
    view.lapsed ||= scene.rules.bulk && item.container.lapsed !== undefined
  })
  return { ...view, setback: view.main.inSightOnly ? 0 : encumbranceOf(scene, holder).setback }
}

/** The views of these holders and of all whose figures hang together with theirs. */
export function holderViews(read: Reader, ids: Iterable<string>): HolderView[] {
  const scene = read.scene(ids)
  const nameOf = namesIn(read)
  return holdersOf(scene).map((holder) => holderView(scene, holder, nameOf))
}

/** Any holder or container of a scene, with all its tiles. */
export function describePlace(scene: Scene, placeId: string, nameOf: NameOf): Described {
  const holders = holdersOf(scene)
  const holder = holders.find(({ id }) => id === placeId)
  let found = holder && describeHolder(scene, holder, nameOf)
  for (const holder of found ? [] : holders) {
    walk(contentsOf(holder), (item, around) => {
      if (item.id !== placeId || !item.container) return
      found = describeContainer({ scene, holder, around: [...around, item], nameOf }, item, item.container)
    })
  }
  if (!found) throw gone('place')
  return found
}

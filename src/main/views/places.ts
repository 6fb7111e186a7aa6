import { containerFills, excessOf, type Fill } from '../rules/capacity'
import { containerCapacity, holdCapacity } from '../rules/effects'
import type { NamedFigure, PlaceView, Tile } from '@shared/board'
import { figureOf } from '@shared/figure'
import type { Character, Container, Holder, Item, Scene } from '@shared/model'
import { formatNumber } from '@shared/words'
import { isBulkEstimated } from '../rules/bulk'
import { hidingPlacesOf, type HidingPlace } from '../rules/concealment'
import { containerLoad, encumbranceOf, holderLoad, maneuverLostAt, weightOf, type Load } from '../rules/encumbrance'
import { isCharacter, isHidingPlace, isPanel, passengersOf } from '../rules/tree'
import { itemTile, loadTiles, sizeWithContents, type NameOf, type Setting } from './tiles'
import { fillVerdict, fillWords, hidingVerdict, penaltyVerdict, placeFeatures } from './verdicts'

/** A place as the board shows it, and the figures that its heading opens into. */
export interface Described {
  view: PlaceView
  figures: NamedFigure[]
}

type Measured = Pick<PlaceView, 'measure' | 'used' | 'limit' | 'lostAt' | 'verdict' | 'tiles'> &
  Pick<Described, 'figures'>

const stated = (name: string, value: number | undefined): NamedFigure[] =>
  value === undefined ? [] : [{ name, ...figureOf([{ label: 'As stated', value }]) }]

function byLoad(setting: Setting, items: Item[], load: Load, limit: number | undefined): Measured {
  return {
    measure: 'encumbrance',
    used: load.total,
    limit,
    verdict: fillVerdict(load.total, limit),
    tiles: loadTiles(setting, items, load),
    figures: [{ name: 'Load', ...load }, ...stated('Capacity', limit)],
  }
}

function byThreshold(setting: Setting, character: Character): Measured {
  const { load, threshold, brawn, ...penalties } = encumbranceOf(setting.scene.game, character)
  return {
    ...byLoad(setting, character.items, load, threshold.total),
    lostAt: maneuverLostAt(threshold.total, brawn),
    verdict: penaltyVerdict(penalties),
    figures: [
      { name: 'Load', ...load },
      { name: 'Threshold', ...threshold },
    ],
  }
}

function byWeight(setting: Setting, items: Item[], beings: Holder[]): Measured {
  const weight = weightOf(setting.holder, items)
  const beingTiles = beings.map(({ id, name }): Tile => ({
    id,
    name,
    kind: 'being',
    look: 'being',
    quantity: 1,
    size: 0,
  }))
  return {
    measure: 'weight',
    used: weight.total,
    tiles: [...items.map((item) => itemTile(setting, item, weightOf(setting.holder, [item]).total)), ...beingTiles],
    figures: [{ name: 'Weight in kg', ...weight }],
  }
}

function byBulk(setting: Setting, { place, items, bulk, concealment }: HidingPlace): Measured {
  const values = new Map(items.map((item, index) => [item, bulk.lines[index]?.value ?? 0]))
  const tileOf = (item: Item) => {
    const size = sizeWithContents(item, (inner) => values.get(inner) ?? 0)
    return itemTile(setting, item, size, isBulkEstimated(item) ? { doubt: 'Bulk estimated' } : {})
  }
  return {
    measure: 'bulk',
    used: bulk.total,
    limit: concealment.total,
    tiles: place.contents.map(tileOf),
    figures: [
      { name: 'Bulk', ...bulk },
      { name: 'Concealment', ...concealment },
    ],
  }
}

function described({ id, name }: Holder | Item, { figures, ...measured }: Measured, features: string[]): Described {
  return {
    view: {
      id,
      name,
      ...measured,
      fill: fillWords(measured.measure, measured.used, measured.limit),
      features,
      tileCount: measured.tiles.length,
    },
    figures,
  }
}

const isPartlySeen = (holder: Holder): boolean =>
  isCharacter(holder) && (holder.inSightOnly ?? holder.carries.some(isPartlySeen))

const IN_SIGHT = { inSightOnly: true, verdict: undefined, lostAt: undefined } as const

export function describeHolder(scene: Scene, holder: Holder, nameOf: NameOf): Described {
  const whole = measureHolder(scene, holder, nameOf)
  return isPartlySeen(holder) ? { ...whole, view: { ...whole.view, ...IN_SIGHT } } : whole
}

function measureHolder(scene: Scene, holder: Holder, nameOf: NameOf): Described {
  const setting = { scene, holder, around: [], nameOf }
  const items = holder.items
  const features = isPanel(holder) ? placeFeatures(scene.game, holder) : []
  if (scene.game.measure === 'weight')
    return described(holder, byWeight(setting, items, passengersOf(holder)), features)
  if (isCharacter(holder)) return described(holder, byThreshold(setting, holder), features)
  const capacity = 'capacity' in holder ? holdCapacity(holder).total : undefined
  return described(holder, byLoad(setting, items, holderLoad(scene.game, holder), capacity), features)
}

/** Limits that the grid does not draw are still told, and their excess shown. */
function addLimits({ view }: Described, fills: Fill[]): void {
  const over = fills.find(excessOf)
  if (over)
    view.verdict = {
      text: over.misfit ? `${over.misfit.name} does not belong` : `Overfull by ${formatNumber(excessOf(over))}`,
      tone: 'danger',
    }
}

/** `setting.around` ends with the container. */
export function describeContainer(setting: Setting, item: Item, container: Container): Described {
  const { game } = setting.scene
  const onCharacter = isHidingPlace(item) && isCharacter(setting.holder)
  const hiding = onCharacter ? hidingPlacesOf(game, setting.holder).find(({ place }) => place === item) : undefined
  const load = containerLoad(game, item)
  let measured: Measured
  if (hiding && game.hiding === 'bulk') measured = byBulk(setting, hiding)
  else if (game.measure === 'encumbrance')
    measured = byLoad(setting, item.contents, load, containerCapacity(item)?.total)
  else measured = byWeight(setting, item.contents, [])
  if (hiding) measured.verdict ??= hidingVerdict(game, hiding)

  const result = described(item, measured, placeFeatures(game, container))
  if (isHidingPlace(item) && !hiding) result.view.features.unshift('hiding place')
  addLimits(result, containerFills(game, item, container))
  if (isCharacter(setting.holder) && setting.holder.inSightOnly) Object.assign(result.view, IN_SIGHT)
  return result
}

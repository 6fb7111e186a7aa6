import type { NamedFigure, PlaceView, Tile } from '@shared/board'
import { figureOf, type Figure } from '@shared/figure'
import type { Character, Container, Holder, Item, Scene } from '@shared/model'
import { formatNumber } from '@shared/words'
import { directBulk, isBulkEstimated } from '../rules/bulk'
import { hidingPlacesOf, type HidingPlace } from '../rules/concealment'
import { containerLoad, encumbranceOf, holderLoad, maneuverLostAt, weightOf, type Load } from '../rules/encumbrance'
import { carriedBy, contentsOf, isCharacter, isHidingPlace, isPanel } from '../rules/tree'
import { itemTile, loadTiles, sizeWithContents, type NameOf, type Setting } from './tiles'
import { fillVerdict, hidingVerdict, penaltyVerdict, placeTraits } from './verdicts'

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
    tiles: loadTiles(setting, items, load.lines),
    figures: [{ name: 'Load', ...load }, ...stated('Capacity', limit)],
  }
}

function byThreshold(setting: Setting, character: Character): Measured {
  const { load, threshold, ...penalties } = encumbranceOf(setting.scene, character)
  return {
    ...byLoad(setting, character.items, load, threshold.total),
    lostAt: maneuverLostAt(threshold.total, character.brawn),
    verdict: penaltyVerdict(penalties),
    figures: [
      { name: 'Load', ...load },
      { name: 'Threshold', ...threshold },
    ],
  }
}

function byWeight(setting: Setting, items: Item[], beings: Character[]): Measured {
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
    return itemTile(setting, item, size, isBulkEstimated(item) ? 'Bulk estimated' : undefined)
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

function described({ id, name }: Holder | Item, { figures, ...measured }: Measured, traits: string[]): Described {
  return { view: { id, name, ...measured, traits, tileCount: measured.tiles.length }, figures }
}

const isPartlySeen = (scene: Scene, holder: Holder): boolean =>
  isCharacter(holder) && (holder.inSightOnly ?? carriedBy(scene, holder.id).some((being) => isPartlySeen(scene, being)))

const IN_SIGHT = { inSightOnly: true, verdict: undefined, lostAt: undefined } as const

export function describeHolder(scene: Scene, holder: Holder, nameOf: NameOf): Described {
  const whole = measureHolder(scene, holder, nameOf)
  return isPartlySeen(scene, holder) ? { ...whole, view: { ...whole.view, ...IN_SIGHT } } : whole
}

function measureHolder(scene: Scene, holder: Holder, nameOf: NameOf): Described {
  const setting = { scene, holder, around: [], nameOf }
  const items = contentsOf(holder)
  const traits = isPanel(holder) ? placeTraits(scene.rules, holder) : []
  if (!scene.rules.encumbrance) return described(holder, byWeight(setting, items, carriedBy(scene, holder.id)), traits)
  if (isCharacter(holder)) return described(holder, byThreshold(setting, holder), traits)
  const capacity = 'capacity' in holder ? holder.capacity : undefined
  return described(holder, byLoad(setting, items, holderLoad(scene, holder), capacity), traits)
}

/** Limits that the grid does not draw are still told, and their excess shown. */
function addLimits({ view, figures }: Described, limits: { measure: string; used: Figure; limit: number }[]): void {
  const fills = limits.map(({ measure, used, limit }) => {
    view.verdict = fillVerdict(used.total, limit) ?? view.verdict
    figures.push({ name: `${measure} inside, of at most ${formatNumber(limit)}`, ...used })
    return `${measure} ${formatNumber(used.total)} / ${formatNumber(limit)}`
  })
  if (fills.length > 0) view.traits.push(`room: ${fills.join(', ')}`)
}

/** `setting.around` ends with the container. */
export function describeContainer(setting: Setting, item: Item, container: Container): Described {
  const { rules } = setting.scene
  const onCharacter = isHidingPlace(item) && isCharacter(setting.holder)
  const hiding = onCharacter ? hidingPlacesOf(rules, setting.holder).find(({ place }) => place === item) : undefined
  const load = containerLoad(rules, item)
  let measured: Measured
  if (hiding && rules.bulk) measured = byBulk(setting, hiding)
  else if (rules.encumbrance) measured = byLoad(setting, item.contents, load, container.capacity)
  else measured = byWeight(setting, item.contents, [])
  if (hiding) measured.verdict ??= hidingVerdict(rules, hiding)

  const result = described(item, measured, placeTraits(rules, container))
  if (isHidingPlace(item) && !hiding) result.view.traits.unshift('hiding place')
  const limits = []
  if (rules.encumbrance && measured.measure === 'bulk' && container.capacity !== undefined) {
    limits.push({ measure: 'Enc', used: load, limit: container.capacity })
  }
  if (rules.bulk && container.bulkCapacity !== undefined) {
    limits.push({ measure: 'Bulk', used: directBulk(item), limit: container.bulkCapacity })
  }
  addLimits(result, limits)
  if (isCharacter(setting.holder) && setting.holder.inSightOnly) Object.assign(result.view, IN_SIGHT)
  return result
}

import type { PlaceView, Tile } from '@shared/board'
import type { Game } from '@shared/game'
import type { Holder, Item } from '@shared/model'
import { contentsOf, isCharacter, isItem, isPanel } from '../rules/tree'
import { Survey } from './gauges'
import { Tiler, type NameOf } from './tiles'
import { placeFeatures } from './verdicts'

/** Past this many tiles a place is drawn as a list, which fetches the rows that it scrolls to. */
export const MOST_TILES = 60
/** The rows that a long list starts with. */
const FIRST_ROWS = 36
/** Once a holder has sent this many tiles, its further containers are folded. */
const MOST_NESTED = 200

export interface Stretch {
  from: number
  count: number
  /** Narrows the list to these items. */
  only?: (item: Item) => boolean
}

/** Draws the places of one holder. */
export class Drawer {
  readonly survey: Survey
  readonly tiler: Tiler
  private drawn = 0

  constructor(game: Game, holder: Holder, nameOf: NameOf) {
    this.survey = new Survey(game, holder)
    this.tiler = new Tiler(this.survey, nameOf)
  }

  /** Starts the count of tiles again. */
  fresh(): this {
    this.drawn = 0
    return this
  }

  /** `around` ends with the container to draw, or is empty for the holder itself. */
  heading(around: readonly Item[]): Omit<PlaceView, 'tiles' | 'tileCount'> {
    const { game, holder, own } = this.survey
    const place = around.at(-1) ?? holder
    const { gauge } = isItem(place) ? this.survey.container(place) : own
    const shell = isItem(place) ? place.container : isPanel(place) ? place : undefined
    return {
      id: place.id,
      name: place.name,
      ...gauge,
      features: shell ? placeFeatures(game, shell, isCharacter(holder)) : [],
    }
  }

  place(around: readonly Item[] = [], stretch?: Stretch): PlaceView {
    const all = contentsOf(around.at(-1) ?? this.survey.holder)
    const others = around.length === 0 && !stretch?.only ? this.tiler.rest() : []
    const isLong = all.length + others.length > MOST_TILES
    const items = this.tiler.inOrder(stretch?.only ? all.filter(stretch.only) : all, isLong)
    const { from = 0, count = isLong ? FIRST_ROWS : MOST_TILES } = stretch ?? {}
    const shown: (Item | Tile)[] = (others.length > 0 ? [...items, ...others] : items).slice(from, from + count)
    this.drawn += shown.length
    const tiles = shown.map((one) => {
      if ('kind' in one) return one
      const tile = this.tiler.tile(one, around)
      if (tile.container && one.quantity > 0 && !isLong && this.drawn < MOST_NESTED)
        tile.inside = this.place([...around, one])
      return tile
    })
    return { ...this.heading(around), tileCount: items.length + others.length, tiles }
  }
}

import type { PlaceView, Tile } from '@shared/board'
import type { Game } from '@shared/game'
import type { Holder, Item } from '@shared/model'
import { contentsOf, isCharacter, isItem, isPanel } from '../rules/tree'
import { HolderGauges } from './gauges'
import { TileMaker, type NameOf } from './tiles'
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

/** Builds the views of one holder and of the containers on it. */
export class PlaceViews {
  readonly gauges: HolderGauges
  readonly tileMaker: TileMaker
  private drawn = 0

  constructor(game: Game, holder: Holder, nameOf: NameOf) {
    this.gauges = new HolderGauges(game, holder)
    this.tileMaker = new TileMaker(this.gauges, nameOf)
  }

  /** Starts the count of tiles again. */
  fresh(): this {
    this.drawn = 0
    return this
  }

  /** `around` ends with the container to draw, or is empty for the holder itself. */
  heading(around: readonly Item[]): Omit<PlaceView, 'tiles' | 'tileCount'> {
    const { game, holder, own } = this.gauges
    const place = around.at(-1) ?? holder
    const { gauge } = isItem(place) ? this.gauges.container(place) : own
    const shell = isItem(place) ? place.container : isPanel(place) ? place : undefined
    return {
      id: place.id,
      name: place.name,
      ...gauge,
      features: shell ? placeFeatures(game, shell, isCharacter(holder)) : [],
    }
  }

  place(around: readonly Item[] = [], stretch?: Stretch): PlaceView {
    const all = contentsOf(around.at(-1) ?? this.gauges.holder)
    const others = around.length === 0 && !stretch?.only ? this.tileMaker.rest() : []
    const isLong = all.length + others.length > MOST_TILES
    const items = this.tileMaker.inOrder(stretch?.only ? all.filter(stretch.only) : all, isLong)
    const { from = 0, count = isLong ? FIRST_ROWS : MOST_TILES } = stretch ?? {}
    const shown: (Item | Tile)[] = (others.length > 0 ? [...items, ...others] : items).slice(from, from + count)
    this.drawn += shown.length
    const tiles = shown.map((one) => {
      if ('kind' in one) return one
      const tile = this.tileMaker.tile(one, around)
      if (tile.container && one.quantity > 0 && !isLong && this.drawn < MOST_NESTED)
        tile.inside = this.place([...around, one])
      return tile
    })
    return { ...this.heading(around), tileCount: items.length + others.length, tiles }
  }
}

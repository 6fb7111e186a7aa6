import type { PlaceView } from '@shared/board'

/** Gives a fresh view the old one's objects for the tiles that have not changed, as Vue then leaves those alone. */
export function withSameTiles(fresh: PlaceView, old: PlaceView | undefined): PlaceView {
  const known = new Map(old?.tiles.map((tile) => [tile.id, tile]))
  const tiles = fresh.tiles.map((tile) => {
    const was = known.get(tile.id)
    // A container is always new, as a long list in it may have changed beyond the rows that came with it.
    if (tile.inside) return { ...tile, inside: withSameTiles(tile.inside, was?.inside) }
    return was && JSON.stringify(was) === JSON.stringify(tile) ? was : tile
  })
  return { ...fresh, tiles }
}

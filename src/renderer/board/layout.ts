import type { PlaceView, Tile } from '@shared/board'

const SCALE_STEPS = [2, 2.5, 2]
/** In cells. A tile narrower than this could not show its name, so it is listed under the grid. */
const NARROWEST_TILE = 0.75
const EPSILON = 1e-9

/** A stretch of one row, in cells. */
export interface Piece {
  row: number
  from: number
  to: number
}

export interface Layout {
  rows: number
  filledRows: number
  /** What one cell is worth. */
  scale: number
  cells: (Piece & { zone: 'free' | 'over' | 'lost' })[]
  /** `main` is the widest piece, which bears the name. */
  tiles: { tile: Tile; main: Piece; rest: Piece[] }[]
  /** Tiles with no cell of their own. */
  chips: Tile[]
  /** The room that the small chips take up together. */
  pooled: Piece[]
  /** Where something of this size would go. */
  next: (size: number) => Piece[]
}

/** 1, 2, 5, 10, 20, 50…: the smallest that fits. */
function scaleFor(span: number, mostCells: number): number {
  let scale = 1
  for (let step = 0; span / scale > mostCells; step++) scale *= SCALE_STEPS[step % SCALE_STEPS.length] ?? 2
  return scale
}

function wrap(start: number, end: number, columns: number): Piece[] {
  const pieces: Piece[] = []
  for (let row = Math.floor(start / columns + EPSILON); row * columns < end - EPSILON && end > start; row++) {
    pieces.push({ row, from: Math.max(0, start - row * columns), to: Math.min(columns, end - row * columns) })
  }
  return pieces
}

/** Tiles run on from row to row, so whatever fits by the numbers fits on screen. */
export function layOut(place: PlaceView, columns: number, mostRows: number): Layout {
  const total = (tiles: Tile[]) => tiles.reduce((sum, tile) => sum + tile.size, 0)
  // A negative adjustment has no cells to fill, so it moves the limits instead.
  const relief = -total(place.tiles.filter((tile) => tile.size < 0))
  const filled = place.used + relief
  const limit = place.limit === undefined ? undefined : Math.max(0, place.limit + relief)
  const lastBearable = place.lostAt === undefined ? limit : Math.max(0, place.lostAt + relief - 1)
  const span = Math.max(filled, lastBearable ?? 0)
  const scale = scaleFor(span, columns * mostRows)
  const rows = Math.max(Math.ceil(span / scale / columns - EPSILON), place.lostAt === undefined ? 0 : 1)
  const between = (from: number, to: number) => wrap(from / scale, to / scale, columns)

  const cells: Layout['cells'] = []
  const end = place.lostAt === undefined ? span : rows * columns * scale
  const zones = [
    { zone: 'free', from: 0, to: limit ?? end },
    { zone: 'over', from: limit ?? end, to: lastBearable ?? end },
    { zone: 'lost', from: lastBearable ?? end, to: end },
  ] as const
  for (let start = 0; start < end; start += scale) {
    for (const { zone, from, to } of zones) {
      for (const piece of between(Math.max(start, from), Math.min(start + scale, to))) cells.push({ ...piece, zone })
    }
  }

  const tiles: Layout['tiles'] = []
  const chips: Tile[] = []
  let reached = 0
  for (const tile of place.tiles) {
    const pieces = tile.size / scale < NARROWEST_TILE ? [] : between(reached, (reached += tile.size))
    const main = pieces.toSorted((one, other) => other.to - other.from - (one.to - one.from))[0]
    if (main) tiles.push({ tile, main, rest: pieces.filter((piece) => piece !== main) })
    else if (!tile.fixed || tile.size > 0) chips.push(tile)
  }
  const next = (size: number) => between(filled, Math.min(filled + size, rows * columns * scale))
  const filledRows = Math.ceil(filled / scale / columns - EPSILON)
  return { rows, filledRows, scale, cells, tiles, chips, pooled: between(reached, filled), next }
}

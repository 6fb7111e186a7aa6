import { layOut } from '@renderer/board/layout'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'

const placeOf = (sizes, limits) => ({
  used: sizes.reduce((sum, size) => sum + size, 0),
  tiles: sizes.map((size, id) => ({ id, size })),
  ...limits,
})
const width = (pieces) => pieces.reduce((sum, { from, to }) => sum + to - from, 0)

test('cells are amber past the threshold, and red from where the free manoeuvre is lost to the end of that row', () => {
  const { cells } = layOut(placeOf([4], { limit: 7, lostAt: 9 }), 5, 5)
  expect(cells.map(({ zone }) => zone)).toEqual([...Array(7).fill('free'), 'over', 'lost', 'lost'])
})

test('a tile wraps at the end of a row, and one that takes no cell is a chip', () => {
  const { tiles, chips } = layOut(placeOf([4, 0, 3], { limit: 7, lostAt: 9 }), 5, 5)
  expect([tiles[1].rest, tiles[1].main]).toEqual([[{ row: 0, from: 4, to: 5 }], { row: 1, from: 0, to: 2 }])
  expect(chips.map(({ id }) => id)).toEqual([1])
})

test('at any scale, the tiles cover exactly the load and stay on the grid', () => {
  const sizes = fc.array(
    fc.oneof(
      fc.nat(6),
      fc.nat(100_000),
      fc.nat(300).map((hundredths) => hundredths / 100),
    ),
    { maxLength: 20 },
  )
  const property = fc.property(sizes, fc.option(fc.nat(5000), { nil: undefined }), (list, limit) => {
    const place = placeOf(list, { limit })
    const { tiles, pooled, chips, scale, rows } = layOut(place, 5, 5)
    const pieces = [...tiles.flatMap(({ main, rest }) => [main, ...rest]), ...pooled]
    expect(width(pieces) * scale).toBeCloseTo(place.used, 3)
    expect(tiles.length + chips.length).toBe(list.length)
    expect(rows <= 5 && pieces.every(({ row, to }) => row < rows && to <= 5)).toBe(true)
  })
  fc.assert(property, { seed: 3 })
})

import { nextTick } from 'vue'
import { shownElements } from '../kept-panes'

export const tileElement = (id: string) => shownElements(`[data-tile="${CSS.escape(id)}"]`)[0]

/** Gives the focus to the first of these tiles, wherever a change has put it. */
export async function followTiles(ids: readonly string[] | undefined): Promise<void> {
  await nextTick()
  // An answer may come after the GM has opened a dialog, whose typing must stay in it.
  if (ids?.[0] && !document.querySelector('dialog[open]')) tileElement(ids[0])?.focus({ preventScroll: true })
}

/** Runs an action that may take the focused tile off the screen. If it does, a neighbouring tile gets the focus. */
export async function keepingFocus(action: () => unknown): Promise<void> {
  const focused = document.activeElement as HTMLElement | null
  const card = focused?.closest('[data-holder]')
  const index = [...(card?.querySelectorAll('[data-tile]') ?? [])].indexOf(focused as Element)
  await action()
  await nextTick()
  if (document.activeElement !== document.body || !card) return
  const left = [...card.querySelectorAll<HTMLElement>('[data-tile]')]
  ;(tileElement(focused?.dataset.tile ?? '') ?? left[index] ?? left.at(-1) ?? card.querySelector('button'))?.focus()
}

/** Finds the tile that an arrow key leads to. Left and right follow the reading order; up and down go by distance. */
export function tileBeside(from: HTMLElement, key: string): HTMLElement | undefined {
  const tiles = shownElements('[data-tile]')
  if (key === 'ArrowLeft' || key === 'ArrowRight') return tiles[tiles.indexOf(from) + (key === 'ArrowLeft' ? -1 : 1)]
  const origin = from.getBoundingClientRect()
  const distanceTo = (tile: HTMLElement) => {
    const { left, right, top } = tile.getBoundingClientRect()
    const ahead = (top - origin.top) * (key === 'ArrowDown' ? 1 : -1)
    const aside = Math.max(0, left - origin.left - 4, origin.left + 4 - right)
    return ahead > 4 ? ahead + 2 * aside : Infinity
  }
  const [nearest] = tiles
    .map((tile) => ({ tile, distance: distanceTo(tile) }))
    .sort((one, other) => one.distance - other.distance || 0)
  return nearest && nearest.distance < Infinity ? nearest.tile : undefined
}

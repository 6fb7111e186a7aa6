import type { Whereabouts } from '@main/contract'
import { tileElement } from '../board/tile-focus'
import { useCampaign } from '../stores/campaign'
import { useSelection } from '../stores/selection'
import { useView } from '../stores/view'

const PATIENCE = 2000

/** Goes to an item on the board, opening whatever it lies in. */
export function reveal({ id, holderId, around }: Whereabouts): void {
  const selection = useSelection()
  const holder = useCampaign().entry(holderId)
  useView().go('party')
  for (const outer of [holder?.kind === 'panel' ? (holder.parentId ?? holderId) : holderId, ...around])
    selection.unfolded.set(outer, true)
  selection.sought = id
  // Each container that opens fetches its own contents, so the tile takes a few frames to appear.
  const deadline = performance.now() + PATIENCE
  const look = () => {
    const tile = tileElement(id)
    if (!tile && performance.now() < deadline) return void requestAnimationFrame(look)
    tile?.focus()
    selection.sought = undefined
  }
  requestAnimationFrame(look)
}

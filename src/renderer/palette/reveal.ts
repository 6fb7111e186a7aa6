import type { Whereabouts } from '@main/contract'
import { tileElement } from '../board/tile-focus'
import { useBoard } from '../stores/board'
import { useCampaign } from '../stores/campaign'
import { useSelection } from '../stores/selection'
import { useView } from '../stores/view'

const LONGEST_WAIT_MS = 2000

/** Goes to an item on the board, and unfolds the containers that it lies in. */
export function reveal({ id, name, holderId, around }: Whereabouts): void {
  const selection = useSelection()
  const prep = useCampaign().entry(holderId)?.prep
  useView().go(prep ? 'prep' : 'party', prep)
  useBoard().show(holderId)
  for (const outer of around) selection.unfolded.set(outer, true)
  selection.sought = { name, placeIds: [holderId, ...around] }
  // A long list fetches its own rows, so the tile takes a few frames to appear.
  const deadline = performance.now() + LONGEST_WAIT_MS
  const look = () => {
    const tile = tileElement(id)
    if (!tile && performance.now() < deadline) return void requestAnimationFrame(look)
    tile?.focus()
    selection.sought = undefined
  }
  requestAnimationFrame(look)
}

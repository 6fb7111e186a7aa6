import { act } from '../act'
import type { Input } from '../api'
import { useSelection } from '../stores/selection'
import { tileElement } from './tile-focus'

/** A move by drag or by key. Dropping a stack on its namesake asks for them to be merged, and says why if they cannot be. */
export async function moveByHand(move: Input<'moveThings'>): Promise<string[] | undefined> {
  const [moved, other] = useSelection().tiles.values()
  const isNamesake =
    !other && !moved?.container && tileElement(move.onto ?? '')?.querySelector('.name')?.textContent === moved?.name
  const landed = await act('moveThings', move)
  if (isNamesake && move.onto && landed?.[0] && landed[0] !== move.onto)
    await act('mergeStacks', { ids: [move.onto, landed[0]] })
  return landed
}

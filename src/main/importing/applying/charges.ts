import type { ItemFields } from '@shared/model'
import type { ChargesLeft } from '../reading/parsed'

/** Sets how many charges are left. The magazine keeps its size unless the sheet gives one, and loaded rounds follow. */
export function takeChargesLeft(item: Pick<ItemFields, 'charges' | 'metalRounds'>, { left, max }: ChargesLeft): void {
  const { charges } = item
  if (!charges) return
  if (item.metalRounds === charges.left) item.metalRounds = left
  item.charges = { ...charges, left, max: Math.max(left, max ?? charges.max) }
}

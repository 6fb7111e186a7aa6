import type { PlaceView } from '@shared/board'
import { formatNumber } from '@shared/words'

/** "8 / 7", "Bulk 2 of 6" or "12 kg". */
export function fillWords({ measure, used, limit }: Pick<PlaceView, 'measure' | 'used' | 'limit'>): string {
  const figure = formatNumber(used)
  if (measure === 'weight') return `${figure} kg`
  if (limit === undefined) return figure
  return measure === 'bulk' ? `Bulk ${figure} of ${formatNumber(limit)}` : `${figure} / ${formatNumber(limit)}`
}

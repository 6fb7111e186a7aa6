import { act } from '../actions'
import type { Output } from '../api'
import { useCampaign } from '../stores/campaign'
import { useView } from '../stores/view'

export type ChartedSession = Output<'timeline'>['sessions'][number]

export const sessionName = ({ number, title }: Pick<ChartedSession, 'number' | 'title'>): string =>
  title ? `${number}: ${title}` : String(number)

/** Goes to the board as it was at the end of a game session. */
export async function showBoardOf(id: string): Promise<void> {
  const view = useView()
  if (id === useCampaign().session?.id) return view.go('party')
  await act('hasBoard', { id }, (hasBoard) => hasBoard && (view.session = id))
}

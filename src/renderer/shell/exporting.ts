import { askToConfirm } from '../components/shared-dialogs'
import { useCampaign } from '../stores/campaign'

/** Runs an export, first asking which board it is to have if an open draft has changed anything. */
export function exportBoard(save: (beforeDraft: boolean) => unknown): unknown {
  if (!useCampaign().history.draft) return save(false)
  return askToConfirm({
    title: 'A draft is open',
    label: 'Export the board',
    submitLabel: 'Export',
    options: [
      [true, 'As it was before the draft'],
      [false, 'With the draft’s changes'],
    ],
    initial: true,
    submit: save,
  })
}

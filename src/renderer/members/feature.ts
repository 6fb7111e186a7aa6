import type { RosterEntry } from '@main/contract'
import { act } from '../actions'
import { call } from '../api'
import { named } from '../components/options'
import { askToConfirm, openPicker } from '../components/shared-dialogs'
import type { Feature } from '../features'
import { useBoard } from '../stores/board'
import { useCampaign } from '../stores/campaign'
import { useSelection } from '../stores/selection'

const MOST_TEMPLATES = 30

const setAway = (label: string, id: string, away: boolean) => ({
  label,
  run: () => act('setAway', { id, away }, () => useSelection().unfolded.delete(id)),
})

function askWhoInherits({ id, name }: RosterEntry): Promise<void> {
  const { present, vehicles, stashes } = useCampaign()
  const heirs = [...present, ...vehicles, ...stashes].filter((heir) => heir.ours && heir.id !== id)
  return askToConfirm<string | undefined>({
    title: `${name} leaves the party`,
    label: 'Who gets their gear and money?',
    submitLabel: 'Leave',
    options: [[undefined, 'Nobody: they take it with them'], ...heirs.map((heir) => [heir.id, heir.name] as const)],
    initial: undefined,
    hint: () => 'They stay among the Others, and can rejoin.',
    submit: (heir) => call('leaveParty', { id, heir }),
  })
}

function pickNewShip({ id: from, name }: RosterEntry): Promise<void> {
  const option = (group: string, to: { id: string; name: string }) => ({
    key: to.id,
    name: to.name,
    group,
    run: async () => useBoard().show(await call('changeShip', { from, to: to.id })),
  })
  return openPicker({
    title: `Change vehicle from ${name}`,
    label: 'To which',
    hint: 'The hold, the panels’ contents and carried vehicles all move. Add a vehicle first if it is not here.',
    width: 720,
    async search(text) {
      const vehicles = named(useCampaign().vehicles, text).filter(({ id }) => id !== from)
      const templates = await call('vehicleTemplates', { text })
      return [
        ...vehicles.slice(0, MOST_TEMPLATES).map((to) => option('In the campaign', to)),
        ...templates.slice(0, MOST_TEMPLATES).map((to) => option('New, from a template', to)),
      ]
    },
    details: async (options) =>
      (await call('previewShipChange', { from, to: options.map(({ key }) => key) })).map((remarks) =>
        remarks.length > 0 ? { detail: remarks.join('\n'), tone: 'warning' } : { detail: 'Everything fits' },
      ),
  })
}

export default {
  holderButtons: ({ id, away, gone }) =>
    away ? [setAway('Is back', id, false)] : gone ? [setAway('Rejoins the party', id, false)] : [],
  holderMenu(holder) {
    const { id, kind, party, away, gone, ours, prep, count = 1 } = holder
    if (kind === 'vehicle' && ours) return [{ label: 'Change vehicle…', run: () => pickNewShip(holder) }]
    if (kind !== 'character' || prep || count > 1) return []
    if (!party) return [setAway(gone ? 'Rejoins the party' : 'Joins the party', id, false)]
    return [
      setAway(away ? 'Is back' : 'Is away', id, !away),
      { label: 'Leaves the party…', run: () => askWhoInherits(holder) },
    ]
  },
} satisfies Feature

import type { RunView } from '@main/contract'
import type { Fate } from '@shared/model'
import { act, refuse } from '../../actions'
import { call } from '../../api'
import { askToConfirm } from '../../components/shared-dialogs'
import { useCampaign } from '../../stores/campaign'
import { openDialog } from '../../stores/dialogs'
import type { MenuEntry } from '../../stores/menu'
import type { RunTraveller } from './run-traveller'

export const changeRun = (run: RunView, stage?: number, travellerId?: string): Promise<void> =>
  openDialog(import('./ChangeDialog.vue'), { run, stage, travellerId })

export const talk = ({ id }: RunView, traveller: RunTraveller): Promise<void> =>
  openDialog(import('./TalkDialog.vue'), { id, traveller })

export const payBribe = ({ id }: RunView, traveller: RunTraveller, amount?: number): Promise<void> =>
  openDialog(import('./LeaveDialog.vue'), { id, traveller, how: 'bribe', amount })

async function addStage(run: RunView, at: number): Promise<void> {
  await openDialog(import('./AddStageDialog.vue'), { run, at, blanks: await call('blankStages', null) })
}

function join({ id, travellers }: RunView) {
  const { characters, vehicles } = useCampaign()
  const outsiders = [...characters, ...vehicles].filter(
    (one) => !travellers.some((traveller) => traveller.id === one.id),
  )
  if (!outsiders[0]) return refuse('Everyone in the campaign is part of this run already.')
  return askToConfirm({
    title: 'Someone joins the queue',
    label: 'Who',
    submitLabel: 'Join',
    noteLabel: 'Note',
    options: outsiders.map((one) => [one.id, one.name]),
    initial: outsiders[0].id,
    hint: () => 'They start at the first stage.',
    submit: (travellerId, reason) => call('joinRun', { id, travellerId, reason }),
  })
}

/** `next` is the stage after the one in play. */
export function runMenu(run: RunView, next: number): MenuEntry[] {
  const { id } = run
  const whileOpen = [
    { label: 'Add a stage…', run: () => addStage(run, next) },
    { label: 'Change the bans or permits…', run: () => openDialog(import('./RunBansDialog.vue'), { run }) },
  ]
  return [
    { label: 'Someone joins the queue…', run: () => join(run) },
    ...(run.finished ? [] : whileOpen),
    { label: 'Delete this run', apart: true, run: () => act('deleteRun', { id }) },
  ]
}

export function travellerMenu(run: RunView, traveller: RunTraveller): MenuEntry[] {
  const { id } = run
  const { id: travellerId, at, cells, canGoBack } = traveller
  const leave = (how: 'turnedBack' | 'wavedThrough') => () =>
    openDialog(import('./LeaveDialog.vue'), { id, traveller, how })
  const rule = (verdict?: Fate) => () => act('overruleTraveller', { id, travellerId, verdict })
  const always = [
    ...(traveller.talk ? [{ label: 'Talk their way out…', run: () => talk(run, traveller) }] : []),
    { label: 'Pay a bribe…', run: () => payBribe(run, traveller) },
    ...(canGoBack ? [{ label: 'Back a stage', run: () => act('rewindRun', { id, travellerId }) }] : []),
  ]
  if (at === undefined) return always
  return [
    { label: 'Change something for them…', run: () => changeRun(run, at, travellerId) },
    { label: 'Wave them through the rest…', run: leave('wavedThrough') },
    { label: 'They turn back…', run: leave('turnedBack') },
    ...always,
    { label: 'Rule them clean', apart: true, run: rule('clean') },
    { label: 'Rule them stopped', run: rule('stopped') },
    { label: 'Rule them caught', run: rule('caught') },
    ...(cells[at]?.turn?.overruled ? [{ label: 'Let the dice decide', run: rule() }] : []),
  ]
}

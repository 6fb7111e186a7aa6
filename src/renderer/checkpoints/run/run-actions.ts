import type { RunView } from '@main/contract'
import type { Stage } from '@shared/model'
import { act, refuse } from '../../actions'
import { call } from '../../api'
import { askToConfirm } from '../../components/shared-dialogs'
import { useCampaign } from '../../stores/campaign'
import { openDialog } from '../../stores/dialogs'
import type { MenuEntry } from '../../stores/menu'
import type { RunTraveller } from './run-traveller'

export const changeRolls = (run: RunView, stage?: number, travellerId?: string): Promise<void> =>
  openDialog(import('./ChangeDialog.vue'), { run, stage, travellerId })

async function addStage({ id, lanes }: RunView, travellerId?: string): Promise<void> {
  const save = (figures: Stage) => call('addRunStage', { id, travellerId, figures })
  const travellerIds = lanes.map((lane) => lane.id)
  await openDialog(import('../StageDialog.vue'), { blanks: await call('blankStages', null), travellerIds, save })
}

const changeBans = ({ id, gate }: RunView) =>
  openDialog(import('../CheckpointDialog.vue'), {
    initial: gate,
    save: ({ bans, bannedItems, permits, ignoresPermits }) =>
      call('changeRunBans', { id, bans, bannedItems, permits, ignoresPermits }),
  })

function join({ id, lanes }: RunView) {
  const { characters, vehicles } = useCampaign()
  const outsiders = [...characters, ...vehicles].filter((one) => !lanes.some((lane) => lane.id === one.id))
  if (!outsiders[0]) return refuse('Everyone in the campaign is part of this run already.')
  return askToConfirm({
    title: 'Someone joins the queue',
    label: 'Who',
    submitLabel: 'Join',
    options: outsiders.map((one) => [one.id, one.name]),
    initial: outsiders[0].id,
    submit: (travellerId) => call('joinRun', { id, travellerId }),
  })
}

/** Lists what stands behind "Something else…": first for this traveller, and then for the whole run. */
export function otherChanges(run: RunView, traveller: RunTraveller): MenuEntry[] {
  const { id: travellerId, name, isWaiting, isPresent, canGoBack } = traveller
  const who = { id: run.id, travellerId }
  const isUnderWay = run.atTheGateId !== undefined
  const stage = traveller.marks.findIndex(({ kind }) => kind === 'now')
  const verdicts = travellerId === run.atTheGateId ? (['clean', 'stopped', 'caught'] as const) : []
  const theirs = [
    isWaiting && {
      label: 'A distraction, or other change to the roll…',
      run: () => changeRolls(run, stage < 0 ? undefined : stage, travellerId),
    },
    isPresent && { label: `Wave ${name} through`, run: () => act('leaveRun', { ...who, how: 'wavedThrough' }) },
    ...verdicts.map((verdict) => ({
      label: `Rule ${name} ${verdict} here`,
      run: () => act('overruleTraveller', { ...who, verdict }),
    })),
    isWaiting && { label: `Add a stage for ${name}…`, run: () => addStage(run, travellerId) },
    canGoBack && { label: `Take ${name} back a stage`, run: () => act('rewindRun', who) },
  ]
  const everyones = [
    { label: 'Someone joins the queue…', apart: isPresent, run: () => join(run) },
    isUnderWay && { label: 'Add a stage for everyone…', run: () => addStage(run) },
    isUnderWay && { label: 'Change the bans…', run: () => changeBans(run) },
    { label: 'Delete this run', apart: true, run: () => act('deleteRun', { id: run.id }) },
  ]
  return [...theirs, ...everyones].filter((entry) => entry !== false)
}

import { COMMANDS, NEEDS_NO_CAMPAIGN, type CommandName } from '@shared/commands'
import { useEventListener } from '@vueuse/core'
import { refuse, runAction } from '../actions'
import { FEATURES } from '../all-features'
import { onMainEvent } from '../api'
import { acceleratorOf } from '../keys'
import { saveOpenEdits } from '../open-edits'
import { useCampaign } from '../stores/campaign'
import { useDialogs } from '../stores/dialogs'
import { IS_SECOND_SCREEN, useView } from '../stores/view'
import { hasTypingTo, isInField, watchTyping } from './typing'

const FOR_PLAYERS: CommandName[] = ['party', 'find', 'playerView', 'keys', 'about']
const IN_THE_PAST: CommandName[] = [
  ...NEEDS_NO_CAMPAIGN,
  ...FOR_PLAYERS,
  'checkpoints',
  'timeline',
  'catalogue',
  'sheets',
  'print',
  'lift',
  'filter',
  'prep',
]

export function runCommand(name: CommandName): void {
  if (IS_SECOND_SCREEN) return
  const isStep = name === 'undo' || name === 'redo'
  const inDialog = useDialogs().stack.length > 0
  // A search box that has the focus but nothing to undo must not swallow the key.
  if (isStep && (inDialog ? isInField() : hasTypingTo(name))) return void document.execCommand(name)
  if (inDialog) return
  if (!useCampaign().settings && !NEEDS_NO_CAMPAIGN.includes(name)) return
  const { players, moment } = useView()
  if (players && !FOR_PLAYERS.includes(name)) return refuse('Leave the player view first.')
  if (moment !== undefined && !IN_THE_PAST.includes(name))
    return refuse('The past cannot be changed. Go back to the present first.')
  void runAction(async () => {
    // A key or a menu leaves the focus in its field, so what is typed there has not been saved yet.
    const saving = saveOpenEdits()
    if (saving) await saving
    await Promise.all(FEATURES.map(({ commands }) => commands?.[name]?.()))
  })
}

/** Runs commands from the keys and the application menu. The menu gets only the keys that the page does not take. */
export function listenForCommands(): void {
  const byKeys = new Map<string | false, CommandName>(
    Object.entries(COMMANDS).map(([name, command]) => ['keys' in command && command.keys, name as CommandName]),
  )
  byKeys.set('CmdOrCtrl+Y', 'redo')
  watchTyping()
  onMainEvent((event) => event.kind === 'command' && runCommand(event.name))
  useEventListener('keydown', (event) => {
    const name = byKeys.get(acceleratorOf(event))
    if (!name || event.defaultPrevented) return
    event.preventDefault()
    runCommand(name)
  })
}

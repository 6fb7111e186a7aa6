import { COMMANDS, NEEDS_NO_CAMPAIGN, type CommandName } from '@shared/commands'
import { useEventListener } from '@vueuse/core'
import { onDeskEvent } from '../api'
import { FEATURES } from '../features'
import { useCampaign } from '../stores/campaign'
import { useDialogs } from '../stores/dialogs'
import { useNotice } from '../stores/notice'
import { IS_TABLE, useView } from '../stores/view'
import { acceleratorOf } from './keys'

const FOR_PLAYERS: CommandName[] = ['party', 'vehicles', 'find', 'playerView', 'keys', 'about']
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

const isTyping = () => document.activeElement?.matches('textarea, input:not([type=checkbox], [type=radio])') ?? false

export function runCommand(name: CommandName): void {
  if (IS_TABLE) return
  const isStep = name === 'undo' || name === 'redo'
  const inDialog = useDialogs().stack.length > 0
  // A search box that has the focus but nothing to undo must not swallow the key.
  if (isStep && isTyping() && (inDialog || document.queryCommandEnabled(name))) return void document.execCommand(name)
  if (inDialog) return
  if (!useCampaign().settings && !NEEDS_NO_CAMPAIGN.includes(name)) return
  const { players, session } = useView()
  if (players && !FOR_PLAYERS.includes(name)) return useNotice().refuse('Leave the player view first.')
  if (session && !IN_THE_PAST.includes(name))
    return useNotice().refuse('The past cannot be changed. Go back to the present first.')
  for (const { commands } of FEATURES) void commands?.[name]?.()
}

/** The page sees a key before the menu does, and the menu gets only those that the page leaves. */
export function listenForCommands(): void {
  const byKeys = new Map<string | false, CommandName>(
    Object.entries(COMMANDS).map(([name, command]) => ['keys' in command && command.keys, name as CommandName]),
  )
  byKeys.set('CmdOrCtrl+Y', 'redo')
  onDeskEvent((event) => event.kind === 'command' && runCommand(event.name))
  useEventListener('keydown', (event) => {
    const name = byKeys.get(acceleratorOf(event))
    if (!name || event.defaultPrevented) return
    event.preventDefault()
    runCommand(name)
  })
}

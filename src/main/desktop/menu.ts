import { COMMANDS, NEEDS_NO_CAMPAIGN, type CommandName } from '@shared/commands'
import { Menu, nativeTheme, type MenuItemConstructorOptions as Entry } from 'electron'
import type { MenuState } from '../service/shell'
import type { Preferences } from './preferences'

const SEPARATOR: Entry = { type: 'separator' }
const LONGEST_LABEL = 60
const isMac = process.platform === 'darwin'

/** In a menu, "&" marks the access key. */
const asLabel = (words: string) =>
  (words.length > LONGEST_LABEL ? `${words.slice(0, LONGEST_LABEL)}…` : words).replaceAll('&', '&&')

interface MenuParts extends MenuState {
  preferences: Preferences
  run(name: CommandName): void
  open(path: string): void
}

function template({ hasCampaign, history, preferences, run, open }: MenuParts): Entry[] {
  const command = (name: CommandName, more: Entry = {}): Entry => {
    const { label, keys }: { label: string; keys?: string } = COMMANDS[name]
    const enabled = hasCampaign || NEEDS_NO_CAMPAIGN.includes(name)
    return {
      id: name,
      label,
      accelerator: keys,
      enabled,
      click: () => run(name),
      ...more,
    }
  }
  const group = (...names: CommandName[]) => [...names.map((name) => command(name)), SEPARATOR]
  // Undo and Redo are always enabled, as they also serve a text field.
  const step = (name: 'undo' | 'redo') =>
    command(name, { label: asLabel(`${COMMANDS[name].label} ${history?.[name] ?? ''}`.trim()), enabled: true })
  const recent = preferences.values.recent.map((path): Entry => ({
    label: path.replaceAll('&', '&&'),
    click: () => open(path),
  }))
  const theme = (name: typeof nativeTheme.themeSource, label: string): Entry => ({
    id: `theme-${name}`,
    label,
    type: 'radio',
    checked: preferences.values.theme === name,
    click() {
      nativeTheme.themeSource = name
      preferences.set({ theme: name })
    },
  })
  const roles = (...names: Entry['role'][]): Entry[] => names.map((role) => ({ role }))
  return [
    ...(isMac ? roles('appMenu') : []),
    {
      label: '&File',
      submenu: [
        command('newCampaign'),
        command('openCampaign'),
        { label: 'Open Recent', enabled: recent.length > 0, submenu: recent },
        ...group('openSample'),
        ...group('saveCopy', 'backups'),
        ...group('catchUp', 'importGear', 'exportJson', 'exportInventory', 'exportCatalogue'),
        ...group('print', 'handouts'),
        { role: isMac ? 'close' : 'quit' },
      ],
    },
    {
      label: '&Edit',
      submenu: [
        step('undo'),
        step('redo'),
        SEPARATOR,
        ...roles('cut', 'copy', 'paste', 'selectAll'),
        SEPARATOR,
        command('find'),
        command('filter'),
      ],
    },
    {
      label: '&View',
      submenu: [
        ...group('party', 'prep', 'checkpoints', 'timeline', 'catalogue', 'sheets'),
        ...group('playerView', 'tableWindow', 'inspector'),
        {
          label: 'Theme',
          submenu: [theme('system', 'Follow the System'), theme('light', 'Light'), theme('dark', 'Dark')],
        },
        ...roles('resetZoom', 'zoomIn', 'zoomOut', 'togglefullscreen'),
      ],
    },
    {
      label: '&Campaign',
      submenu: [
        ...group('newCharacter', 'newVehicle', 'newStash', 'newShop', 'newFoes', 'newLoot', 'newJob'),
        ...group('lift', 'balance', 'loadouts', 'returnToOwners'),
        ...group('money', 'upkeep'),
        ...group('nextSession', 'draft', 'reopenDraft'),
        command('settings'),
      ],
    },
    ...(isMac ? roles('windowMenu') : []),
    { label: '&Help', role: 'help', submenu: [command('keys'), command('about')] },
  ]
}

export const showMenu = (parts: MenuParts): void => Menu.setApplicationMenu(Menu.buildFromTemplate(template(parts)))

import { COMMANDS, NEEDS_NO_CAMPAIGN, type CommandName } from '@shared/commands'
import { Menu, nativeTheme, type MenuItemConstructorOptions as Entry } from 'electron'
import type { Desktop } from './desktop'

const SEPARATOR: Entry = { type: 'separator' }
const LONGEST_LABEL = 60
const REBUILD_DELAY = 400
const isMac = process.platform === 'darwin'

/** In a menu, "&" marks the access key. */
const asLabel = (words: string) =>
  (words.length > LONGEST_LABEL ? `${words.slice(0, LONGEST_LABEL)}…` : words).replaceAll('&', '&&')

function template(desktop: Desktop): Entry[] {
  const { store, preferences } = desktop
  const command = (name: CommandName, more: Entry = {}): Entry => {
    const { label, keys }: { label: string; keys?: string } = COMMANDS[name]
    const enabled = store !== undefined || NEEDS_NO_CAMPAIGN.includes(name)
    return {
      id: name,
      label,
      accelerator: keys,
      enabled,
      click: () => desktop.main.send({ kind: 'command', name }),
      ...more,
    }
  }
  const group = (...names: CommandName[]) => [...names.map((name) => command(name)), SEPARATOR]
  // On a Mac the menu bar shows on every display, the players' too, so it must not name the GM's last change.
  const history = desktop.main.players || (isMac && desktop.connections.size > 1) ? undefined : store?.history.status()
  // Undo and Redo are always enabled, as they also serve a text field.
  const step = (name: 'undo' | 'redo') =>
    command(name, { label: asLabel(`${COMMANDS[name].label} ${history?.[name] ?? ''}`.trim()), enabled: true })
  const recent = preferences.values.recent.map((path): Entry => ({
    label: path.replaceAll('&', '&&'),
    click: () => desktop.openOrReport(path),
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

const pending = new WeakMap<Desktop, NodeJS.Timeout>()

export function buildMenu(desktop: Desktop): void {
  clearTimeout(pending.get(desktop))
  if (desktop.window.isDestroyed()) return
  Menu.setApplicationMenu(Menu.buildFromTemplate(template(desktop)))
  // Setting the application's menu puts it on every window, but it names the GM's last change.
  for (const { window } of desktop.connections) if (window !== desktop.window) window.removeMenu()
}

/** A label can change only by building the whole menu again, so that waits for a pause in the GM's gestures. */
export function showMenu(desktop: Desktop): void {
  clearTimeout(pending.get(desktop))
  const rebuild = () => {
    try {
      buildMenu(desktop)
    } catch (error) {
      console.error('The menu keeps its old labels:', error)
    }
  }
  pending.set(desktop, setTimeout(rebuild, REBUILD_DELAY))
}

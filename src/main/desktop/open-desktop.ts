import type { BrowserWindow } from 'electron'
import { iconNames } from '../icons/drawings'
import { overviewOf } from '../views/overview'
import { openChannel } from './channel'
import { Desktop } from './desktop'
import { buildMenu, showMenu } from './menu'
import type { Preferences } from './preferences'

/** Does what the page will ask for first, while its process is still starting. The page's own call reports any fault. */
function warmUp({ store }: Desktop): void {
  iconNames()
  try {
    store?.reading(() => overviewOf(store.read))
  } catch {
    return
  }
}

export function openDesktop(window: BrowserWindow, preferences: Preferences, path: string | undefined) {
  const desktop: Desktop = new Desktop(window, preferences, () => showMenu(desktop))
  const answer = openChannel(desktop)
  if (path) desktop.openOrReport(path)
  buildMenu(desktop)
  setImmediate(warmUp, desktop)
  return { desktop, answer }
}

import { app, BrowserWindow, nativeTheme, screen, type Rectangle } from 'electron'
import { join } from 'node:path'
import icon from '../../../build/icon.png?asset'
import type { Preferences } from './preferences'
import { ORIGIN, SAFE_WEB_PREFERENCES } from './security'

const FIRST_SIZE = { width: 1360, height: 820 }

/** A window left on a monitor that has since been unplugged would be out of reach. */
const isOnScreen = ({ x, y, width }: Rectangle): boolean =>
  screen
    .getAllDisplays()
    .some(
      ({ workArea: area }) =>
        x + width > area.x + 100 && x < area.x + area.width - 100 && y >= area.y - 20 && y < area.y + area.height - 100,
    )

export function openWindow(preferences: Preferences): BrowserWindow {
  const saved = preferences.values.window
  nativeTheme.themeSource = preferences.values.theme
  const window = new BrowserWindow({
    ...(saved && isOnScreen(saved) ? saved : FIRST_SIZE),
    minWidth: 960,
    minHeight: 600,
    title: 'Stowage',
    ...(process.platform === 'linux' && { icon }),
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#12151c' : '#eef0f4',
    webPreferences: { ...SAFE_WEB_PREFERENCES, preload: join(app.getAppPath(), 'out/preload/index.cjs') },
  })
  if (saved?.maximized) window.maximize()
  window.on('close', () =>
    preferences.set({ window: { ...window.getNormalBounds(), maximized: window.isMaximized() } }),
  )
  // The page keeps its screen and viewpoint in its address, so it comes back where it was.
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason !== 'clean-exit') setImmediate(() => window.isDestroyed() || window.webContents.reload())
  })
  void window.loadURL(`${ORIGIN}/index.html`)
  return window
}

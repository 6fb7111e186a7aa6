import { app, BrowserWindow, nativeTheme, screen, type BrowserWindowConstructorOptions, type Rectangle } from 'electron'
import { join } from 'node:path'
import icon from '../../../build/icon.png?asset'
import type { Preferences } from './preferences'
import { ORIGIN, SAFE_WEB_PREFERENCES } from './security'

function firstSize() {
  const { width, height } = screen.getPrimaryDisplay().workAreaSize
  return { width: Math.min(1360, width), height: Math.min(820, height) }
}

/** A window left on a monitor that has since been unplugged would be out of reach. */
const isOnScreen = ({ x, y, width }: Rectangle): boolean =>
  screen
    .getAllDisplays()
    .some(
      ({ workArea: area }) =>
        x + width > area.x + 100 && x < area.x + area.width - 100 && y >= area.y - 20 && y < area.y + area.height - 100,
    )

function pageWindow(page: string, options: BrowserWindowConstructorOptions): BrowserWindow {
  const window = new BrowserWindow({
    title: 'Stowage',
    ...(process.platform === 'linux' && { icon }),
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#12151c' : '#eef0f4',
    webPreferences: { ...SAFE_WEB_PREFERENCES, preload: join(app.getAppPath(), 'out/preload/index.cjs') },
    ...options,
  })
  // The page keeps its screen and viewpoint in its address, so it comes back where it was.
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason !== 'clean-exit') setImmediate(() => window.isDestroyed() || window.webContents.reload())
  })
  void window.loadURL(`${ORIGIN}/${page}`)
  return window
}

export function openWindow(preferences: Preferences): BrowserWindow {
  const saved = preferences.values.window
  nativeTheme.themeSource = preferences.values.theme
  const window = pageWindow('index.html', {
    ...(saved && isOnScreen(saved) ? saved : firstSize()),
    // macOS would otherwise refuse a size that the other systems allow.
    enableLargerThanScreen: true,
    minWidth: 960,
    minHeight: 600,
  })
  if (saved?.maximized) window.maximize()
  window.on('close', () =>
    preferences.set({ window: { ...window.getNormalBounds(), maximized: window.isMaximized() } }),
  )
  return window
}

/** It fills another display, where there is one, and closes with the GM's window. */
export function openTableWindow(gmWindow: BrowserWindow): BrowserWindow {
  const gmDisplay = screen.getDisplayMatching(gmWindow.getBounds())
  const other = screen.getAllDisplays().find(({ id }) => id !== gmDisplay.id)
  const window = pageWindow('index.html?table', other ? { ...other.bounds, fullscreen: true } : firstSize())
  window.removeMenu()
  window.webContents.on('before-input-event', (_event, { type, key }) => {
    if (type === 'keyDown' && (key === 'F11' || key === 'Escape'))
      window.setFullScreen(key === 'F11' && !window.isFullScreen())
  })
  const close = () => window.isDestroyed() || window.close()
  gmWindow.once('closed', close)
  window.on('closed', () => gmWindow.off('closed', close))
  return window
}

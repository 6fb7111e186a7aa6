import { app, protocol, session } from 'electron'
import { servePageFiles } from './page-files'

const SCHEME = 'stowage'
const DEV_SERVER = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL

export const ORIGIN = DEV_SERVER ?? `${SCHEME}://app`

export const SAFE_WEB_PREFERENCES = { contextIsolation: true, sandbox: true, nodeIntegration: false, spellcheck: false }

export const isOurPage = (url: string): boolean => url.startsWith(`${ORIGIN}/`)

/** Call this before the app is ready. */
export function lockDownContents(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ])
  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }))
    contents.on('will-attach-webview', (event) => event.preventDefault())
    contents.on('will-frame-navigate', (event) => {
      const isHotReload = DEV_SERVER !== undefined && isOurPage(event.url)
      if (!isHotReload) event.preventDefault()
    })
  })
}

/** Serves the app's own files, and denies the network and every permission. */
export function lockDownSession(): void {
  const { defaultSession } = session
  defaultSession.setPermissionRequestHandler((_contents, _permission, answer) => answer(false))
  defaultSession.setPermissionCheckHandler(() => false)
  // The spell checker would download its dictionaries.
  defaultSession.setSpellCheckerEnabled(false)
  defaultSession.setSpellCheckerLanguages([])
  const urls = ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*']
  defaultSession.webRequest.onBeforeRequest({ urls }, ({ url }, answer) =>
    answer({ cancel: DEV_SERVER === undefined || new URL(url).host !== new URL(DEV_SERVER).host }),
  )
  servePageFiles(SCHEME)
}

import { app, protocol, session } from 'electron'
import { readFile } from 'node:fs/promises'
import { extname, join } from 'node:path'

const SCHEME = 'stowage'
const DEV_SERVER = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL

export const ORIGIN = DEV_SERVER ?? `${SCHEME}://app`

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
}

export const SAFE_WEB_PREFERENCES = { contextIsolation: true, sandbox: true, nodeIntegration: false, spellcheck: false }

export const isOurPage = (url: string): boolean => url.startsWith(`${ORIGIN}/`)

/** Call before the app is ready. */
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

async function serve(request: Request): Promise<Response> {
  // A standard scheme's path has had its dot segments resolved, and it is not decoded: it cannot leave the folder.
  const path = join(app.getAppPath(), 'out/renderer', new URL(request.url).pathname)
  const type = CONTENT_TYPES[extname(path)]
  const body = type && (await readFile(path).catch(() => undefined))
  return body ? new Response(body, { headers: { 'content-type': type } }) : new Response(null, { status: 404 })
}

/** Serves the app's own files, and denies the network and every permission. */
export function lockDownSession(): void {
  const { defaultSession } = session
  protocol.handle(SCHEME, serve)
  defaultSession.setPermissionRequestHandler((_contents, _permission, answer) => answer(false))
  defaultSession.setPermissionCheckHandler(() => false)
  // The spell checker would download its dictionaries.
  defaultSession.setSpellCheckerEnabled(false)
  defaultSession.setSpellCheckerLanguages([])
  const urls = ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*']
  defaultSession.webRequest.onBeforeRequest({ urls }, ({ url }, answer) =>
    answer({ cancel: DEV_SERVER === undefined || new URL(url).host !== new URL(DEV_SERVER).host }),
  )
}

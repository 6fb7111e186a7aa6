import { app } from 'electron'
import { readFileSync } from 'node:fs'
import { extname, join } from 'node:path'

const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
}

/** The file is read synchronously, as the start is slower with `net.fetch` or with an asynchronous read. */
export function servePageFile({ url }: Request): Response {
  // A standard scheme's path has had its dot segments resolved, and it is not decoded: it cannot leave the folder.
  const path = join(app.getAppPath(), 'out/renderer', new URL(url).pathname)
  const type = TYPES[extname(path)] ?? 'application/octet-stream'
  return new Response(readFileSync(path), { headers: { 'content-type': type } })
}

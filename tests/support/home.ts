import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

/** Gives the test run a home of its own, so that the command line's backups stay out of the real one. */
export default function setup() {
  const home = mkdtempSync(join(tmpdir(), 'stowage-home-'))
  Object.assign(process.env, {
    XDG_CONFIG_HOME: home,
    APPDATA: home,
    ...(process.platform === 'darwin' && { HOME: home }),
  })
  return () => rmSync(home, { recursive: true, force: true })
}

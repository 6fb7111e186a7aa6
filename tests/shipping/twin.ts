import { flipFuses, FuseV1Options, FuseVersion } from '@electron/fuses'
import { cpSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

const arch = process.arch === 'x64' ? '' : `-${process.arch}`

/** Where electron-builder puts things on this system. `resources` is from the program's folder. */
export const LAYOUT = {
  linux: { unpacked: `dist/linux${arch}-unpacked`, program: 'stowage', resources: 'resources' },
  win32: { unpacked: `dist/win${arch}-unpacked`, program: 'Stowage.exe', resources: 'resources' },
  darwin: { unpacked: `dist/mac${arch}`, program: 'Stowage.app/Contents/MacOS/Stowage', resources: '../Resources' },
}[process.platform]

/** Copies the packaged app out of the checkout twice: as it is, and as a twin with the one fuse that Playwright needs. */
export default async function makeTwin() {
  const folder = mkdtempSync(join(tmpdir(), 'stowage-packaged-'))
  const [hardened, twin] = ['hardened', 'twin'].map((name) => {
    cpSync(LAYOUT.unpacked, join(folder, name), { recursive: true, verbatimSymlinks: true })
    return join(folder, name, LAYOUT.program)
  })
  await flipFuses(twin, {
    version: FuseVersion.V1,
    resetAdHocDarwinSignature: true,
    [FuseV1Options.EnableNodeCliInspectArguments]: true,
  })
  Object.assign(process.env, { STOWAGE_HARDENED: hardened, STOWAGE_PACKAGED: twin })
  return () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 })
}

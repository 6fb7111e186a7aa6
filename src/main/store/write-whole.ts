import { renameSync, rmSync, writeFileSync } from 'node:fs'
import { withFileErrors } from './file-errors'

/** Writes under a temporary name first, so that a full disk does not ruin the file being replaced. */
export function writeWhole(path: string, content: string | Uint8Array): void {
  const partial = `${path}.partial`
  withFileErrors(path, () => {
    try {
      writeFileSync(partial, content)
      renameSync(partial, path)
    } finally {
      rmSync(partial, { force: true })
    }
  })
}

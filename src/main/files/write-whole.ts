import { Refusal } from '@shared/refusal'
import { rmSync, writeFileSync } from 'node:fs'
import { isStowageFile } from './kinds'
import { withFileErrors } from './errors'
import { replaceFile } from './replace'

/** Writes under a temporary name first, so that a full disk does not ruin the file being replaced. */
export function writeWhole(path: string, content: string | Uint8Array): void {
  if (isStowageFile(path)) throw new Refusal(`${path}: that would overwrite a campaign. Choose another name.`)
  const partial = `${path}.partial`
  withFileErrors(path, () => {
    try {
      writeFileSync(partial, content)
      replaceFile(partial, path)
    } finally {
      rmSync(partial, { force: true })
    }
  })
}

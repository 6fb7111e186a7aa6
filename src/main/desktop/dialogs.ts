import { app, dialog, type FileFilter } from 'electron'
import { join } from 'node:path'
import { fileNameOf } from '../formats/campaign-files'
import { writeWhole } from '../store/write-whole'
import type { Desk } from './desk'

/** Asks where to save; `name` may be any words of the user's. Nothing: the GM cancelled. */
export async function askSavePath(desk: Desk, name: string, filters: FileFilter[]): Promise<string | undefined> {
  const defaultPath = join(app.getPath('documents'), `${fileNameOf(name)}.${filters[0]?.extensions[0]}`)
  const { canceled, filePath } = await dialog.showSaveDialog(desk.window, {
    defaultPath,
    filters,
    properties: ['showOverwriteConfirmation'],
  })
  return canceled ? undefined : filePath
}

/** Asks where, writes, and returns the path. */
export async function saveAs(
  desk: Desk,
  name: string,
  filter: FileFilter,
  content: string | Uint8Array,
): Promise<string | undefined> {
  const path = await askSavePath(desk, name, [filter])
  if (path) writeWhole(path, content)
  return path
}

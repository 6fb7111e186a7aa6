import { app, dialog, type BrowserWindow, type FileFilter } from 'electron'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { fileNameOf } from '../files/names'

interface WithWindow {
  window: BrowserWindow
}

/** Windows knows no Documents folder while OneDrive's redirect of it is stale. */
export function documentsFolder(): string {
  try {
    return app.getPath('documents')
  } catch {
    return homedir()
  }
}

/** It returns nothing if the GM cancels. */
export async function askFolder(desktop: WithWindow, title: string): Promise<string | undefined> {
  const properties = ['openDirectory', 'createDirectory'] as const
  return (
    await dialog.showOpenDialog(desktop.window, { title, defaultPath: documentsFolder(), properties: [...properties] })
  ).filePaths[0]
}

/** Asks where to save; `name` may be any words of the user's. It returns nothing if the GM cancels. */
export async function askSavePath(
  desktop: WithWindow,
  name: string,
  filters: FileFilter[],
): Promise<string | undefined> {
  const defaultPath = join(documentsFolder(), `${fileNameOf(name)}.${filters[0]?.extensions[0]}`)
  const { canceled, filePath } = await dialog.showSaveDialog(desktop.window, {
    defaultPath,
    filters,
    properties: ['showOverwriteConfirmation'],
  })
  return canceled ? undefined : filePath
}

import { app, dialog, type BrowserWindow, type OpenDialogOptions } from 'electron'
import { homedir } from 'node:os'
import { dirname, join } from 'node:path'
import { fileNameOf } from '../files/names'
import type { Shell } from '../service/shell'

/** Windows knows no Documents folder while OneDrive's redirect of it is stale. */
function documentsFolder(): string {
  try {
    return app.getPath('documents')
  } catch {
    return homedir()
  }
}

export const campaignsFolder = (): string => join(documentsFolder(), 'Stowage')

const PICKERS = {
  files: { title: 'Import files', properties: ['openFile', 'multiSelections'] },
  folder: { title: 'Import a folder', properties: ['openDirectory'] },
  campaign: {
    title: 'Reuse the catalogue of',
    properties: ['openFile'],
    filters: [{ name: 'Stowage campaign', extensions: ['stowage'] }],
  },
} satisfies Record<string, OpenDialogOptions>

/** The system's dialogs, each over the GM's window. */
export function dialogsOver(window: () => BrowserWindow): Pick<Shell, `ask${string}` & keyof Shell> {
  let lastImportFolder: string | undefined

  async function pick(options: OpenDialogOptions): Promise<string[]> {
    const { canceled, filePaths } = await dialog.showOpenDialog(window(), {
      defaultPath: documentsFolder(),
      ...options,
    })
    return canceled ? [] : filePaths
  }

  return {
    async askCampaign() {
      const filters = [{ name: 'Campaigns', extensions: ['stowage', 'json'] }]
      return (await pick({ filters, defaultPath: campaignsFolder() }))[0]
    },

    askFolder: async (title) => (await pick({ title, properties: ['openDirectory', 'createDirectory'] }))[0],

    async askImportSources(what) {
      const paths = await pick({ ...PICKERS[what], defaultPath: lastImportFolder ?? documentsFolder() })
      if (paths[0]) lastImportFolder = dirname(paths[0])
      return paths
    },

    async askSavePath(name, filters) {
      const defaultPath = join(documentsFolder(), `${fileNameOf(name)}.${filters[0]?.extensions[0]}`)
      const { canceled, filePath } = await dialog.showSaveDialog(window(), {
        defaultPath,
        filters,
        properties: ['showOverwriteConfirmation'],
      })
      return canceled ? undefined : filePath
    },
  }
}

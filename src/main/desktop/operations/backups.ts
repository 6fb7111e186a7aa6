import { Refusal } from '@shared/refusal'
import { z } from 'zod'
import { adoptOldBackups } from '../../backups/old-backups'
import { restoreBackup } from '../../backups/replacing'
import { freePathIn } from '../../files/names'
import { task } from '../../operations/define'
import { defaultFolder, type Desktop, type WindowContext } from '../desktop'

const which = z.strictObject({ of: z.enum(['open', 'troubled']) })
const backupSchema = z.object({ archive: z.string(), name: z.string() })

const pathOf = (desktop: Desktop, { of }: z.output<typeof which>) =>
  (of === 'open' ? desktop.store : desktop.trouble)?.path

/** One file's backups, and those of every other campaign that this computer knows. */
export const backups = task(which, ({ desktop }: WindowContext, input) => {
  const { backupFolder } = desktop
  const path = pathOf(desktop, input)
  if (path) adoptOldBackups(backupFolder, path)
  const own = path === undefined ? undefined : backupFolder.archiveAt(path)
  const others = backupFolder.archives.filter(({ id }) => id !== own?.id)
  return {
    own: own?.list().filter(({ reason }) => reason !== 'latest' || input.of === 'troubled') ?? [],
    others: others
      .map((archive) => ({
        id: archive.id,
        name: archive.label.name,
        path: archive.label.path,
        backups: archive.list(),
      }))
      .filter((other) => other.backups.length > 0),
  }
})

export const restoreFromBackup = task(
  which.extend({ backup: backupSchema }),
  async ({ desktop }: WindowContext, input) => {
    const path = pathOf(desktop, input)
    if (!path) throw new Refusal('Open a campaign first.')
    if (desktop.store?.path === path) await desktop.close({ lastBackup: false })
    try {
      restoreBackup(desktop.backupFolder, path, input.backup)
    } finally {
      desktop.openOrReport(path)
    }
  },
)

/** The backup stays as it is, and so does the campaign that it was made of. */
export const openBackup = task(backupSchema, ({ desktop }: WindowContext, backup) => {
  const archive = desktop.backupFolder.archive(backup.archive)
  const path = freePathIn(defaultFolder(), archive.label.name)
  archive.copyBackup(backup.name, path)
  desktop.backupFolder.claim(path)
  desktop.open(path)
})

/** Records that the GM has chosen the file's version. This computer's version stays among the backups. */
export const keepTheFile = task(z.null(), ({ desktop }: WindowContext) => {
  desktop.monitor?.keepTheFile()
  desktop.report(desktop.trouble)
})

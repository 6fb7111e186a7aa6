import { Refusal } from '@shared/refusal'
import { z } from 'zod'
import { adoptOldBackups } from '../../backups/old-backups'
import { restoreBackup } from '../../backups/replacing'
import { freePathIn } from '../../files/names'
import { task } from '../../operations/define'
import type { Service, WindowContext } from '../service'

const which = z.strictObject({ of: z.enum(['open', 'troubled']) })
const backupSchema = z.object({ archive: z.string(), name: z.string() })

const pathOf = (service: Service, { of }: z.output<typeof which>) =>
  (of === 'open' ? service.store : service.trouble)?.path

/** One file's backups, and those of every other campaign that this computer knows. */
export const backups = task(which, ({ service }: WindowContext, input) => {
  const { backupFolder } = service
  const path = pathOf(service, input)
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
  async ({ service }: WindowContext, input) => {
    const path = pathOf(service, input)
    if (!path) throw new Refusal('Open a campaign first.')
    if (service.store?.path === path) await service.close({ lastBackup: false })
    try {
      restoreBackup(service.backupFolder, path, input.backup)
    } finally {
      await service.openOrReport(path)
    }
  },
)

/** The backup stays as it is, and so does the campaign that it was made of. */
export const openBackup = task(backupSchema, async ({ service }: WindowContext, backup) => {
  const archive = service.backupFolder.archive(backup.archive)
  const path = freePathIn((await service.shell.surroundings()).folder, archive.label.name)
  archive.copyBackup(backup.name, path)
  service.backupFolder.claim(path)
  await service.open(path)
})

/** Records that the GM has chosen the file's version. This computer's version stays among the backups. */
export const keepTheFile = task(z.null(), ({ service }: WindowContext) => {
  service.monitor?.keepTheFile()
  service.report(service.trouble)
})

import { Refusal } from '@shared/refusal'
import { z } from 'zod'
import { restoreBackup } from '../../backups/replacing'
import { freePathIn } from '../../formats/campaign-files'
import { task } from '../../operations/define'
import { defaultFolder, type Desk, type DeskContext } from '../desk'

const which = z.strictObject({ of: z.enum(['open', 'troubled']) })
const backupSchema = z.object({ archive: z.string(), name: z.string() })

const pathOf = (desk: Desk, { of }: z.output<typeof which>) => (of === 'open' ? desk.store : desk.trouble)?.path

/** One file's backups, and those of every other campaign that this computer knows. */
export const backups = task(which, ({ desk }: DeskContext, input) => {
  const { vault } = desk
  const path = pathOf(desk, input)
  if (path) vault.adoptOldBackups(path)
  const own = path === undefined ? undefined : vault.archiveAt(path)
  const others = vault.archives.filter(({ id }) => id !== own?.id)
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

export const restoreFromBackup = task(which.extend({ backup: backupSchema }), async ({ desk }: DeskContext, input) => {
  const path = pathOf(desk, input)
  if (!path) throw new Refusal('Open a campaign first.')
  if (desk.store?.path === path) await desk.close({ lastBackup: false })
  try {
    restoreBackup(desk.vault, path, input.backup)
  } finally {
    desk.openOrReport(path)
  }
})

/** The backup stays as it is, and so does the campaign that it was made of. */
export const openBackup = task(backupSchema, ({ desk }: DeskContext, backup) => {
  const archive = desk.vault.archive(backup.archive)
  const path = freePathIn(defaultFolder(), archive.label.name)
  archive.copyBackup(backup.name, path)
  desk.vault.claim(path)
  desk.open(path)
})

/** The GM's word that the file's version is the one to go on with. This computer's stays among the backups. */
export const keepTheFile = task(z.null(), ({ desk }: DeskContext) => {
  desk.keeper?.keepTheFile()
  desk.report(desk.trouble)
})

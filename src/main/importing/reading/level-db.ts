// Foundry's packs since its version 11: each is a folder that holds a LevelDB database.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, posix } from 'node:path'
import { Refusal } from '@shared/refusal'
import type { SizeBudget, SourceFile } from './files'
import { checkRowCount } from './parsed'

export interface Pack extends Pick<SourceFile, 'place' | 'named'> {
  files: SourceFile[]
}

const DATA = /^(CURRENT|MANIFEST-\d{6,}|\d{6,}\.(ldb|sst|log))$/
const LEFTOVERS = /^(LOCK|LOG|LOG\.old)$/

const nameOf = ({ place }: SourceFile) => posix.basename(place)

export const isPackFile = (place: string): boolean => DATA.test(posix.basename(place))

/** The files, with those of each database gathered into one pack. */
export function withPacks(files: readonly SourceFile[]): (SourceFile | Pack)[] {
  const packs = new Map<string, Pack>()
  for (const place of files.filter((file) => nameOf(file) === 'CURRENT').map((file) => posix.dirname(file.place)))
    packs.set(place, { place: place === '.' ? 'The pack' : place, named: !place.includes('/'), files: [] })
  const others = files.filter((file) => {
    const pack = packs.get(posix.dirname(file.place))
    if (pack && isPackFile(file.place)) pack.files.push(file)
    return !pack || !(isPackFile(file.place) || LEFTOVERS.test(nameOf(file)))
  })
  return [...others, ...packs.values()]
}

/** A pack's actors, items and users, and what is embedded in them, by key. Opening a database rewrites it, so a copy is opened. */
export async function recordsOf({ place, files }: Pack, budget: SizeBudget): Promise<[key: string, json: string][]> {
  const { ClassicLevel } = await import('classic-level')
  const copy = mkdtempSync(join(tmpdir(), 'stowage-pack-'))
  let database: InstanceType<typeof ClassicLevel<string, string>> | undefined
  try {
    for (const file of files) {
      // Git on Windows gives this one text file a line ending that LevelDB does not accept.
      const bytes = nameOf(file) === 'CURRENT' ? `${Buffer.from(file.bytes()).toString().trim()}\n` : file.bytes()
      writeFileSync(join(copy, nameOf(file)), bytes)
    }
    database = new ClassicLevel(copy, { createIfMissing: false })
    await database.open()
    const records: [string, string][] = []
    let documents = 0
    for (const collection of ['!actors', '!items', '!users']) {
      for await (const record of database.iterator({ gte: collection, lt: `${collection}~` })) {
        budget.spend(place, record[1].length)
        if (record[0].startsWith(`${collection}!`)) checkRowCount(++documents, place)
        records.push(record)
      }
    }
    return records
  } catch (error) {
    const { code, cause, message } = error as NodeJS.ErrnoException
    if (!code?.startsWith('LEVEL_')) throw error
    const reason = (cause instanceof Error ? cause.message : message).replaceAll(copy, place)
    throw new Refusal(`The LevelDB pack is damaged, or some of its files are missing (${reason}).`)
  } finally {
    await database?.close()
    rmSync(copy, { recursive: true, force: true })
  }
}

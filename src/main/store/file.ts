import { Refusal } from '@shared/refusal'
import Database from 'better-sqlite3'
import { closeSync, existsSync, openSync, readSync, statSync } from 'node:fs'
import { backUp } from './backups'
import { DamagedFile, withFileErrors } from './file-errors'
import { migrate, MIGRATIONS, versionOf } from './migrations'

/** "STOW" */
const APPLICATION_ID = 0x53544f57
const SQLITE_MAGIC = 'SQLite format 3\0'
const HEADER_BYTES = 100

function readHeader(path: string): Buffer {
  const header = Buffer.alloc(HEADER_BYTES)
  const file = openSync(path, 'r')
  try {
    return header.subarray(0, readSync(file, header))
  } finally {
    closeSync(file)
  }
}

/** A pipe is not looked into, as its first bytes could not be read again. */
export const isSqliteFile = (path: string): boolean =>
  withFileErrors(path, () => statSync(path).isFile() && readHeader(path).toString('latin1').startsWith(SQLITE_MAGIC))

/** Judges a file by its bytes before SQLite sees it, since merely opening another program's database can alter it. */
function checkHeader(path: string, newestVersion: number): void {
  const header = readHeader(path)
  if (header.length === 0) throw new DamagedFile(path, 'the file is empty')
  if (!SQLITE_MAGIC.startsWith(header.toString('latin1', 0, SQLITE_MAGIC.length))) {
    throw new DamagedFile(path, 'this is not a Stowage campaign, or its beginning is damaged')
  }
  if (header.length < HEADER_BYTES) throw new DamagedFile(path, 'the file is cut short')
  if (header.readUInt32BE(68) !== APPLICATION_ID) {
    throw new Refusal(`${path}: this is another program's database, not a Stowage campaign.`)
  }
  if (header.readUInt32BE(60) > newestVersion) {
    throw new Refusal(`${path}: a newer Stowage saved this campaign. Update Stowage to open it.`)
  }
  // With a journal beside it the file is mid-write, and SQLite will roll it back to its proper length.
  const statedBytes = header.readUInt16BE(16) * header.readUInt32BE(28)
  if (statSync(path).size < statedBytes && !existsSync(`${path}-journal`))
    throw new DamagedFile(path, 'the file is cut short')
}

/** A campaign is a document that people copy and share: one file, whole after every commit, and never trusted. */
function configure(sqlite: Database.Database): void {
  sqlite.exec(
    'PRAGMA trusted_schema = OFF; PRAGMA journal_mode = DELETE; PRAGMA synchronous = EXTRA; PRAGMA foreign_keys = ON',
  )
}

export function openFile(path: string, migrations = MIGRATIONS): Database.Database {
  return withFileErrors(path, () => {
    checkHeader(path, migrations.length)
    const sqlite = new Database(path, { fileMustExist: true })
    try {
      configure(sqlite)
      if (versionOf(sqlite) < migrations.length) {
        backUp(sqlite, path, 'before-upgrade')
        migrate(sqlite, migrations)
      }
      return sqlite
    } catch (error) {
      sqlite.close()
      throw error
    }
  })
}

/** An empty campaign database in memory. It reaches the disk whole, through `writeCopy`. */
export function blankDatabase(): Database.Database {
  const sqlite = new Database(':memory:')
  sqlite.pragma(`application_id = ${APPLICATION_ID}`)
  migrate(sqlite, MIGRATIONS)
  return sqlite
}

// Only SQLite may open a database: closing any other descriptor of the file drops all of this process's POSIX locks.
import { newId } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import Database from 'better-sqlite3'
import { closeSync, existsSync, fsyncSync, openSync, rmSync, statSync } from 'node:fs'
import { DamagedFile, withFileErrors } from '../files/errors'
import { migrate, MIGRATIONS, versionOf } from './migrations'
import { replaceFile } from '../files/replace'

/** These four bytes spell "STOW". */
const APPLICATION_ID = 0x53544f57

const foreign = (path: string) => new Refusal(`${path}: this is another program's database, not a Stowage campaign.`)

function check(sqlite: Database.Database, newestVersion: number): void {
  const { name: path } = sqlite
  const numberOf = (pragma: string) => sqlite.pragma(pragma, { simple: true }) as number
  // Reading the schema first rolls back a journal, and fails if whole pages are missing.
  if (numberOf('page_count') * numberOf('page_size') > statSync(path).size)
    throw new DamagedFile(path, 'the file is cut short')
  if (numberOf('application_id') !== APPLICATION_ID) throw foreign(path)
  if (versionOf(sqlite) > newestVersion)
    throw new Refusal(`${path}: a newer Stowage saved this campaign. Update Stowage to open it.`)
}

/** Opens a campaign of any version, without upgrading it. */
export function connect(path: string, newestVersion = MIGRATIONS.length): Database.Database {
  return withFileErrors(path, () => {
    const stats = statSync(path)
    if (stats.isDirectory()) throw new Refusal(`${path}: this is a folder, not a file.`)
    if (stats.size === 0) throw new DamagedFile(path, 'the file is empty')
    // A campaign never has a write-ahead log, and merely opening a database that has one can alter it.
    if (existsSync(`${path}-wal`)) throw foreign(path)
    return setUp(new Database(path, { fileMustExist: true }), (sqlite) => {
      sqlite.exec('PRAGMA trusted_schema = OFF; PRAGMA foreign_keys = ON')
      check(sqlite, newestVersion)
      // A campaign is a document that people copy: one file, whole after every commit. macOS needs fullfsync for that.
      sqlite.exec('PRAGMA journal_mode = DELETE; PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON')
    })
  })
}

export function withDatabase<Result>(sqlite: Database.Database, use: (sqlite: Database.Database) => Result): Result {
  try {
    return withFileErrors(sqlite.name, () => use(sqlite))
  } finally {
    sqlite.close()
  }
}

export function openFile(
  path: string,
  beforeUpgrade?: (sqlite: Database.Database) => void,
  migrations = MIGRATIONS,
): Database.Database {
  return setUp(connect(path, migrations.length), (sqlite) => {
    if (versionOf(sqlite) === migrations.length) return
    withFileErrors(path, () => {
      beforeUpgrade?.(sqlite)
      migrate(sqlite, migrations)
    })
  })
}

/** Opens a campaign for reading. A file of an older version is upgraded in memory, and stays as it is. */
export function openToRead(path: string): Database.Database {
  const sqlite = connect(path)
  if (versionOf(sqlite) === MIGRATIONS.length) return sqlite
  const copy = withDatabase(sqlite, inMemoryCopy)
  withFileErrors(path, () => migrate(copy, MIGRATIONS))
  return copy
}

/** Prepares a new connection. If that fails the connection is closed, as Windows cannot delete a file that is open. */
export function setUp(sqlite: Database.Database, prepare: (sqlite: Database.Database) => unknown): Database.Database {
  try {
    prepare(sqlite)
    return sqlite
  } catch (error) {
    sqlite.close()
    throw error
  }
}

export const blankDatabase = (path = ':memory:'): Database.Database =>
  setUp(new Database(path), (sqlite) => {
    if (versionOf(sqlite) === 0) sqlite.pragma(`application_id = ${APPLICATION_ID}`)
    if (versionOf(sqlite) < MIGRATIONS.length) migrate(sqlite, MIGRATIONS)
  })

/** A database in memory, from the bytes of one on disk. Memory has no write-ahead log, so the header must claim none. */
export const inMemoryCopy = (source: Database.Database): Database.Database =>
  new Database(source.serialize().fill(1, 18, 20)).exec('PRAGMA trusted_schema = OFF')

export interface CopyOptions {
  /** Without a new identity, the copy counts as the same campaign. */
  identity?: string
  /** Runs once the copy is known to be sound, before it takes the target's place. */
  beforeReplacing?: () => void
}

/** Writes a checked copy under a temporary name, then renames it: `target` is never half a file. */
export function writeCopy(source: Database.Database, target: string, options: CopyOptions = {}): void {
  const partial = `${target}.${newId()}.partial`
  try {
    source.prepare('VACUUM INTO ?').run(partial)
    withDatabase(new Database(partial), (copy) => {
      if (copy.pragma('integrity_check', { simple: true }) !== 'ok')
        throw new DamagedFile(source.name, 'the file is damaged')
      if (options.identity) copy.prepare('UPDATE identity SET id = ?').run(options.identity)
    })
    const file = openSync(partial, 'r+')
    fsyncSync(file)
    closeSync(file)
    options.beforeReplacing?.()
    // A journal left by the file being replaced would be played back into the new one.
    rmSync(`${target}-journal`, { force: true })
    replaceFile(partial, target)
  } finally {
    rmSync(partial, { force: true })
  }
}

// Only SQLite may open a database: closing any other descriptor of the file drops all of this process's POSIX locks.
import Database from 'better-sqlite3'
import { existsSync, statSync } from 'node:fs'
import { codeOf, withFileErrors } from './errors'

const SMALLEST_PAGE = 512

export function isSqliteFile(path: string): boolean {
  const stats = withFileErrors(path, () => statSync(path))
  if (!stats.isFile() || stats.size === 0 || stats.size % SMALLEST_PAGE !== 0) return false
  if (existsSync(`${path}-wal`)) return true
  const sqlite = withFileErrors(path, () => new Database(path, { fileMustExist: true }))
  try {
    return sqlite.pragma('schema_version') !== undefined
  } catch (error) {
    return codeOf(error) !== 'SQLITE_NOTADB'
  } finally {
    sqlite.close()
  }
}

export const isStowageFile = (path: string): boolean =>
  path.toLowerCase().endsWith('.stowage') || (existsSync(path) && isSqliteFile(path))

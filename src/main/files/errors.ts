import { Refusal } from '@shared/refusal'

/** The file cannot be trusted; the window offers its latest backup. */
export class DamagedFile extends Refusal {
  constructor(
    readonly path: string,
    fault: string,
    cause?: unknown,
  ) {
    super(`${path}: ${fault}. It has been left as it is.`, { cause })
  }
}

/** Each pattern matches an error's code, followed by the system call that failed. */
const CAUSES: [RegExp, string][] = [
  [/^(SQLITE_FULL|ENOSPC|EDQUOT|EFBIG)/, 'the disk is full. Free some space and try again'],
  [/^SQLITE_READONLY_DBMOVED/, 'the file was moved, replaced or deleted while it was open'],
  [
    /^(SQLITE_READONLY|SQLITE_PERM|EROFS)/,
    'the file or its folder is read-only. Make it writable, or save a copy and open that',
  ],
  // Windows gives this one code both for a locked file and for a read-only one.
  [
    /^EPERM rename/,
    'the file is open in another program, such as Excel or a virus scanner, or it is read-only. Close it there and try again',
  ],
  [/^(EACCES|EPERM)/, 'permission to use the file or its folder was denied'],
  [/^(SQLITE_BUSY|SQLITE_LOCKED|EBUSY)/, 'another program is using the file. Try again in a moment'],
  [/^(ENOENT|ENOTDIR)/, 'there is no such file or folder'],
  [/^EISDIR/, 'this is a folder, not a file'],
  [/^SQLITE_CANTOPEN/, 'the file cannot be opened: its folder is missing or read-only'],
  [/^(SQLITE_IOERR|EIO)/, 'the disk failed to read or write; it may be full or unplugged'],
]

export const codeOf = (error: unknown): string => String((error as { code?: unknown } | null)?.code)

/** What the disk or SQLite said, in words that the GM can act on, if it is an error of theirs. */
export function causeOf(error: unknown): string | undefined {
  if (error instanceof Refusal) return causeOf(error.cause)
  const failure = `${codeOf(error)} ${(error as NodeJS.ErrnoException | null)?.syscall}`
  return CAUSES.find(([pattern]) => pattern.test(failure))?.[1]
}

/** Turns what the disk or SQLite said into what the GM can act on. Other errors pass through. */
export function explainFileError(path: string, error: unknown): unknown {
  const code = codeOf(error)
  if (code.startsWith('SQLITE_CORRUPT')) return new DamagedFile(path, 'the file is cut short or damaged', error)
  if (code === 'SQLITE_NOTADB')
    return new DamagedFile(path, 'this is not a Stowage campaign, or it is cut short or damaged', error)
  const cause = error instanceof Refusal ? undefined : causeOf(error)
  return cause ? new Refusal(`${path}: ${cause}. Nothing was changed.`, { cause: error }) : error
}

export function withFileErrors<Result>(path: string, act: () => Result): Result {
  try {
    return act()
  } catch (error) {
    throw explainFileError(path, error)
  }
}

import fs from 'stubborn-fs'

/** The wait is long enough for a virus scanner to let go, and no longer, as the caller is blocked meanwhile. */
const PATIENCE_MS = 2000

/** Windows renames nothing over a file that another program has open, so this keeps trying for a while. */
export const replaceFile = (replacement: string, target: string): void =>
  fs.retry.renameSync({ timeout: PATIENCE_MS })(replacement, target)

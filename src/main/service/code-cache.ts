import { enableCompileCache } from 'node:module'
import { join } from 'node:path'

/** Each thread calls this before it loads the bulk of its code, which later starts then need not compile. */
export const cacheCodeIn = (userData: string): void => void enableCompileCache(join(userData, 'Code Cache', 'main'))

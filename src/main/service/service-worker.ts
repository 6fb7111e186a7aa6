// The campaign lives in this thread, so that it opens while the window does and no job holds up the window's input.
import { enableCompileCache, flushCompileCache } from 'node:module'
import { join } from 'node:path'
import { workerData } from 'node:worker_threads'

const LOADED_BY_MS = 3000

const userData = workerData as string
enableCompileCache(join(userData, 'Code Cache', 'main'))
const { startService } = await import('./start-service')
startService(userData)
// The thread is cut off when Stowage quits, which would leave the cache unwritten.
setTimeout(flushCompileCache, LOADED_BY_MS)
// A fault in a timer must not end the thread, as every later call would go unanswered.
process.on('uncaughtException', (error) => console.error(error))

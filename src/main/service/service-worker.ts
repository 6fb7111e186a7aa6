// The campaign lives in this thread, so that it opens while the window does and no job holds up the window's input.
import { enableCompileCache } from 'node:module'
import { join } from 'node:path'
import { workerData } from 'node:worker_threads'

const userData = workerData as string
enableCompileCache(join(userData, 'Code Cache', 'main'))
const { startService } = await import('./start-service')
startService(userData)
// A fault in a timer must not end the thread, as every later call would go unanswered.
process.on('uncaughtException', (error) => console.error(error))

// The campaign lives in this thread, so that it opens while the window does and no job holds up the window's input.
import { workerData } from 'node:worker_threads'
import { cacheCodeIn } from './code-cache'

const userData = workerData as string
cacheCodeIn(userData)
void import('./start-service').then(({ startService }) => {
  startService(userData)
  // A fault in a timer must not end the thread, as every later call would go unanswered.
  process.on('uncaughtException', (error) => console.error(error))
})

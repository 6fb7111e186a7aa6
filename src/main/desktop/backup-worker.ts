import { parentPort, workerData } from 'node:worker_threads'
import { Archive } from '../backups/archive'
import { failureOf } from './failure'

try {
  new Archive(workerData as string).backUpMirror()
} catch (error) {
  parentPort?.postMessage(failureOf(error))
}

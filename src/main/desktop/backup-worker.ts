import { parentPort, workerData } from 'node:worker_threads'
import { backUp, withSource } from '../store/backups'
import { failureOf } from './failure'

const path = workerData as string
try {
  withSource(path, (source) => backUp(source, path, 'automatic'))
} catch (error) {
  parentPort?.postMessage(failureOf(error))
}

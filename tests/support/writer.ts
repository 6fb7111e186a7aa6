// A process that changes a campaign for ever, and acknowledges each change once it is saved.
import { Store } from '@main/store/store'
import { writeSync } from 'node:fs'
import { MIXES, runRandomOperation } from './random-operations'

const [path, seed] = process.argv.slice(2)
const context = { store: Store.open(path) }
let state = Number(seed)
const random = () => (state = (state * 48271) % 2147483647) % 10_000

for (;;) {
  runRandomOperation(context, MIXES.conserving, Array.from({ length: 8 }, random))
  const { history } = context.store
  writeSync(1, `${JSON.stringify([history.head, history.status().undo])}\n`)
}

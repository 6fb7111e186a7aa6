import { Refusal } from '@shared/refusal'
import { Command } from 'commander'
import { version } from '../../../package.json'
import { printable } from './report-text'

const commands = import.meta.glob<(program: Command) => void>('./commands/*.ts', { import: 'register', eager: true })

const program = new Command('stowage')
  .description('Gear, encumbrance and contraband odds for game masters')
  .version(version)
for (const register of Object.values(commands)) register(program)

// A reader that stops early, such as `head`, is no fault of ours.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error
})

program.parseAsync().catch((error: unknown) => {
  console.error(error instanceof Refusal ? `stowage: ${error.message.split('\n').map(printable).join('\n')}` : error)
  process.exitCode = 1
})

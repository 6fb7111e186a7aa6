import type { Command } from 'commander'
import { statSync } from 'node:fs'
import { resolve } from 'node:path'
import { withFileErrors } from '../../files/errors'
import { runApp } from '../electron'

export function register(program: Command): void {
  program
    .command('open', { isDefault: true })
    .description('open the app (the default)')
    .argument('[file]', 'a .stowage or a campaign JSON')
    .action((file?: string) => {
      if (file) withFileErrors(file, () => statSync(file))
      process.exitCode = runApp(file ? [resolve(file)] : [], { stdio: 'inherit' }).status ?? 1
    })
}

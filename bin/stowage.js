#!/usr/bin/env node
import { join } from 'node:path'
import { ensureBuild, ensureElectron, ensureNode, ensurePackages } from '../build/setup.js'
import { attempt, root, withDisplay } from '../build/shell.js'

const WINDOWLESS = ['report', 'export', 'import', 'plan', 'help', '--help', '-h', '--version', '-V']

const args = process.argv.slice(2)
const node = ensureNode()
ensurePackages()
ensureBuild(node)

let command = [node, join(root, 'out/main/cli.js'), ...args]
if (!WINDOWLESS.includes(args[0])) {
  process.env.STOWAGE_ELECTRON = ensureElectron(node)
  command = withDisplay(command)
}
process.exitCode = attempt(command, { cwd: process.cwd(), stdio: 'inherit' })

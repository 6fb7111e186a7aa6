#!/usr/bin/env node
import module from 'node:module'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { ensureApp, ensureNode } from '../build/setup.js'
import { attempt } from '../build/shell.js'

const node = ensureNode()
const cli = join(ensureApp(node), 'out/main/cli.js')

if (node === process.execPath) {
  module.enableCompileCache()
  await import(pathToFileURL(cli))
} else process.exitCode = attempt([node, cli, ...process.argv.slice(2)], { cwd: process.cwd(), stdio: 'inherit' })

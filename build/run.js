// The npm scripts: each sets up what it needs, then runs its tools with a Node that is new enough.
import { ensureElectron } from './electron.js'
import { ensureBuild, ensureNode, ensurePackages, tool } from './setup.js'
import { isRoot, run, runTogether, withDisplay } from './shell.js'

const [script, ...args] = process.argv.slice(2)
const node = ensureNode()
ensurePackages()

const show = (command) => run(command, { stdio: 'inherit' })
const showInWindow = (command) => {
  ensureElectron(node)
  show(withDisplay(command))
}

const playwright = tool(node, '@playwright/test', 'playwright')

const scripts = {
  // Not `build`, `prepare` or `prepack`: with any of those, `npm install -g` from a git URL leaves a dangling link.
  compile: () => ensureBuild(node),
  dev: () =>
    showInWindow([...tool(node, 'electron-vite'), 'dev', '--watch', ...(isRoot ? ['--noSandbox'] : []), ...args]),
  lint: () =>
    runTogether([
      [...tool(node, 'eslint'), '.'],
      [...tool(node, 'dependency-cruiser', 'depcruise'), 'src'],
      [...tool(node, 'prettier'), '--check', '--log-level', 'warn', '.'],
      tool(node, 'vue-tsc'),
    ]),
  unit() {
    ensureBuild(node)
    show([...tool(node, 'vitest'), 'run', ...args])
  },
  journeys() {
    ensureBuild(node)
    showInWindow([...playwright, 'test', ...args])
  },
  async test() {
    await scripts.lint()
    scripts.unit()
    scripts.journeys()
  },
  package() {
    ensureBuild(node)
    ensureElectron(node)
    show([node, 'build/package.js', ...args])
  },
  shipping() {
    ensureBuild(node)
    ensureElectron(node)
    show([node, 'build/package.js', '--dir'])
    showInWindow([...playwright, 'test', '--config', 'tests/shipping/playwright.config.ts', ...args])
  },
  bench() {
    ensureBuild(node)
    showInWindow([...tool(node, 'vitest'), 'run', '--config', 'tests/bench/vitest.config.ts', ...args])
  },
}

await scripts[script]()

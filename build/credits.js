// The credits that About shows, gathered from the packages that really end up in the app.
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { fileURLToPath } from 'node:url'

const MODULE = 'virtual:credits'
const FILE = 'credits.js'
const root = fileURLToPath(new URL('..', import.meta.url))
const read = (...path) => readFileSync(join(...path), 'utf8')
const installed = (name) => join(root, 'node_modules', name)

function creditOf(folder) {
  const { name, version, license } = JSON.parse(read(folder, 'package.json'))
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file))
  const kept = join(root, 'build/licences', `${basename(name)}.txt`)
  if (files.length === 0 && !existsSync(kept))
    throw new Error(`${name} has no licence file. Put its licence in ${kept}`)
  const text = files.length === 0 ? read(kept) : files.map((file) => read(folder, file)).join('\n\n')
  return { name, version, licence: license, text: text.trim() }
}

/** What unbundled packages need only to be compiled, or in a browser. */
export const NOT_SHIPPED = ['@iconify/types', 'node-addon-api', 'napi-macros', 'buffer', 'base64-js', 'ieee754']

const shippedWith = (folder) =>
  Object.keys(JSON.parse(read(folder, 'package.json')).dependencies ?? {})
    .filter((name) => !NOT_SHIPPED.includes(name))
    .flatMap((name) => [name, ...shippedWith(installed(name))])

function packageOf(moduleId) {
  const iconSet = /^[^/]*icons\/([\w-]+)\//.exec(moduleId)?.[1]
  if (iconSet) return installed(`@iconify-json/${iconSet}`)
  return /^[^\0]*\/node_modules\/(@[^/]+\/)?[^/]+/.exec(moduleId.replaceAll('\\', '/'))?.[0]
}

/** One plugin for all the builds. The renderer's comes last, and so knows of every package. */
export function credits() {
  const unbundled = ['electron', ...shippedWith(root)]
  const folders = new Set(unbundled.map(installed))
  let isWanted = false
  let isServing = false

  function source() {
    const libraries = [...folders].map(creditOf).sort((one, other) => one.name.localeCompare(other.name, 'en'))
    return `export default ${JSON.stringify({ licence: read(root, 'LICENSE').trim(), libraries })}`
  }

  return {
    name: 'credits',
    configureServer: () => void (isServing = true),
    resolveId(id) {
      if (id !== MODULE) return
      isWanted = true
      // A build knows its packages only at its end, so there the module is a file of its own.
      return isServing ? `\0${MODULE}` : { id: `/${FILE}`, external: 'absolute' }
    },
    load: (id) => (id === `\0${MODULE}` ? source() : undefined),
    generateBundle() {
      for (const folder of [...this.getModuleIds()].map(packageOf)) if (folder) folders.add(folder)
      if (isWanted && !isServing) this.emitFile({ type: 'asset', fileName: FILE, source: source() })
    },
  }
}

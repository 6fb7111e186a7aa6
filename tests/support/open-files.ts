// Windows refuses to delete, rename or replace a file that is open. This makes Linux do the same, for every unit test.
import fs from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
import { resolve, sep } from 'node:path'

const DESCRIPTORS = '/proc/self/fd'

function openFiles() {
  return fs.readdirSync(DESCRIPTORS).flatMap((descriptor) => {
    try {
      return fs.readlinkSync(`${DESCRIPTORS}/${descriptor}`)
    } catch {
      // The descriptor that listed the folder has gone by now.
      return []
    }
  })
}

function refuseIfOpen(syscall, paths) {
  const open = openFiles()
  for (const path of paths.map((one) => resolve(String(one))))
    if (open.some((file) => file === path || file.startsWith(path + sep)))
      throw Object.assign(new Error(`EBUSY: resource busy or locked, ${syscall} '${path}'`), {
        code: 'EBUSY',
        syscall,
        path,
      })
}

if (fs.existsSync(DESCRIPTORS)) {
  for (const [name, pathCount] of Object.entries({ rm: 1, unlink: 1, rename: 2 })) {
    const [now, later] = [fs[`${name}Sync`], fs.promises[name]]
    fs[`${name}Sync`] = (...args) => (refuseIfOpen(name, args.slice(0, pathCount)), now(...args))
    fs.promises[name] = async (...args) => (refuseIfOpen(name, args.slice(0, pathCount)), later(...args))
  }
  syncBuiltinESMExports()
}

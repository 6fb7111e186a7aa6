import { fileURLToPath } from 'node:url'

const folder = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url))

/** The `paths` of tsconfig.json, for the bundler and the test runner. */
export const alias = {
  '@shared': folder('src/shared'),
  '@main': folder('src/main'),
  '@renderer': folder('src/renderer'),
  '@db': folder('db'),
}

import { defineConfig } from 'vitest/config'
import { alias } from '../../build/aliases.js'

export default defineConfig({
  resolve: { alias },
  test: {
    include: ['tests/bench/*.bench.ts'],
    fileParallelism: false,
    testTimeout: 1_800_000,
    hookTimeout: 1_800_000,
    disableConsoleIntercept: true,
  },
})

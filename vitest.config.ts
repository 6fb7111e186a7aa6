import { defineConfig } from 'vitest/config'
import { alias } from './build/aliases.js'

export default defineConfig({
  resolve: { alias },
  test: {
    include: ['tests/**/*.test.ts'],
    testTimeout: 240_000,
    maxWorkers: 2,
    globalSetup: 'tests/support/home.ts',
    setupFiles: 'tests/support/open-files.ts',
  },
})

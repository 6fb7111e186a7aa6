import { defineConfig } from '@playwright/test'

export default defineConfig({
  testDir: 'tests/journeys',
  globalSetup: './tests/support/home.ts',
  timeout: 120_000,
  expect: { timeout: 15_000 },
  // Journeys share one display, and so one pointer and one keyboard focus.
  workers: 1,
  reporter: 'list',
})

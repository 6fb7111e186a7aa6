import { defineConfig } from '@playwright/test'
import journeys from '../../playwright.config'

export default defineConfig(journeys, {
  testDir: '..',
  testMatch: ['shipping/*.spec.ts', 'journeys/{main,about}.spec.ts'],
  globalSetup: './twin.ts',
  outputDir: '../../test-results',
})

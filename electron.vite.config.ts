import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'
import icons from 'unplugin-icons/vite'
import type { Plugin } from 'vite'
import { alias } from './build/aliases.js'
import { credits } from './build/credits.js'

/** Hot reload injects style elements and talks over a socket; the built app allows neither. */
const looserPolicyForDev: Plugin = {
  name: 'looser-policy-for-dev',
  apply: 'serve',
  transformIndexHtml: (html) =>
    html.replace("style-src 'self'", "connect-src 'self'; style-src 'self' 'unsafe-inline'"),
}

const gatherCredits = credits()

export default defineConfig({
  main: {
    resolve: { alias },
    plugins: [gatherCredits],
    build: {
      rolldownOptions: { input: { index: 'src/main/desktop/index.ts', cli: 'src/main/cli/index.ts' } },
    },
  },
  preload: {
    resolve: { alias },
    // A sandboxed preload is one CommonJS file.
    build: { rolldownOptions: { output: { format: 'cjs' } } },
  },
  renderer: {
    resolve: { alias },
    plugins: [
      vue({ features: { optionsAPI: false } }),
      icons({ compiler: 'vue3', scale: 1.1 }),
      looserPolicyForDev,
      gatherCredits,
    ],
    build: {
      minify: true,
      assetsInlineLimit: 0,
      rolldownOptions: {
        // What the first paint needs comes in one file, as each request costs a trip to the main process.
        output: {
          codeSplitting: { groups: [{ name: 'board', tags: ['$initial'] }] },
          // V8 then compiles it all as it loads, off the main thread, and caches the result.
          postBanner: ({ isEntry }) => (isEntry ? '//# allFunctionsCalledOnLoad' : ''),
        },
        checks: { bundlerTimings: false },
      },
    },
  },
})

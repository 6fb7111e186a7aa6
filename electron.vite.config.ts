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

/** V8 then compiles and caches all of the first paint's code at once. The hint counts only on a file's first line. */
const compileEntryOnLoad: Plugin = {
  name: 'compile-entry-on-load',
  generateBundle: {
    order: 'post',
    handler(_options, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type === 'chunk' && file.isEntry) file.code = `//# allFunctionsCalledOnLoad\n${file.code}`
      }
    },
  },
}

/** Node loads CommonJS in well under half the time of modules, and every thread and command begins by loading code. */
const asCommonJs: Plugin = {
  name: 'as-commonjs',
  outputOptions: (options) => ({ ...options, entryFileNames: '[name].js', chunkFileNames: 'chunks/[name]-[hash].js' }),
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'package.json', source: '{ "type": "commonjs" }\n' })
  },
}

const gatherCredits = credits()

export default defineConfig({
  main: {
    resolve: { alias },
    plugins: [asCommonJs, gatherCredits],
    build: {
      rolldownOptions: {
        input: { index: 'src/main/desktop/index.ts', cli: 'src/main/cli/index.ts' },
        output: { format: 'cjs' },
      },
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
      compileEntryOnLoad,
      gatherCredits,
    ],
    build: {
      minify: true,
      // PDF.js comes as one file of 1,400 kB, which only the Sheets screen loads.
      chunkSizeWarningLimit: 1500,
      assetsInlineLimit: 0,
      rolldownOptions: {
        // What the first paint needs comes in one file, as each request costs a trip to the main process.
        output: { codeSplitting: { groups: [{ name: 'board', tags: ['$initial'] }] } },
        checks: { bundlerTimings: false },
      },
    },
  },
})

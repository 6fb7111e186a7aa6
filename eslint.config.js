import js from '@eslint/js'
import vue from 'eslint-plugin-vue'
import globals from 'globals'
import ts from 'typescript-eslint'

const folder = (name) => [`@main/${name}/*`, `@main/${name}`, `**/${name}/*`]
const electron = { regex: '^electron$', message: 'Only src/main/desktop and the preload import electron.' }

/** Keeps the layers of docs/architecture.md apart. */
const forbid = (files, ...patterns) => ({
  files,
  rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
})
const layers = (...names) => ({ group: names.flatMap(folder), message: 'See the layers in docs/architecture.md.' })

export default ts.config(
  { ignores: ['out', 'dist', '.runtime', 'test-results'] },
  js.configs.recommended,
  ts.configs.strict,
  vue.configs['flat/recommended-error'],
  vue.configs['no-layout-rules'],
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser }, parserOptions: { parser: ts.parser } },
    rules: {
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
      'vue/require-default-prop': 'off',
      'max-lines': ['error', 400],
    },
  },
  { files: ['tests/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off', 'no-empty-pattern': 'off' } },
  forbid(['src/shared/**'], electron, { group: ['@main/*', '@renderer/*', '@db/*', 'node:*'] }),
  forbid(
    ['src/main/rules/**'],
    electron,
    { group: ['@db/*', 'node:*'] },
    layers('store', 'operations', 'formats', 'views', 'sheets', 'desktop', 'cli'),
  ),
  forbid(['src/main/store/**'], electron, layers('operations', 'formats', 'views', 'sheets', 'desktop', 'cli')),
  forbid(['src/main/{formats,views,sheets,content}/**'], electron, layers('operations', 'desktop', 'cli')),
  forbid(['src/main/operations/**'], electron, { group: ['@db/*'] }, layers('desktop', 'cli')),
  forbid(['src/main/cli/**'], electron, layers('desktop')),
  forbid(['src/renderer/**'], electron, {
    group: ['@main/*', '@db/*', '@shared/model', '@shared/model/*', 'node:*'],
    allowTypeImports: true,
    message: 'The renderer takes only types from the main process and the schemas.',
  }),
)

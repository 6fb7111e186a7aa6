import js from '@eslint/js'
import vue from 'eslint-plugin-vue'
import globals from 'globals'
import ts from 'typescript-eslint'

/** What each folder of src/main may import besides src/shared, as docs/architecture.md has it. */
const LAYERS = {
  rules: [],
  files: [],
  'old-formats': [],
  planner: ['rules'],
  secrecy: ['rules', 'store'],
  checks: ['rules'],
  store: ['rules', 'files', 'old-formats', 'secrecy', 'checks'],
  actions: ['rules', 'secrecy', 'store', 'matching'],
  backups: ['files', 'store'],
  icons: ['rules'],
  matching: ['rules'],
  catalogue: ['rules', 'store', 'icons', 'matching'],
  'catching-up': ['rules', 'checks', 'store', 'actions', 'icons', 'matching', 'catalogue', 'views'],
  content: ['rules', 'catalogue'],
  'campaign-json': ['rules', 'files', 'old-formats', 'checks', 'store', 'actions'],
  importing: [
    ...['rules', 'files', 'checks', 'store', 'actions', 'icons', 'matching', 'catalogue', 'catching-up'],
    ...['campaign-json', 'old-formats'],
  ],
  views: ['rules', 'checks', 'store', 'icons'],
  sheets: ['rules', 'store', 'icons', 'views', 'catching-up'],
  operations: [
    ...['rules', 'planner', 'secrecy', 'checks', 'store', 'actions', 'icons', 'catalogue', 'content'],
    ...['matching', 'catching-up', 'campaign-json', 'views', 'sheets'],
  ],
}
const EDGES = ['service', 'desktop', 'cli']
const FOLDERS = [...Object.keys(LAYERS), ...EDGES]
const PURE = ['rules', 'planner', 'secrecy', 'matching']

const message = 'See the folders in docs/architecture.md.'
const electron = { regex: '^electron$', message }
const forbid = (files, ...patterns) => ({
  files: [files],
  rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
})

/** One block for each depth, as `../files` from within a subfolder is not the folder of that name in src/main. */
const layer = (name, allowed) =>
  [1, 2, 3].map((depth) => {
    const others = FOLDERS.filter((other) => other !== name && !allowed.includes(other))
    return forbid(
      `src/main/${name}/${'*/'.repeat(depth - 1)}*`,
      {
        regex: `^(@main/|(\\.\\./){${depth}})(${others.join('|')})(/|$)`,
        message,
        allowTypeImports: name === 'checks',
      },
      { regex: '^@renderer/', message },
      ...(name === 'desktop' ? [] : [electron]),
      ...(name === 'store' ? [] : [{ regex: '^@db/', message }]),
      ...(PURE.includes(name) ? [{ regex: '^node:', message }] : []),
    )
  })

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
  forbid('src/shared/**', electron, { regex: '^(@main/|@renderer/|@db/|node:)', message }),
  Object.entries(LAYERS).flatMap(([name, allowed]) => layer(name, allowed)),
  EDGES.flatMap((name) => layer(name, name === 'desktop' ? ['files', 'sheets', 'service'] : Object.keys(LAYERS))),
  forbid(
    'src/renderer/**',
    electron,
    { regex: '^(@main/(?!contract$)|@db/|node:)', message },
    { regex: '^(@main/contract|@shared/model)', allowTypeImports: true, message },
  ),
)

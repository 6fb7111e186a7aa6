import { keyOf } from '@renderer/keys'
import { afterEach, expect, test, vi } from 'vitest'

test.each([
  ['AZERTY', '&', 'Digit1', '1'],
  ['AZERTY', 'm', 'Semicolon', 'M'],
  ['AZERTY', 'a', 'KeyQ', 'A'],
  ['Cyrillic', 'ь', 'KeyM', 'M'],
  ['Dvorak', 'w', 'Comma', 'W'],
])('on %s, %s at %s is the key %s', (_layout, key, code, meant) => {
  expect(keyOf({ key, code })).toBe(meant)
})

afterEach(() => vi.unstubAllGlobals())

test.each([
  ['Macintosh; Intel Mac OS X 10_15_7', 'metaKey', 'ctrlKey', '⌘A'],
  ['Windows NT 10.0; Win64; x64', 'ctrlKey', 'metaKey', 'Ctrl+A'],
])('on %s, commands take %s and not %s', async (system, command, other, spelt) => {
  vi.stubGlobal('navigator', { userAgent: `Mozilla/5.0 (${system})` })
  vi.resetModules()
  const { acceleratorOf, spellKeys } = await import('@renderer/keys')
  const pressWith = (modifier) => acceleratorOf({ key: 'ф', code: 'KeyA', [modifier]: true } as KeyboardEvent)
  expect([pressWith(command), pressWith(other), spellKeys('CmdOrCtrl+A')]).toEqual(['CmdOrCtrl+A', 'A', spelt])
})

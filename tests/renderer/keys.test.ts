import { keyOf } from '@renderer/shell/keys'
import { expect, test } from 'vitest'

test.each([
  ['AZERTY', '&', 'Digit1', '1'],
  ['AZERTY', 'm', 'Semicolon', 'M'],
  ['AZERTY', 'a', 'KeyQ', 'A'],
  ['Cyrillic', 'ь', 'KeyM', 'M'],
  ['Dvorak', 'w', 'Comma', 'W'],
])('on %s, %s at %s is the key %s', (_layout, key, code, meant) => {
  expect(keyOf({ key, code })).toBe(meant)
})

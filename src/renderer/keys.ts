const isMac = navigator.userAgent.includes('Macintosh')

/** Spells an accelerator as this computer's keyboard has it. */
export const spellKeys = (keys: string): string => keys.replace('CmdOrCtrl+', isMac ? '⌘' : 'Ctrl+')

/** Says whether Ctrl is held or, on a Mac, ⌘. A Mac keeps Ctrl+Arrow for itself. */
export const holdsCommand = (event: KeyboardEvent | MouseEvent): boolean => (isMac ? event.metaKey : event.ctrlKey)

/** Names the pressed key. Digits go by position, as AZERTY has symbols there, and so do letters that are not Latin. */
export function keyOf({ key, code }: Pick<KeyboardEvent, 'key' | 'code'>): string {
  // A Mac's delete key sends Backspace.
  if (key === 'Backspace') return 'DELETE'
  const [, digit, letter] = /^Digit(\d)$|^Key([A-Z])$/.exec(code) ?? []
  return digit ?? (letter && /^[^ -~]$/.test(key) ? letter : key.toUpperCase())
}

/** Spells a key press as an accelerator, with the key in capitals. */
export const acceleratorOf = (event: KeyboardEvent): string =>
  [holdsCommand(event) && 'CmdOrCtrl', event.altKey && 'Alt', event.shiftKey && 'Shift', keyOf(event)]
    .filter(Boolean)
    .join('+')

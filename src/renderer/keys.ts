const isMac = navigator.userAgent.includes('Macintosh')

/** An accelerator as this computer's keyboard spells it. */
export const spellKeys = (keys: string): string => keys.replace('CmdOrCtrl+', isMac ? '⌘' : 'Ctrl+')

/** Ctrl or, on a Mac, which keeps Ctrl+Arrow for itself, ⌘. */
export const holdsCommand = (event: KeyboardEvent | MouseEvent): boolean => (isMac ? event.metaKey : event.ctrlKey)

/** The digit row goes by position, as AZERTY puts symbols on it. So does a letter that is not a Latin one. */
export function keyOf({ key, code }: Pick<KeyboardEvent, 'key' | 'code'>): string {
  const [, digit, letter] = /^Digit(\d)$|^Key([A-Z])$/.exec(code) ?? []
  return digit ?? (letter && /^[^ -~]$/.test(key) ? letter : key.toUpperCase())
}

/** A key press spelt as an accelerator, with the key in capitals. */
export const acceleratorOf = (event: KeyboardEvent): string =>
  [holdsCommand(event) && 'CmdOrCtrl', event.altKey && 'Alt', event.shiftKey && 'Shift', keyOf(event)]
    .filter(Boolean)
    .join('+')

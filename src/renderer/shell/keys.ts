const isMac = navigator.userAgent.includes('Macintosh')

/** An accelerator as this computer's keyboard spells it. */
export const spellKeys = (keys: string): string => keys.replace('CmdOrCtrl+', isMac ? '⌘' : 'Ctrl+')

/** A key press spelt as an accelerator, with the key in capitals. */
export const acceleratorOf = (event: KeyboardEvent): string =>
  [
    (isMac ? event.metaKey : event.ctrlKey) && 'CmdOrCtrl',
    event.altKey && 'Alt',
    event.shiftKey && 'Shift',
    event.key.toUpperCase(),
  ]
    .filter(Boolean)
    .join('+')

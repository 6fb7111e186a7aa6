/** The text of a paste, unless it goes into a field or is blank. */
export function pastedText({ clipboardData, target }: ClipboardEvent): string | undefined {
  const text = clipboardData?.getData('text/plain') ?? ''
  return text.trim() && !(target as Element).matches('input:not([type=checkbox]), textarea') ? text : undefined
}

/** A spreadsheet puts a tab between cells. A message has tabs only to indent its lines or after its bullets. */
export const isRows = (text: string): boolean => /\p{L}[^\t\n]*\t/u.test(text)

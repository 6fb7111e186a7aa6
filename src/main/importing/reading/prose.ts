// Turns other tools' descriptions into plain text.
import { decodeHTMLStrict } from 'entities/decode'
import { counted } from '@shared/words'

const DICE = ['setback', 'boost', 'difficulty', 'challenge', 'ability', 'proficiency', 'force']
const SYMBOLS = ['success', 'failure', 'advantage', 'threat', 'triumph', 'despair']

/** A die or symbol is written by its name, or by the first two letters of it. */
const TOKENS = new Map([
  ...[...DICE, ...SYMBOLS].flatMap((name) => [[name, name] as const, [name.slice(0, 2), name] as const]),
  ['fp', 'Force point'],
])
const TOKEN_RUN = /(\[([a-z]{2,11})\]|:([a-z]{5,11}):)(?: ?\1)*/gi

function inWords(run: string, token: string, bracketed?: string, coloned?: string): string {
  const name = TOKENS.get((bracketed ?? coloned ?? '').toLowerCase())
  const count = run.replaceAll(' ', '').length / token.length
  if (!name) return run
  return DICE.includes(name) ? counted(count, `${name} die`, `${name} dice`) : `${count} ${name}`
}

const withoutMarkup = (marked: string) =>
  decodeHTMLStrict(
    marked
      .replace(/\[(?:P|BR)\]|<\/?(?:p|br|li|div|h\d)\b[^<>]*>/gi, '\n')
      .replace(/\[(?:[BIU]|H\d)\]|<\/?[a-z][^<>]*>/gi, '')
      .replace(/@\w{1,20}\[[^[\]]*\]\{([^{}]*)\}/g, '$1')
      .replace(/(\[[A-Z]{2,11}\])(?=\[[A-Z]{2,11}\])/g, '$1 ')
      .replace(TOKEN_RUN, inWords),
  )

/** Prose without the HTML of Foundry or the bracket markup of OggDude, whose heading only repeats the name. */
export function proseFrom(marked: string): string | undefined {
  let text = marked.replace(/\[H[34]\][^[]*\[h[34]\]|<h[34]>[^<]*<\/h[34]>/, '').trim()
  if (!/[[<:&\n\u00a0]/.test(text)) return text || undefined
  if (/[[<:&]/.test(text)) text = withoutMarkup(text)
  const lines = text.replaceAll('\u00a0', ' ').split('\n')
  // An editor may have wrapped a sentence.
  return paragraphs(lines.map((line) => line.trim()))?.replace(/\n(?<=[a-z,]\n)(?=[a-z])/g, ' ')
}

export const paragraphs = (texts: readonly (string | undefined)[]): string | undefined =>
  texts.filter(Boolean).join('\n') || undefined

/** Splits Foundry's HTML into open text and secret blocks. A secret block that is never closed runs to the end. */
export function splitSecrets(html: string): { open?: string; secret?: string } {
  const parts = { open: '', secret: '' }
  let depth = 0
  for (const piece of html.split(/(<\/?section\b[^<>]*>)/i)) {
    if (/^<\/section/i.test(piece)) depth = Math.max(0, depth - 1)
    else if (/^<section/i.test(piece) && (depth > 0 || /\bsecret\b(?![^"']*\brevealed\b)/i.test(piece))) depth++
    parts[depth > 0 ? 'secret' : 'open'] += /^<\/?section/i.test(piece) ? '\n' : piece
  }
  return { open: proseFrom(parts.open), secret: proseFrom(parts.secret) }
}

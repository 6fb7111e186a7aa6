/** Splits the quantity from the words in "3 stim", "3x stim" or "stim ×3". */
export function countedWords(text: string): { words: string; quantity: number } {
  const [, before, words = '', after] = /^(?:(\d+)\s*[x×]?\s+)?(.*?)(?:\s+[x×]\s*(\d+))?$/is.exec(text.trim()) ?? []
  return { words, quantity: Number(before ?? after ?? 1) }
}

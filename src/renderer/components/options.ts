import { folded } from '@shared/words'

/** Makes options for `SelectField` from things with an id and a name. `none` labels a first option of `undefined`. */
export const optionsOf = (
  things: readonly { id: string; name: string }[],
  none?: string,
): [string | undefined, string][] => [
  ...(none === undefined ? [] : [[undefined, none] satisfies [undefined, string]]),
  ...things.map(({ id, name }): [string, string] => [id, name]),
]

/** Returns the things whose names contain `text`, whatever the letter case or accents. */
export function named<Thing extends { name: string }>(things: readonly Thing[], text: string): Thing[] {
  const wanted = folded(text.trim())
  return things.filter(({ name }) => folded(name).includes(wanted))
}

/** Options for `SelectField` from things with an id and a name. `none` words a first option of `undefined`. */
export const optionsOf = (
  things: readonly { id: string; name: string }[],
  none?: string,
): [string | undefined, string][] => [
  ...(none === undefined ? [] : [[undefined, none] satisfies [undefined, string]]),
  ...things.map(({ id, name }): [string, string] => [id, name]),
]

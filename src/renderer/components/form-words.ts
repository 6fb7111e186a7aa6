import type { Failure } from '@shared/bridge'

export const inputsIn = (form: HTMLElement | null) => [
  ...(form?.querySelectorAll<HTMLInputElement>('input, select, textarea') ?? []),
]

export const labelOf = (input: HTMLInputElement): string =>
  input.labels?.[0]?.textContent.trim() ?? input.ariaLabel ?? input.name

/** Rewords a refusal with the label of the field at fault, in place of a path such as `item.bulk`. */
export function inFormWords(
  form: HTMLElement | null,
  { message, faults: [{ path, cause } = { path: '', cause: '' }] = [] }: Failure,
) {
  const named = inputsIn(form).filter(({ name }) => name !== '' && `.${path}`.endsWith(`.${name}`))
  const [input] = named.sort((one, other) => other.name.length - one.name.length)
  return { input, message: input ? `${labelOf(input)} ${cause}` : message }
}

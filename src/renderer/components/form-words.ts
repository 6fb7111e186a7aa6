import type { Failure } from '@shared/bridge'

export const inputsIn = (form: HTMLElement | null) => [
  ...(form?.querySelectorAll<HTMLInputElement>('input, select, textarea') ?? []),
]

export const labelOf = (input: HTMLInputElement): string =>
  input.labels?.[0]?.textContent.trim() ?? input.ariaLabel ?? input.name

/** A refusal names a field by its path, such as `item.bulk`; the GM knows it by its label. */
export function inFormWords(
  form: HTMLElement | null,
  { message, faults: [{ path, cause } = { path: '', cause: '' }] = [] }: Failure,
) {
  const named = inputsIn(form).filter(({ name }) => name !== '' && `.${path}`.endsWith(`.${name}`))
  const [input] = named.sort((one, other) => other.name.length - one.name.length)
  return { input, message: input ? `${labelOf(input)} ${cause}` : message }
}

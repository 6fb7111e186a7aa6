import { call, Refused, type Input, type OperationName, type Output } from './api'
import { useNotice } from './stores/notice'

/** `call` for a gesture outside a dialog: a refusal is shown to the GM, with the offer to force it, and gives `undefined`. */
export async function act<Name extends OperationName>(
  name: Name,
  input: Input<Name>,
  force = false,
  /** Run once it has gone through, at the first try or forced. */
  then?: () => void,
): Promise<Output<Name> | undefined> {
  const notice = useNotice()
  notice.dismiss()
  try {
    const value = await call(name, input, { force })
    then?.()
    return value
  } catch (error) {
    if (!(error instanceof Refused)) throw error
    notice.refuse(
      error.message,
      error.failure.forceable ? () => act(name, input, true, then) : undefined,
      name === 'mergeStacks' ? 'Merge anyway' : undefined,
    )
    return undefined
  }
}

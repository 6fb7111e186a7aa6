import { call, Refused, type Input, type OperationName, type Output } from './api'
import { useNotice } from './stores/notice'

/** `call` for a gesture outside a dialog: a refusal is shown to the GM, with the offer to force it, and gives `undefined`. */
export async function act<Name extends OperationName>(
  name: Name,
  input: Input<Name>,
  force = false,
): Promise<Output<Name> | undefined> {
  const notice = useNotice()
  notice.dismiss()
  try {
    return await call(name, input, { force })
  } catch (error) {
    if (!(error instanceof Refused)) throw error
    notice.refuse(
      error.message,
      error.failure.forceable ? () => act(name, input, true) : undefined,
      name === 'mergeStacks' ? 'Merge anyway' : undefined,
    )
    return undefined
  }
}

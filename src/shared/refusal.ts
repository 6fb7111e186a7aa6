/** A request that cannot be met, in words for the GM. Any other error is a bug. */
export class Refusal extends Error {
  /** The GM may repeat the request with force, as for an overfull hold. */
  readonly forceable: boolean

  constructor(message: string, options: { forceable?: boolean; cause?: unknown } = {}) {
    super(message, { cause: options.cause })
    this.forceable = options.forceable ?? false
  }
}

/** What is wrong with one field of an input. */
export interface Fault {
  path: string
  cause: string
}

/** A request that cannot be met, in words for the GM. Any other error is a bug. */
export class Refusal extends Error {
  /** The GM may repeat the request with force, as for an overfull hold. */
  readonly forceable: boolean
  readonly faults?: Fault[]

  constructor(message: string, options: { forceable?: boolean; faults?: Fault[]; cause?: unknown } = {}) {
    super(message, { cause: options.cause })
    this.forceable = options.forceable ?? false
    this.faults = options.faults
  }
}

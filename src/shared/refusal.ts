/** What is wrong with one field of an input. */
export interface Fault {
  path: string
  cause: string
}

/** A request that cannot be met, in words for the GM. Any other error is a bug. */
export class Refusal extends Error {
  /** The GM may repeat the request with force, as when a hold would be overfull. */
  readonly forceable: boolean
  /** The words for going on, where "Force it" would not say what happens. */
  readonly offer?: string
  readonly faults?: Fault[]

  constructor(message: string, options: Partial<Pick<Refusal, 'forceable' | 'offer' | 'faults' | 'cause'>> = {}) {
    super(message, { cause: options.cause })
    this.forceable = options.forceable ?? options.offer !== undefined
    this.offer = options.offer
    this.faults = options.faults
  }
}

/** The guard against stale answers: of the requests that are run through it, only the newest has its answer used. */
export function latestOnly() {
  let controller: AbortController | undefined
  let newest = Promise.resolve()

  /** Resolves once no request is under way, however many follow the present one. */
  async function idle(): Promise<void> {
    const awaited = newest
    await awaited
    if (awaited !== newest) await idle()
  }

  const cancel = () => controller?.abort()

  /** Cancels the request before it. `signal` is aborted when this request is overtaken or cancelled in its turn. */
  function run<Answer>(ask: (signal: AbortSignal) => Answer | Promise<Answer>, use: (answer: Answer) => void) {
    cancel()
    const { signal } = (controller = new AbortController())
    newest = (async () => ask(signal))().then(
      (answer) => void (signal.aborted || use(answer)),
      (error: unknown) => {
        if (!signal.aborted) throw error
      },
    )
    return idle()
  }

  return { run, cancel, idle }
}

export const FRAME = 1000 / 60

export const percentile = (samples, share) =>
  samples.toSorted((a, b) => a - b)[Math.min(samples.length - 1, Math.floor(share * samples.length))]

export const median = (samples) => percentile(samples, 0.5)

/** The median of several runs, in milliseconds. */
export async function timed(runs, action) {
  const samples = []
  for (let run = 0; run < runs; run++) {
    const start = performance.now()
    await action(run)
    samples.push(performance.now() - start)
  }
  return median(samples)
}

/** The medians of nine rounds of measurements that take turns, so that drift touches all alike. */
export async function inTurns(...measurements) {
  const samples = measurements.map(() => [])
  for (let round = 0; round < 9; round++) {
    for (const [index, measure] of measurements.entries()) samples[index].push(await measure())
  }
  return samples.map(median)
}

export const ms = (value) => `${Number(value.toPrecision(3))} ms`

/** Prints a figure beside the most that its target allows. A miss is printed, and fails nothing. */
export function show(what, figure, target, unit, detail = '') {
  const verdict = figure <= target ? 'met   ' : 'MISSED'
  console.log(
    `${verdict} ${what}: ${Number(figure.toPrecision(3))}${unit} (target ${target}${unit})${detail && `; ${detail}`}`,
  )
}

/**
 * The median time of each request over the real channel, as the page sees it. They take turns, so that drift
 * touches all alike. An entry is `{ name, input }`, or a list of those to cycle through.
 */
export async function callTimes(page, requests, rounds = 300) {
  const samples = await page.evaluate(
    async ({ requests, rounds }) => {
      const samples = requests.map(() => [])
      // The page's clock is coarse, so calls are timed in tens.
      for (let round = 0; round < rounds; round += 10) {
        for (const [index, entry] of requests.entries()) {
          const cycle = [entry].flat()
          const start = performance.now()
          for (let turn = round; turn < round + 10; turn++) {
            const reply = JSON.parse(
              await window.stowage.call(JSON.stringify({ ticket: 0, input: null, ...cycle[turn % cycle.length] })),
            )
            if (reply.failure) throw new Error(reply.failure.message)
          }
          samples[index].push((performance.now() - start) / 10)
        }
      }
      return samples
    },
    { requests, rounds },
  )
  return samples.map(median)
}

/** Whether a name matches the pattern in an environment variable, which narrows a benchmark while one thing is mended. */
export const isChosen = (variable, name) => new RegExp(process.env[variable] ?? '').test(name)

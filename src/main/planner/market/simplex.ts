// The linear program behind the prices. It has a few dozen rows, and is solved hundreds of times for one plan.

/** One load that a bearer could take. */
export interface Column {
  bearer: number
  weight: number
  /** The goods in it, and how many of each. */
  goods: readonly number[]
  counts: readonly number[]
}

interface Variable<Load> {
  cost: number
  rows: number[]
  entries: number[]
  load?: Load
}

/** Weights closer than this are the same. */
export const SLACK = 1e-8

/** What a load counts as weighing on a bearer who is held to a level. */
export const levelled = (weight: number, level: number | undefined): number =>
  level === undefined ? weight : weight <= level + 2 * SLACK ? level : Infinity

const TOLERANCE = 1e-9
const LEAST_GAIN = 1e-6
const STEPS_PER_LOAD = 7
const MOST_PIVOTS_PER_ROW = 20

/**
 * The cheapest blend of loads, one whole load for each bearer, that covers the demand for every good; what is left
 * uncovered costs `penalty` a unit. It is the revised simplex method, and loads may be added between solutions.
 */
export class Covering<Load extends Column> {
  /** What one more unit of each good would cost to carry, then the worth of each bearer. */
  readonly prices: Float64Array
  private steps = 0
  private readonly variables: Variable<Load>[] = []
  private readonly basis: Variable<Load>[]
  private readonly values: Float64Array
  private readonly inverse: Float64Array[]

  /** `unladen` has each bearer's weight with nothing on it. */
  constructor(
    private readonly demand: readonly number[],
    unladen: readonly number[],
    private readonly levels: readonly (number | undefined)[],
    penalty: number,
  ) {
    const costs = [...demand.map(() => penalty), ...unladen]
    this.basis = costs.map((cost, row) => ({ cost, rows: [row], entries: [1] }))
    this.variables.push(...this.basis, ...demand.map((_, row) => ({ cost: 0, rows: [row], entries: [-1] })))
    // Each demand is a little short, by a different amount, so that no pivot stalls.
    this.values = Float64Array.from(
      costs,
      (_, row) => (demand[row] ?? 1) * (row < demand.length ? 1 - 1e-6 * (1 + Math.sin(row) ** 2) : 1),
    )
    this.inverse = costs.map((_, row) => Float64Array.from(costs, (_, column) => Number(row === column)))
    this.prices = Float64Array.from(costs)
  }

  /** What a load would add to the total at the present prices. Units beyond the demand count for nothing. */
  reducedCost({ bearer, weight, goods, counts }: Column): number {
    const { prices, demand } = this
    let cost = levelled(weight, this.levels[bearer]) - (prices[demand.length + bearer] as number)
    for (let at = 0; at < goods.length; at++) {
      const good = goods[at] as number
      cost -= (prices[good] as number) * Math.min(counts[at] as number, demand[good] as number)
    }
    return cost
  }

  /** Those of these loads that would lower the total, the most gainful first. */
  gainful(loads: readonly Load[]): Load[] {
    const found: { load: Load; cost: number }[] = []
    for (const load of loads) {
      const cost = this.reducedCost(load)
      if (cost < -LEAST_GAIN) found.push({ load, cost })
    }
    this.steps += loads.length * STEPS_PER_LOAD
    return found.sort((one, other) => one.cost - other.cost).map(({ load }) => load)
  }

  /** Roughly the arithmetic done since it was last asked. */
  takeSteps(): number {
    const { steps } = this
    this.steps = 0
    return steps
  }

  add(load: Load): void {
    const variable = {
      cost: levelled(load.weight, this.levels[load.bearer]),
      rows: [this.demand.length + load.bearer],
      entries: [1],
      load,
    }
    load.goods.forEach((good, at) => {
      const count = Math.min(load.counts[at] ?? 0, this.demand[good] ?? 0)
      if (count === 0) return
      variable.rows.push(good)
      variable.entries.push(count)
    })
    this.variables.push(variable)
  }

  private steepest(): { variable: Variable<Load>; cost: number } | undefined {
    let best: Variable<Load> | undefined
    let least = -TOLERANCE
    for (const variable of this.variables) {
      const { rows, entries } = variable
      let { cost } = variable
      for (let at = 0; at < rows.length; at++)
        cost -= (this.prices[rows[at] as number] as number) * (entries[at] as number)
      if (cost < least) [best, least] = [variable, cost]
    }
    this.steps += this.variables.length * STEPS_PER_LOAD
    return best && { variable: best, cost: least }
  }

  private pivot(variable: Variable<Load>, reducedCost: number): boolean {
    const { inverse, values, prices } = this
    const direction = inverse.map((row) =>
      variable.rows.reduce((sum, at, entry) => sum + (row[at] as number) * (variable.entries[entry] as number), 0),
    )
    let [leaving, step] = [-1, Infinity]
    direction.forEach((rate, row) => {
      if (rate > 1e-7 && (values[row] as number) / rate < step) [leaving, step] = [row, (values[row] as number) / rate]
    })
    const pivotRow = inverse[leaving]
    if (!pivotRow) return false
    const scale = direction[leaving] as number
    for (let at = 0; at < pivotRow.length; at++) {
      pivotRow[at] = (pivotRow[at] as number) / scale
      prices[at] = (prices[at] as number) + reducedCost * (pivotRow[at] as number)
    }
    inverse.forEach((row, index) => {
      const rate = direction[index] as number
      if (index === leaving || rate === 0) return
      for (let at = 0; at < row.length; at++) row[at] = (row[at] as number) - rate * (pivotRow[at] as number)
      values[index] = Math.max(0, (values[index] as number) - rate * step)
    })
    values[leaving] = step
    this.basis[leaving] = variable
    this.steps += inverse.length ** 2
    return true
  }

  /** Returns the total of the best blend. */
  solve(): number {
    for (let pivots = MOST_PIVOTS_PER_ROW * this.basis.length; pivots > 0; pivots--) {
      const entering = this.steepest()
      if (!entering || !this.pivot(entering.variable, entering.cost)) break
    }
    return this.basis.reduce((total, { cost }, row) => total + cost * (this.values[row] as number), 0)
  }

  /** The loads in the blend, each with its share of its bearer. */
  blend(): { load: Load; share: number }[] {
    return this.basis.flatMap(({ load }, row) => {
      const share = this.values[row] as number
      return load && share > 1e-4 ? { load, share } : []
    })
  }
}

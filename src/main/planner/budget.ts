export interface SearchOptions {
  /** This multiplies the usual amount of work. */
  effort?: number
  /** The search reports how much of its budget it has spent, from 0 to 1. */
  progress?: (done: number) => void
}

interface Meter extends Pick<SearchOptions, 'progress'> {
  spent: number
  readonly total: number
  nextReport: number
}

const WORK_PER_REPORT = 20_000

/**
 * Each request has one budget, and every search that it runs spends from it. Work is counted and not timed, so the same
 * campaign always gives the same answer. Two or three million units take a second.
 */
export class Budget {
  private readonly start: number

  private constructor(
    private readonly meter: Meter,
    private readonly size: number,
  ) {
    this.start = meter.spent
  }

  static of(work: number, { effort = 1, progress }: SearchOptions = {}): Budget {
    const total = work * effort
    return new Budget({ spent: 0, total, nextReport: WORK_PER_REPORT, progress }, total)
  }

  /** Sets aside a share of what is left. The part spends from this budget, so what it leaves unspent is not lost. */
  part(share: number): Budget {
    return new Budget(this.meter, this.left * share)
  }

  spend(work: number): void {
    const { meter } = this
    meter.spent += work
    if (meter.spent < meter.nextReport) return
    meter.nextReport = meter.spent + WORK_PER_REPORT
    meter.progress?.(Math.min(1, meter.spent / meter.total))
  }

  get left(): number {
    return Math.max(0, this.start + this.size - this.meter.spent)
  }

  get isSpent(): boolean {
    return this.left === 0
  }

  /** This runs from 0 to 1 as the budget is spent. */
  get shareSpent(): number {
    return 1 - this.left / this.size
  }
}

import type { Control } from './controls'

/** How much less a control is worth for each gesture that it takes to reach. */
const DISCOUNT = 0.8
const MOST_STEPS_AHEAD = 4

/** Says which controls count as the same one. Figures and a button's later words are mostly the campaign's own. */
function keyOf({ kind, role, name, opens }: Control): string {
  if (['tile', 'context', 'option', 'row', 'checkbox'].includes(role)) return kind
  const words = name.replace(/[\d.,%]+/g, '').split(' ')
  return `${kind} ${(role === 'menuitem' || opens ? words : words.slice(0, 2)).join(' ')}`
}

/** Remembers what has been tried and what each control brought into view, to lead the way to what is still untried. */
export class Curiosity {
  private readonly tries = new Map<string, number>()
  private readonly revealed = new Map<string, Control[]>()

  note(tried: Control, before: Control[], after: Control[]): void {
    for (const key of new Set([keyOf(tried), tried.kind])) this.tries.set(key, (this.tries.get(key) ?? 0) + 1)
    const known = new Set(before.map(keyOf))
    const fresh = new Map(after.map((control) => [keyOf(control), control]))
    this.revealed.set(
      keyOf(tried),
      [...fresh].flatMap(([key, control]) => (known.has(key) ? [] : control)),
    )
  }

  private novelty(control: Control): number {
    const tries = this.tries.get(keyOf(control))
    if (tries) return 0.5 / tries
    if (control.opens) return control.role === 'command' ? 13 : 10
    return this.tries.has(control.kind) && control.role !== 'menuitem' ? 2 : 5
  }

  /** Returns, for each control, its own novelty or the novelty of what it leads to, whichever is more. */
  worthOf(controls: Control[]): number[] {
    const known = new Map<string, number>()
    const worth = (control: Control, steps: number): number => {
      const key = keyOf(control)
      if (!known.has(`${steps} ${key}`)) {
        const beyond = steps > 0 ? (this.revealed.get(key) ?? []).map((next) => DISCOUNT * worth(next, steps - 1)) : []
        known.set(`${steps} ${key}`, Math.max(this.novelty(control), ...beyond))
      }
      return known.get(`${steps} ${key}`)!
    }
    return controls.map((control) => worth(control, MOST_STEPS_AHEAD))
  }
}

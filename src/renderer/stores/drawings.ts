import { shallowReactive } from 'vue'
import { call } from '../api'

/** Looks drawings up by name. The drawings that one paint lacks are fetched together. */
function fetchedOnDemand(operation: 'icons' | 'pictures') {
  const known = shallowReactive(new Map<string, string>())
  const asked = new Set<string>()
  let due: string[] = []

  function learn(drawings: Record<string, string>) {
    for (const [name, drawing] of Object.entries(drawings)) known.set(name, drawing)
  }

  function fetchDue() {
    const names = due
    due = []
    call(operation, names)
      .then(learn, () => {})
      .finally(() => names.forEach((name) => asked.delete(name)))
  }

  function of(name: string): string | undefined {
    if (!known.has(name) && !asked.has(name) && name) {
      asked.add(name)
      if (due.push(name) === 1) queueMicrotask(fetchDue)
    }
    return known.get(name)
  }

  return { of, learn, forget: () => known.clear() }
}

export const icons = fetchedOnDemand('icons')
export const pictures = fetchedOnDemand('pictures')

import type { Effect } from '@shared/model'
import { amountOf, at, isOn, listAt, textAt } from '../../reading/json'
import { notCounted } from '../../reading/rules-text'
import { nameOf, typeOf } from './document'
import type { Notice } from '../../reading/notices'

const ADD = 2

/** What one Active Effect does to one figure. */
export interface Change {
  target: Effect['target']
  amount: number
  /** The name of its Active Effect. */
  source: string
  isDisabled: boolean
}

/** The figure at each of an actor's paths, in lower case and without `system.`. */
export type Paths = ReadonlyMap<string, Effect['target']>

/** The additions of an Active Effect. Any other sort of change to a figure is pointed out. */
export function changesIn(effect: unknown, paths: Paths, notices: Notice[]): Change[] {
  const source = nameOf(effect) || textAt(effect, 'label')
  const isDisabled = isOn(at(effect, 'disabled'))
  return [...listAt(effect, 'changes'), ...listAt(effect, 'system', 'changes')].flatMap((change) => {
    const path = textAt(change, 'key').replace(/^(system|data)\./, '')
    const target = paths.get(path.toLowerCase())
    const amount = Math.round(amountOf(at(change, 'value')))
    const isAddition = amountOf(at(change, 'mode')) === ADD || typeOf(change) === 'add'
    const isIdle = /^0?$/.test(textAt(change, 'value')) && isAddition
    if (target && isAddition && amount) return { target, amount, source, isDisabled }
    if (target && !isDisabled && !isIdle) notices.push(notCounted(`${source}: ${path}, ${textAt(change, 'value')}`))
    return []
  })
}

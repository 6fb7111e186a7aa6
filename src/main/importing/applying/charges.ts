// Brings shots and ammunition up to date, which a sheet counts and does not describe.
import type { Item } from '@shared/model'
import { isSame } from '@shared/model/compact'
import { reloadsFrom } from '../../catching-up/reloads'
import { takeChargesLeft } from '../reading/values'
import type { PastBoards } from './past-boards'
import { changeOf, checksumsOf } from './reconcile'
import type { Sheet, SheetLine } from './sheet'

const GUESSED_FROM_COUNT = ['bulk', 'metalRounds', 'chemical'] as const

/** The fields of a stack that a row's other figures must not replace. */
export function fieldsKeptApart({ parsed, fields, previous }: SheetLine, stack: Item): string[] {
  if (stack.charges && parsed.hints.charges) return ['charges', 'metalRounds']
  // Whether ammunition is loose rounds is guessed from its first count, and does not change as it runs low.
  const isGuessed = previous && !fields.entry && stack.tags.includes('ammunition')
  return isGuessed ? GUESSED_FROM_COUNT.filter((key) => parsed.fields[key] === undefined) : []
}

/** Takes a count of charges that has changed on the sheet, unless it is one from before a reload at the table. */
export function updateCharges({ spent = [] }: Sheet, line: SheetLine, stack: Item, past: PastBoards): string[] {
  const { parsed, fields, previous } = line
  const [before, counted] = [stack.charges, parsed.hints.charges]
  const hasChanged = checksumsOf({ charges: fields.charges }).charges !== previous?.stated?.charges
  if (!before || !counted) return []
  // A gun that was fired at the table and reloaded since has its old count on the sheet, but less ammunition.
  const isRefilled = counted.left > before.left && reloadsFrom(stack, spent)
  if (!isRefilled && (!hasChanged || past.hadCharges(stack.id, counted.left))) return []
  takeChargesLeft(stack, counted)
  return isSame(before, stack.charges) ? [] : [changeOf('charges', before, stack.charges)]
}

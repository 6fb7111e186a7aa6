// Brings the figures and attachments of a sheet's things up to date.
import { isBuiltIn, LIMITS } from '@shared/limits'
import { itemFieldsSchema, type Item } from '@shared/model'
import { copyItem } from '@shared/model/compact'
import { firstFew } from '@shared/words'
import { shownName } from '../../catching-up/holdings'
import { encumbranceEach } from '../../rules/effects'
import { isCharacter } from '../../rules/tree'
import { fieldsKeptApart, updateCharges } from './charges'
import type { ImportContext } from './context'
import { updateAttachments } from './fitting-out'
import type { Holders } from './holders'
import type { PastBoards } from './past-boards'
import { overwrite, reconcile, reveals } from './reconcile'
import type { Sheet, SheetLine } from './sheet'

const MOST_NAMED = 4

/** Where a thing is, how it is worn and how many are left are the packing, which an export does not undo. */
const EXPORTED = Object.keys(itemFieldsSchema.shape).filter(
  (key) => !['quantity', 'state', 'owner', 'container', 'seizedAs'].includes(key),
)

/** Drops or picks up a stack as its source has since the last import, unless the GM has put it somewhere. */
function follow(
  { work }: ImportContext,
  holders: Holders,
  { parsed, previous }: SheetLine,
  stack: Item,
  isApplied: boolean,
): string[] {
  const { holder, isLeft = false, place } = parsed
  const wasLeft = previous ? (previous.isLeft ?? false) : isLeft
  if (isLeft === wasLeft || work.locate(stack.id).parent !== (wasLeft ? holders.stashOf(holder) : holders.find(holder)))
    return []
  const target = isApplied && (isLeft ? holders.stashOf(holder, place) : holders.find(holder))
  if (target) work.move(stack.id, target.id)
  return [isLeft ? 'is left behind' : 'is picked up']
}

function fromExport({ work }: ImportContext, { parsed, fields }: SheetLine, stack: Item, isApplied: boolean): string[] {
  if (isApplied && reveals(parsed)) work.revealed.add(stack.id)
  if (!stack.container || !fields.container) return overwrite(stack, fields, EXPORTED, parsed)
  const { improvised, lapsed, hiddenBy } = stack.container
  const container = { ...fields.container, improvised, lapsed, hiddenBy }
  return overwrite(stack, { ...fields, container }, [...EXPORTED, 'container'], parsed)
}

/** The row's name alone led to an entry, where the stack is a copy of another of the campaign's. */
const isOtherModel = ({ parsed, fields }: SheetLine, { entry }: Item) =>
  !parsed.entry && entry !== undefined && !isBuiltIn(entry) && entry !== fields.entry

/** Gear that the GM has described takes what a sheet states of it, and nothing that was only guessed from its name. */
function withoutGuesses(line: SheetLine, stack: Item, incoming: object): object {
  const { parsed, fields, isGuess } = line
  const isOwnEntry = fields.entry !== undefined && !isBuiltIn(fields.entry) && !isGuess && !isOtherModel(line, stack)
  const isStated = (key: string) =>
    !fields.estimated.includes(key) && (isOwnEntry || parsed.fields[key as keyof typeof parsed.fields] !== undefined)
  return Object.fromEntries(Object.entries(incoming).filter(([key]) => isStated(key)))
}

function fromSheet(
  { work }: ImportContext,
  holders: Holders,
  sheet: Sheet,
  past: PastBoards,
  line: SheetLine,
  stack: Item,
): string[] {
  const { parsed, fields, isBare, previous } = line
  // The sheet describes the false face, and must not be written over what the thing really is.
  if (isBare || stack.face) return []
  const { holder, around } = work.locate(stack.id)
  const isUnmoved = holder === holders.find(parsed.holder) && around.length === 0 && isCharacter(holder)
  // That armour is worn is only a guess where the sheet does not say, and the GM may have packed it.
  const isSaid = parsed.equipped === true || parsed.fields.state !== undefined
  const isSheets = isSaid ? previous || stack.state === 'carried' : previous && parsed.equipped !== undefined
  const state = isUnmoved && isSheets ? fields.state : stack.state
  const container = stack.quantity > 1 ? undefined : fields.container
  const incoming = { ...fields, state, container, attachments: [] }
  const isDescribed = !previous?.stated && (stack.encumbrance !== null || isOtherModel(line, stack))
  const stated = isDescribed ? withoutGuesses(line, stack, incoming) : incoming
  const apart = fieldsKeptApart(line, stack)
  const others = <Value>(all: Record<string, Value>) =>
    Object.fromEntries(Object.entries(all).filter(([key]) => !apart.includes(key)))
  return [
    ...updateCharges(sheet, line, stack, past),
    ...reconcile(stack, others({ ...stated }), others(previous?.stated ?? {})),
  ]
}

/**
 * A GM who typed a thing's Encumbrance before any sheet had told of its attachments typed the total. Their share is
 * taken out of it, so that they count once.
 */
function takePartsOutOfTotal(
  { fields, previous }: SheetLine,
  stack: Item,
  wasBare: boolean,
  isApplied: boolean,
): string[] {
  const [typed, stated] = [stack.encumbrance, fields.encumbrance]
  if (previous?.name !== undefined || typed === null || stated === null || typed === stated) return []
  const total = encumbranceEach({ ...stack, encumbrance: stated })
  if (total === stated || (!wasBare && typed !== total)) return []
  const own = Math.max(0, typed - (total - stated))
  if (isApplied) stack.encumbrance = own
  return [`Encumbrance ${own} without its attachments`]
}

/** All of a sheet's changes to figures are one row, as a first sheet may fill in dozens. */
export function updateFigures(context: ImportContext, holders: Holders, sheet: Sheet, past: PastBoards): void {
  const { work, review } = context
  const id = `${sheet.key} figures`
  const isApplied = review.answer(id) !== 'board'
  const changed: string[] = []
  for (const line of sheet.lines.filter(({ isAdded }) => !isAdded)) {
    for (const stack of line.stacks.filter((one) => work.has(one.id))) {
      const target = isApplied ? stack : copyItem(stack)
      const changes = line.stackId
        ? fromExport(context, line, target, isApplied)
        : [
            ...follow(context, holders, line, stack, isApplied),
            ...fromSheet(context, holders, sheet, past, line, target),
          ]
      if (!line.stackId && !stack.face && stack.quantity > 0) {
        const host = { key: line.key, previousKey: line.previous?.id, host: stack, most: LIMITS.effects }
        const wasBare = stack.attachments.length === 0
        const fitted = updateAttachments(context, sheet, host, line.parts, isApplied)
        line.changes.push(...fitted.made)
        changes.push(...fitted.figures, ...takePartsOutOfTotal(line, stack, wasBare, isApplied))
      }
      if (isApplied) line.changes.push(...changes)
      if (changes.length > 0) changed.push(`${shownName(stack)}: ${changes.join(', ')}`)
    }
  }
  if (changed.length === 0 || sheet.isNew) return
  review.ask(sheet.card, {
    ...{ id, name: 'Figures of gear', icon: 'scroll-unfurled', standing: 'plain', usual: 'sheet', idle: ['board'] },
    detail: firstFew([...new Set(changed)], MOST_NAMED, 'thing').join('; '),
    options: [
      { id: 'sheet', label: 'Update' },
      { id: 'board', label: 'Leave' },
    ],
  })
}

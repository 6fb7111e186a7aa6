// A thing that is dragged to another member keeps its owner. The two players' sheets tell whether it was a gift.
import type { Holder, Item } from '@shared/model'
import { isSupply, openStacks, shownName, totalOf } from '../../catching-up/holdings'
import { sheetTotal, thenTotal } from '../../catching-up/things'
import { sheetOf } from '../../catching-up/to-write-down'
import { iconOf } from '../../icons/choose'
import { nameKey, wordsOf } from '../../matching/words'
import { isMember } from '../../rules/ownership'
import { walk } from '../../rules/tree'
import { sum } from '../reading/values'
import type { ImportContext } from './context'
import type { Decision } from './deciding'

const hasStack = ({ thing }: Decision, stack: Item) => thing.here.includes(stack) || thing.elsewhere.includes(stack)

const namesOwner = (row: string, { name }: Holder) => wordsOf(row).includes(wordsOf(name)[0] ?? '')

/** How many more of a stack's kind a member's sheet lists than they carry. It is undefined if they have no sheet. */
function surplusListed({ work, records }: ImportContext, decisions: readonly Decision[], member: Holder, stack: Item) {
  const key = nameKey(shownName(stack))
  const own = decisions.filter(({ sheet }) => sheet.holder === member)
  const thing = own.find((decision) => hasStack(decision, stack))?.thing
  if (thing) return sheetTotal(thing) - totalOf(thing.here)
  const source = own.length > 0 ? undefined : sheetOf(work.read, member.id)
  if (!source) return undefined
  const listed = records
    .under(source.id)
    .filter(({ name = '', alias = '' }) => [name, alias].map(nameKey).includes(key))
  const carried = openStacks(member.items).filter((one) => nameKey(shownName(one)) === key)
  return sum(listed.map(({ amount = 0 }) => amount)) - totalOf(carried)
}

/** What has always lain on the ship may never have been on its owner's sheet, so its absence there says nothing. */
function wasListed({ work }: ImportContext, decisions: readonly Decision[], owner: Holder, stack: Item): boolean {
  const own = decisions.find((decision) => decision.sheet.holder === owner && hasStack(decision, stack))
  const key = own?.sheet.key ?? sheetOf(work.read, owner.id)?.id
  return (own !== undefined && thenTotal(own.thing) > 0) || stack.sourceKey?.startsWith(`${key}/`) === true
}

/** Offers the borrower what its owner does not list. It is ticked where it has left one sheet and is on the other. */
export function offerGifts(context: ImportContext, decisions: readonly Decision[]): void {
  const { work, review } = context
  const offered = new Set<Item>()
  for (const { sheet, thing } of decisions) {
    if (sheet.exported || sheet.isNew || thing.isSecret || sheetTotal(thing) === thenTotal(thing)) continue
    for (const stack of [...thing.here, ...thing.elsewhere]) {
      if (!stack.owner || stack.quantity === 0 || !work.has(stack.id) || offered.has(stack)) continue
      const [owner, bearer] = [work.holder(stack.owner), work.locate(stack.id).holder]
      if (owner === bearer || !isMember(owner) || !isMember(bearer)) continue
      // Nobody lends a stim, so a supply needs no sheet of its owner's to show that it has gone.
      const surplus = surplusListed(context, decisions, owner, stack)
      if (surplus === undefined ? !isSupply(stack) : surplus > 0) continue
      const isListed = (surplusListed(context, decisions, bearer, stack) ?? -1) >= 0
      const isStruckOff = surplus === undefined || wasListed(context, decisions, owner, stack)
      // A row such as "Stims (for Ada)" says whose they are.
      const isKeptForOwner = thing.lines.some(({ parsed }) => namesOwner(parsed.fields.name, owner))
      const deed = surplus === undefined ? 'has handed it over' : isStruckOff ? 'has struck it off' : 'does not list it'
      offered.add(stack)
      const { isChange } = review.ask(sheet.card, {
        ...{ id: `${stack.id} gift`, name: shownName(stack), icon: iconOf(stack), standing: 'plain' },
        detail: `${owner.name} ${deed}, and ${bearer.name} ${isListed ? 'lists' : 'carries'} it`,
        options: [
          { id: 'given', label: `Make it ${bearer.name}’s` },
          { id: 'lent', label: 'Only lent' },
        ],
        ...{ usual: isListed && isStruckOff && !isKeptForOwner ? 'given' : 'lent', idle: ['lent'] },
      })
      if (!isChange) continue
      walk([stack], (part) => part.owner === owner.id && Object.assign(part, { owner: bearer.id, cameFrom: [] }))
      for (const other of decisions) other.thing.elsewhere = other.thing.elsewhere.filter((one) => one !== stack)
    }
  }
}

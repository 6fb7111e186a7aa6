// Settles which thing, how many and which holder a statement means, and asks the GM wherever that is not sure.
import { capitalised, listed } from '@shared/words'
import type { CatchUpOption } from '@shared/catch-up'
import { isBuiltIn, LIMITS } from '@shared/limits'
import type { Holder, Item } from '@shared/model'
import { catalogueEntry } from '../../catalogue/search'
import type { Match } from '../../matching/matcher'
import { GRADE, headOf } from '../../matching/name-index'
import { plainestSort, refined } from '../../matching/refining'
import { nameKey, singularOf, wordsOf } from '../../matching/words'
import { kindOf } from '../../rules/gear-kind'
import { suitableFor } from '../../rules/supplies'
import { partyIn } from '../../store/lookups'
import type { Named } from '../grammar/statement'
import type { ThingPhrase } from '../grammar/things'
import { belongsTo, borrowersOf, isSupply, ownedAmong, shownEntry, totalOf } from '../holdings'
import { QUESTION_ICON } from '../review'
import { SKIP, type Step } from './context'
import { heldIn, stacksOf, type Held } from './gear-names'

const MOST_OFFERED = 3
/** A shorter word that two names share says too little. */
const SHORTEST_TELLING = 4

/** A thing that a message names. It has an entry, or stacks that the holder has, or both, or only its typed name. */
export interface Chosen extends Held {
  entry?: Item
  /** Another member has this thing of the same name, and a new one gets its figures. */
  like?: Item
}

const which = (name: string) => ({ name: `“${name}”`, icon: QUESTION_ICON, standing: 'decide' as const })

export const entryQuestionOf = ({ id }: Step): string => `${id} entry`

/** The entry that the GM has picked for the statement's name, which the campaign then remembers. */
function pickedEntry(step: Step, name: string): Item | undefined {
  const { work, review } = step.context
  const id = review.answer(entryQuestionOf(step))
  if (id === undefined || !work.read.exists(id, 'entry')) return undefined
  work.put('learnedNames', { id: nameKey(name).slice(0, LIMITS.name), entry: id })
  return catalogueEntry(work.read, id)
}

function withStacks(entry: Item, stacks: readonly Item[]): Chosen {
  const same = heldIn(stacks).find(({ name }) => nameKey(name) === nameKey(entry.name))
  return { name: entry.name, entry, stacks: same?.stacks ?? [] }
}

function partysGear({ context: { work } }: Step): Item[] {
  const members = partyIn(work.read)
  const { holders } = work.load(members)
  return holders.flatMap((holder) => (members.includes(holder.id) ? stacksOf(holder) : [])).filter(({ face }) => !face)
}

/** Where the party calls it a glow rod, a new one is a glow rod too, and not the built-in torch. */
function partysOwn(step: Step, name: string): Chosen | undefined {
  const { context, actor } = step
  const [{ read }, { names }] = [context.work, context]
  const key = nameKey(name)
  const isIt = (stack: Item) => !stack.face && nameKey(stack.name) === key
  // A hold may have thousands of stacks, so it is only read, and not loaded to be changed.
  const stowed = () => ownedAmong(read.sharedScene(borrowersOf(read, actor.id)).holders, actor.id)
  function keptElsewhere(): Item | undefined {
    const own = stowed().filter(({ face }) => !face)
    const { verdict, grade } = names.entryFor(name)
    const loose = verdict === 'sure' && grade > GRADE.part ? undefined : names.among(own, name)
    return own.find(isIt) ?? (loose?.verdict === 'sure' ? loose.best?.stacks[0] : undefined)
  }
  const like = partysGear(step).find(isIt) ?? keptElsewhere()
  return like && { name: like.name, like, stacks: [] }
}

function onlyCarried(step: Step, entries: readonly Item[]): Item | undefined {
  const carried = new Set(entries.length > 0 ? partysGear(step).map(({ entry }) => entry) : [])
  const [only, rival] = entries.filter(({ id }) => carried.has(id))
  return rival ? undefined : only
}

/** Of several entries that fit, the one with the very name is meant, or else the only one that the party carries. */
function likeliest(step: Step, name: string, entries: readonly Item[]): Item | undefined {
  const exact = entries.find((entry) => nameKey(entry.name) === nameKey(name))
  return exact ?? onlyCarried(step, entries) ?? plainestSort(name, entries)
}

/** "Mags" are those for their gun, or those that the party uses, though one word is too vague for other gear. */
function partysAmmunition(step: Step, name: string, entries: readonly Item[]): Item | undefined {
  const words = wordsOf(name)
  const isIt = (entry: Item) => kindOf(entry) === 'ammunition' && headOf(wordsOf(entry.name)) === headOf(words)
  const sorts = words.length === 1 ? entries.filter(isIt) : []
  const guns = sorts.length > 0 ? stacksOf(step.actor).filter((one) => one.charges && kindOf(one) === 'weapon') : []
  const [fitting, rival] = new Set(guns.flatMap((gun) => suitableFor(gun, sorts)))
  return fitting && !rival ? fitting : onlyCarried(step, sorts)
}

export function entryOf({ context: { work } }: Step, { stacks }: Held): Item | undefined {
  const id = stacks.map(shownEntry).find(Boolean)
  return id !== undefined && work.read.exists(id, 'entry') ? catalogueEntry(work.read, id) : undefined
}

/** "20 rounds" and "more ammo" are of the only loose ammunition that they have. */
function onlyAmmunition(name: string, stacks: readonly Item[]): Held | undefined {
  if (!wordsOf(name).every((word) => /^(round|bullet|of|ammo|ammunition)$/.test(word))) return undefined
  const [only, another] = heldIn(stacks.filter((stack) => !stack.face && kindOf(stack) === 'ammunition'))
  const isLoose = only && /^(round|bullet|ammo|ammunition)$/.test(wordsOf(only.name).at(-1) ?? '')
  return isLoose && !another ? only : undefined
}

/** "Hearing implant" in a list is their Amplified Hearing, if the list has no other words for that. */
function looselyNamed({ context, statement }: Step, name: string, stacks: readonly Item[]): Match<Held> | undefined {
  const { names, statements } = context
  if (names.entryFor(name).verdict === 'sure') return undefined
  const [words, typed] = [wordsOf(name), context.itemCalled(name)]
  const isAkin = ({ name: own, stacks: [stack] }: Held) => {
    const theirs = wordsOf(own)
    // Two names that end alike and differ before that, as ".45 ammo" and "9mm ammo" do, are of two things.
    const shares = words.some((word) => word.length >= SHORTEST_TELLING && theirs.includes(word))
    const isLonger = theirs.length > 1 && theirs.every((word) => words.includes(word))
    return (
      shares && (isLonger || words.at(-1) !== theirs.at(-1)) && stack !== undefined && kindOf(stack) === kindOf(typed)
    )
  }
  const isNamed = (held: Held) =>
    statements.some(
      (one) => one !== statement && one.thing?.name && names.among(stacks, one.thing.name).best?.name === held.name,
    )
  const [best, rival] = heldIn(stacks.filter(({ quantity }) => quantity > 0)).filter(
    (one) => isAkin(one) && !isNamed(one),
  )
  return best && !rival ? { verdict: 'likely', best, candidates: [best], grade: GRADE.part } : undefined
}

/** Of rivals for a name in a list, it means the only one that no other line has by name, or else that was listed before. */
function withoutRivals(step: Step, match: Match<Held>): Match<Held> {
  const { context, statement, actor } = step
  if (match.verdict === 'sure' || match.grade < GRADE.part || match.candidates.length < 2) return match
  const others = context.statements.filter((one) => one !== statement && one.actor === statement.actor)
  const named = new Set(others.map(({ thing }) => nameKey(thing?.name ?? '')))
  const open = match.candidates.filter(({ name }) => !named.has(nameKey(name)))
  const before = context.entered.told.listedBefore(actor.id) ?? []
  const [best] = [open, open.filter(({ name }) => before.includes(nameKey(name)))].find((one) => one.length === 1) ?? []
  if (best) return { ...match, best, verdict: open.length === 1 ? 'sure' : 'likely' }
  // A player counts stimpacks and stim injectors together, as "3 stims".
  const stacks = open.flatMap((one) => one.stacks)
  if (match.verdict !== 'likely' || match.grade < GRADE.whole || open.length < 2 || !stacks.every(isSupply))
    return match
  step.covers.push(...open.map(({ name }) => name))
  return { ...match, verdict: 'sure', best: { name: listed(step.covers), stacks } }
}

/**
 * The thing that a holder gains or lists. In a list, what they have comes first. For a gain it does too, unless the
 * campaign's own catalogue has a better fit or several as good.
 */
export function chooseThing(step: Step, name: string, holder: Holder, isListed: boolean): Chosen | undefined {
  const { names, entered } = step.context
  const stacks = stacksOf(holder)
  const picked = pickedEntry(step, name)
  const answer = step.context.review.answer(entryQuestionOf(step))
  const own = heldIn(stacks).find((one) => one.stacks.some(({ id }) => id === answer))
  const meant = own ?? (picked ? undefined : onlyAmmunition(name, stacks))
  if (meant) return { ...meant, entry: entryOf(step, meant) }
  const found = isListed ? withoutRivals(step, names.among(stacks, name)) : names.among(stacks, name)
  const near = (isListed && found.verdict === 'none' && looselyNamed(step, name, stacks)) || found
  // A list calls a thing the same each week, so the GM is asked only the first time.
  const isSettled =
    isListed &&
    near.best &&
    near.candidates.length === 1 &&
    entered.told.listedBefore(holder.id)?.includes(nameKey(near.best.name))
  const held = isSettled ? { ...near, verdict: 'sure' } : near
  const quantity = Number(step.statement.thing?.quantity)
  const match = refined(names.entryFor(name), { name, quantity })
  const isOwn = match.candidates[0] !== undefined && !isBuiltIn(match.candidates[0].id)
  const hasRivals = match.verdict !== 'sure' && isOwn && match.candidates.length > 1 && held.grade < GRADE.whole
  // Someone with stim injectors who buys "stims" restocks them, unless the campaign has an entry for each.
  const isOtherEntry = isOwn && match.grade === GRADE.exact && held.best?.stacks.some(shownEntry) === true
  const isRestock =
    step.statement.thing?.isMore === true || (held.best?.stacks.some(isSupply) === true && !isOtherEntry)
  const hasBetterEntry = match.verdict === 'sure' && match.grade > held.grade && !isRestock
  // What was bought at the table is what they tell of, whatever else the catalogue has by that name.
  const isJustGot =
    held.best !== undefined &&
    entered.gainOf(holder.id, held.best.name, { mayBeMove: step.statement.verb !== 'buy' }) !== undefined
  const isOutdone = held.grade <= GRADE.kind || (!isJustGot && (hasRivals || hasBetterEntry))
  const isContested = held.verdict === 'likely' && held.grade >= GRADE.whole && held.candidates.length > 1
  if (!picked && (held.verdict === 'sure' || isContested) && (isListed || !isOutdone)) {
    const theirs = isContested ? askWhich(step, name, held.candidates.slice(0, MOST_OFFERED), held.best) : held.best
    return theirs && { ...theirs, entry: entryOf(step, theirs) }
  }
  const isLoose = isOwn ? match.verdict === 'sure' && match.grade <= GRADE.part : match.grade < GRADE.whole
  const known = picked || !isLoose ? undefined : partysOwn(step, name)
  if (known) return known
  if (!picked && match.verdict === 'sure' && match.best) return withStacks(match.best, stacks)
  const mayGuess = match.verdict === 'several' && match.grade >= GRADE.part && held.verdict !== 'likely'
  const first = picked ?? (mayGuess ? likeliest : partysAmmunition)(step, name, match.candidates)
  const offered = [...(first ? [first] : []), ...match.candidates, ...names.matcher.sharingAWord(name)]
  const entries = [...new Map(offered.map((entry) => [entry.name, entry])).values()].slice(0, MOST_OFFERED)
  const isTyped = held.verdict !== 'likely' && match.verdict !== 'likely'
  const options: CatchUpOption[] = [
    ...(held.verdict === 'likely' && held.best ? [{ id: 'held', label: held.best.name }] : []),
    ...entries.flatMap(({ id, name: label }) =>
      held.verdict === 'likely' && label === held.best?.name && id !== picked?.id ? [] : { id, label },
    ),
    { id: 'typed', label: 'Keep as typed' },
    SKIP,
  ]
  const isUnknown = match.verdict === 'none' && isTyped
  const isTalk = isUnknown && step.statement.mayBeTalk
  const detail = isTalk ? 'This may not be gear.' : isUnknown ? 'There is no good match.' : 'Which is it?'
  const usual = first?.id ?? (isTalk ? SKIP.id : isTyped ? 'typed' : (options[0]?.id ?? 'typed'))
  const idle = options.map(({ id }) => id)
  const { chosen } = step.ask(
    { ...which(name), detail, options, usual, idle, entryQuestion: entryQuestionOf(step) },
    ' entry',
  )
  const entry = entries.find(({ id }) => id === chosen)
  if (chosen === 'held' && held.best) return { ...held.best, entry: entryOf(step, held.best) }
  if (entry) return withStacks(entry, stacks)
  return chosen === 'typed' ? { name: capitalised(name.replace(/^new (?=\S)/i, '')), stacks: [] } : undefined
}

/** What a name means among a holder's stacks. "My knife" is the speaker's own, and "his knife" the taker's. */
export function meantIn(
  { context: { names }, statement, actor, phrase }: Step,
  holder: Holder,
  name: string,
): Match<Held> {
  const stacks = stacksOf(holder)
  const isReturned = /\b(back|returned|his|her|their)\b/i.test(phrase)
  const ownerId = statement.thing?.isMine ? actor.id : isReturned ? statement.to?.ids[0] : undefined
  const own = ownerId && ownerId !== holder.id ? stacks.filter((stack) => belongsTo(stack, ownerId)) : []
  const mine = own.length > 0 ? names.among(own, name) : undefined
  return mine?.best ? mine : names.among(stacks, name)
}

/** The stacks that a holder parts with. It returns `lacking` if nothing of theirs is like the name. */
export function chooseHeld(step: Step, name: string, holder: Holder): Held | 'lacking' | undefined {
  const { verdict, best, candidates } = meantIn(step, holder, name)
  if (verdict === 'sure') return best
  const offered = candidates.filter(({ stacks }) => totalOf(stacks) > 0).slice(0, MOST_OFFERED + 1)
  if (offered.length === 0) return 'lacking'
  // "Both colts" leaves nothing to choose between.
  const all = candidates.flatMap(({ stacks }) => stacks)
  if (verdict === 'several' && totalOf(all) > 1 && ['all', totalOf(all)].includes(step.statement.thing?.quantity ?? 0))
    return { name: listed(offered.map((held) => held.name)), stacks: all }
  return askWhich(step, name, offered, best)
}

function askWhich(step: Step, name: string, offered: readonly Held[], best: Held | undefined): Held | undefined {
  const options = [...offered.map(({ name: label }) => ({ id: `held ${label}`, label })), SKIP]
  const usual = best && offered.includes(best) ? `held ${best.name}` : 'no'
  const detail = `“${step.phrase}”. Which is it?`
  const { chosen } = step.ask({ ...which(name), detail, options, usual, idle: options.map(({ id }) => id) }, ' held')
  return offered.find((held) => `held ${held.name}` === chosen)
}

/** Of several vehicles, "the ship" is the one that is used the most. */
function busiestVehicle({ context: { work } }: Step, ids: readonly string[]): string | undefined {
  const holders = ids.map((id) => work.holder(id))
  const vehicles = holders.filter((holder) => holder.kind === 'vehicle')
  const [busiest] = vehicles.toSorted(
    (one, other) => stacksOf(other).length - stacksOf(one).length || (other.capacity ?? 0) - (one.capacity ?? 0),
  )
  return vehicles.length === holders.length ? busiest?.id : undefined
}

export function chooseHolder(step: Step, { name, ids }: Named, { mayGuess = true } = {}): Holder | undefined {
  const { work } = step.context
  if (ids.length <= 1) return ids[0] ? work.holder(ids[0]) : undefined
  const offered = ids.slice(0, 2 * MOST_OFFERED)
  const options = [...offered.map((id) => ({ id, label: work.read.holderRow(id)?.name ?? '' })), SKIP]
  const usual = !mayGuess || offered.includes('') ? 'no' : (busiestVehicle(step, offered) ?? 'no')
  const detail = `“${step.phrase}”. Which is meant?`
  const { chosen } = step.ask({ ...which(name), detail, options, usual, idle: [...ids, 'no'] }, ' holder')
  return chosen === 'no' ? undefined : work.holder(chosen)
}

/** Of several ships, "the ship" is the one that has the thing, if any has. */
export function keepersAmong(step: Step, named: Named): Named {
  const { work, names } = step.context
  const { thing } = step.statement
  const having = (isWanted: (stack: Item) => boolean) =>
    named.ids.filter(
      (id) =>
        totalOf(names.among(stacksOf(work.holder(id)).filter(isWanted), thing?.name ?? '').best?.stacks ?? []) > 0,
    )
  const isOwn = (stack: Item) => thing?.isMine === true && belongsTo(stack, step.actor.id)
  const keepers = named.ids.length > 1 && thing?.name ? [having(isOwn), having(() => true)] : []
  return { ...named, ids: keepers.find(({ length }) => length > 0) ?? named.ids }
}

/** The holder that a thing is said to come from. */
export function chooseSource(step: Step): Holder | 'undecided' | undefined {
  const { from } = step.statement
  if (!from?.ids.length) return undefined
  return chooseHolder(step, keepersAmong(step, from), { mayGuess: false }) ?? 'undecided'
}

/** Whether the thing's own name is a plural, as "Binders" is, so that a plural in the message means one of it. */
const isPluralName = (name: string) => {
  const [noun = ''] = /\p{L}+(?=\P{L}*$)/u.exec(name.replace(/\(.*/, '').toLowerCase()) ?? []
  return singularOf(noun) !== noun
}

/** How many units the words mean, where the holder has `had` to take them from. It notes any doubt on the step. */
export function quantityOf(step: Step, thing: ThingPhrase, name: string, had?: number): number {
  const { quantity, isPlural, isDefinite, isVague, isPair } = thing
  const isSeveral = isPlural && !isPluralName(name)
  if (had !== undefined && (quantity === 'all' || (quantity === undefined && isDefinite && isPlural)))
    return Math.max(0, had - (thing.kept ?? 0))
  if (had !== undefined && quantity === 'half') return Math.ceil(had / 2)
  const stated = typeof quantity === 'number' ? quantity * (isPair && isSeveral ? 2 : 1) : undefined
  const whole = Math.min(LIMITS.quantity, Math.ceil(stated ?? 1))
  if (isVague || whole !== (stated ?? 1) || (stated === undefined && isSeveral && had !== 1))
    step.doubts.push(`It gives no exact number, so ${whole} is assumed.`)
  return whole
}

// These rules say what a traveller may try in the middle of a run, and build the check for a talk or a bribe.
import { stageSchema, type Approach, type Check, type Find, type Stage, type StageOf } from '@shared/model'
import { tagsOf } from '../effects'
import { isItem } from '../tree'
import { checksAt } from './inspection'
import { stageReached, type Passage } from './passage'
import type { RunState } from './run-state'
import { isBannedByName, type PieceOfGear, type Traveller } from './travellers'

type Talk = StageOf<'talk'>

const isTalkStage = (stage: Stage): stage is Talk => stage.kind === 'talk'

/** Gives the checkpoint's own talk or, if it has none, a talk with the nearest guard who is not a machine. */
export function talkFor({ run: { stages } }: RunState, passage: Passage, approach: Approach): Talk {
  const talks = stages.filter(isTalkStage)
  const prepared = talks.find((talk) => talk.approach === approach) ?? talks[0]
  const isPerson = (stage: Stage) => 'perception' in stage
  const guard = stages.slice(0, stageReached(passage) + 1).findLast(isPerson) ?? stages.find(isPerson)
  const { cunning, perception, dice } = guard ?? {}
  return { ...(prepared ?? (stageSchema.parse({ kind: 'talk', cunning, perception, dice }) as Talk)), approach }
}

/** Says whether the traveller's forgery names every banned tag of all that the guard has found on them. */
function forgeryCovers({ run }: RunState, { forgery, pieces, bans }: Traveller, found: readonly Find[]): boolean {
  const items = new Map(pieces.map(({ item }) => [item.id, item]))
  const isNamed = (tag: string) => !bans.includes(tag) || forgery?.permit?.tags.includes(tag)
  const isCovered = ({ id }: Find) => {
    const item = items.get(id)
    return item !== undefined && !isBannedByName(run, item) && tagsOf(item).every(isNamed)
  }
  return forgery !== undefined && found.length > 0 && found.every(isCovered)
}

/** Lists the talks that a traveller may try now, the most promising first. A bribe can always be offered. */
export function approachesFor(state: RunState, passage: Passage): Approach[] {
  const traveller = state.travellerOf(passage.id)
  if (!traveller || passage.exit) return []
  const { verdict, found } = state.standingNow(passage)
  if (verdict === 'stopped') return traveller.forgery ? ['papers', 'lie', 'bribe'] : ['lie', 'papers', 'bribe']
  return forgeryCovers(state, traveller, found) ? ['papers', 'bribe'] : ['bribe']
}

/** Papers that work excuse what the guard has found. */
export function talkCheckFor(state: RunState, passage: Passage, talk: Talk): Check {
  const [check] = checksAt(state.context, talk, state.travellerOf(passage.id) as Traveller) as [Check]
  const finds = talk.approach === 'papers' ? state.standingNow(passage).found : []
  return { ...check, targets: check.targets.map((target) => ({ ...target, finds })) }
}

/** Lists the contraband that a traveller knows of and can take off. What lies inside such contraband goes with it. */
export function whatCanBeHandedIn({ holder, pieces, stowaways }: Traveller): PieceOfGear[] {
  const isPartOfThem = ({ item, position }: PieceOfGear) => position === 'implanted' || item.container?.fixed
  const isUnknown = ({ item, around }: PieceOfGear) => item.face || [item, ...around].some(({ gmOnly }) => gmOnly)
  const panels = new Set(stowaways.map(({ panel }) => panel))
  // To open a panel for the guard would give its stowaway away.
  const isWithStowaway = ({ around: [outer] }: PieceOfGear) => outer && !isItem(outer) && panels.has(outer)
  const banned = pieces.filter(
    (piece) => piece.find.contraband && !isPartOfThem(piece) && !isUnknown(piece) && !isWithStowaway(piece),
  )
  const ids = new Set(banned.map(({ item }) => item.id))
  return 'count' in holder && (holder.count ?? 1) > 1
    ? []
    : banned.filter(({ around }) => !around.some(({ id }) => ids.has(id)))
}

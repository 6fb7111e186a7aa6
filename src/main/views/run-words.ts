import type { Tone } from '@shared/board'
import type { Approach, Fate, Find, Run, RunEvent, Stage, RollModifiers } from '@shared/model'
import { stageTitle } from '@shared/stages'
import { capitalised, counted, firstFew, formatMoney, formatNumber, listed, signed, stackName } from '@shared/words'
import { beatsOf, type Beat, type Happening, type StageResult } from '../rules/checkpoint/beats'
import { passagesOf, standingOf, type Passage } from '../rules/checkpoint/passage'
import { revealedIn, type Standing } from '../rules/checkpoint/rolls'
import type { RunState } from '../rules/checkpoint/run-state'

const MOST_NAMED = 4

export function namesOf(things: readonly (Pick<Find, 'name'> & Partial<Find>)[]): string {
  const names = [...Map.groupBy(things, ({ name }) => name)].map(([name, alike]) =>
    stackName(
      name,
      alike.reduce((sum, { quantity = 1 }) => sum + quantity, 0),
    ),
  )
  return listed(firstFew(names, MOST_NAMED))
}

/** Names a machine in a sentence, as "the wand". A name with more capitals than its first keeps them. */
function theMachine(stage: Stage): string {
  const title = stageTitle(stage).replace(/^the /i, '')
  return `the ${/.\p{Lu}/u.test(title) ? title : title.toLowerCase()}`
}

const TALK_WORDS: Record<Approach, { tries: string; works: string; fails: string }> = {
  lie: { tries: 'talks to the guard', works: 'The guard believes it', fails: 'The guard is not having it' },
  papers: { tries: 'shows papers', works: 'The papers pass', fails: 'The papers do not pass' },
  bribe: { tries: 'offers a bribe', works: 'The guard takes the bribe', fails: 'The guard pockets it, unmoved' },
}

export const talkTitle = (approach: Approach, name: string): string => `${name} ${TALK_WORDS[approach].tries}`

/** Says what is about to happen to a traveller at a stage. */
export function stageAction(stage: Stage, name: string, isVehicle: boolean): string {
  if (stage.kind === 'talk') return talkTitle(stage.approach, name)
  if (stage.kind === 'look') return `The guard looks ${name} over`
  if (stage.kind === 'patDown') return isVehicle ? `The guard goes through ${name}` : `The guard pats ${name} down`
  return stage.kind === 'search' ? `The guard searches ${name}` : `${name} comes to ${theMachine(stage)}`
}

/** `mark` is the word in the traveller's lane. */
interface BeatWords {
  headline: string
  mark: string
  tone: Tone
}

/** Gives the names under which an audience knows some things. */
export type NamesFor = (things: readonly Pick<Find, 'id' | 'name' | 'quantity'>[]) => string

/** Says what the guard learns and no more, so an alarm names no item and a bulge no place. */
function stageWords({ stage, found, stops, wasCaught, ruled }: StageResult, name: string, names: NamesFor): BeatWords {
  const [isMachine, isLook] = ['sensor' in stage, stage.kind === 'look']
  const finds = isMachine ? `${capitalised(theMachine(stage))} shows` : `The guard ${isLook ? 'sees' : 'finds'}`
  if (found.length > 0) return { headline: `${finds} ${names(found)}`, mark: 'Caught', tone: 'danger' }
  if (ruled === 'caught') return { headline: `${name} is caught`, mark: 'Caught', tone: 'danger' }
  if (ruled === 'stopped') return { headline: `${name} is stopped`, mark: 'Stopped', tone: 'warning' }
  if (ruled) return { headline: `${name} passes`, mark: 'Passes', tone: 'fine' }
  if (stage.kind === 'detector') {
    const [sound, mark] = stage.sensor === 'chemical' ? ['raises the alarm', 'Alarm'] : ['beeps', 'Beeps']
    const headline = `${capitalised(theMachine(stage))} ${stops ? sound : 'stays silent'}`
    return stops ? { headline, mark, tone: 'warning' } : { headline, mark: 'Silent', tone: 'fine' }
  }
  if (stops) return { headline: 'The guard notices a bulge', mark: 'Stopped', tone: 'warning' }
  if (wasCaught) return { headline: `${finds} nothing more`, mark: 'Nothing more', tone: 'quiet' }
  if (isLook) return { headline: 'The guard notices nothing', mark: 'Passes', tone: 'fine' }
  return {
    headline: `${finds} nothing${isMachine ? ' banned' : ''}`,
    mark: isMachine ? 'Passes' : 'Finds nothing',
    tone: 'fine',
  }
}

export function wordsOfBeat(beat: Happening, name: string, names: NamesFor = namesOf): BeatWords {
  switch (beat.kind) {
    case 'stage':
      return stageWords(beat, name, names)
    case 'talk': {
      const { works, fails } = TALK_WORDS[beat.approach]
      return beat.works
        ? { headline: works, mark: 'Works', tone: 'fine' }
        : { headline: fails, mark: 'Fails', tone: 'warning' }
    }
    case 'handedIn': {
      const what = names(beat.things.map((thing) => ({ ...thing, id: thing.itemId })))
      return { headline: `${name} hands in ${what}`, mark: 'Hands in', tone: 'quiet' }
    }
    case 'turnedBack':
      return { headline: `${name} turns back`, mark: 'Turns back', tone: 'quiet' }
    case 'wavedThrough':
      return { headline: `${name} is waved through`, mark: 'Waved through', tone: 'fine' }
  }
}

/** Gives each of a traveller's beats a key that stays the same until the beat changes. */
export function keyed<One extends Beat>(beats: readonly One[]): (One & { key: string })[] {
  const counts = new Map<string, number>()
  return beats.map((beat) => {
    const { kind, travellerId, index } = beat
    const what = beat.kind === 'handedIn' ? beat.things.length : `${index} ${wordsOfBeat(beat, '').mark}`
    const key = `${travellerId} ${kind} ${what}`
    counts.set(key, (counts.get(key) ?? 0) + 1)
    return { ...beat, key: `${key} ${counts.get(key)}` }
  })
}

/** Words a traveller's latest beat for the log. What then plays by itself is left out, or the status bar would spoil it. */
export function latestBeatWords(state: RunState, passage: Passage): string {
  const beat = beatsOf(state, passage).at(-1)
  if (!beat) return ''
  const { headline } = wordsOfBeat(beat, beat.name)
  return beat.kind === 'stage' || beat.kind === 'talk' ? `${headline} (${beat.name}).` : `${headline}.`
}

const FATE_TONES: Record<Fate, Tone> = { clean: 'fine', stopped: 'warning', caught: 'danger' }

/** Says how a traveller who is past the checkpoint ended, in words that can follow their name. */
export function fateOf({ exit }: Passage, { verdict, found }: Standing): { words: string; tone: Tone } {
  const tone = FATE_TONES[verdict]
  if (exit?.kind === 'wavedThrough')
    return { words: found.length > 0 ? 'caught, but waved through' : 'waved through', tone }
  if (exit)
    return verdict === 'caught' ? { words: 'caught, and turned back', tone } : { words: 'turned back', tone: 'quiet' }
  return { words: verdict === 'stopped' ? 'stopped, and let through' : verdict, tone }
}

const isClean = (passage: Passage) => !passage.exit && standingOf(passage).verdict === 'clean'

export const isAllClean = (run: Run): boolean => [...passagesOf(run).values()].every(isClean)

export function summaryOf(run: Run): string {
  const others = [...passagesOf(run).values()].filter((passage) => !isClean(passage))
  const fates = Map.groupBy(others, (passage) => fateOf(passage, standingOf(passage)).words)
  return [...fates].map(([words, who]) => `${namesOf(who)} ${words}`).join('; ') || 'everyone clean'
}

export function modifierWords({
  boost,
  setback,
  upgrade,
  upgradeAgainst,
  hits,
  percent,
  chance,
  skip,
}: RollModifiers): string[] {
  return [
    skip && 'skipped',
    chance !== undefined && `set to ${formatNumber(chance)}%`,
    percent && `${signed(percent)}%`,
    hits && `${signed(hits)} ${Math.abs(hits) === 1 ? 'Hit' : 'Hits'}`,
    boost && `${signed(boost)} boost`,
    setback && `${signed(setback)} setback`,
    upgrade && counted(upgrade, 'upgrade'),
    upgradeAgainst && `${counted(upgradeAgainst, 'upgrade')} of the difficulty`,
  ].filter((words) => typeof words === 'string')
}

function whatHappened({ stages }: Run, event: RunEvent): string {
  const titleAt = (index?: number) => (stages[index ?? -1] ? stageTitle(stages[index ?? -1] as Stage) : 'Every stage')
  const forWhom = 'name' in event && event.name ? ` for ${event.name}` : ''
  switch (event.kind) {
    case 'change':
      return `${titleAt(event.stage)}${forWhom}: ${[...(event.figures ? ['new figures'] : []), ...modifierWords(event.twist)].join(', ')}`
    case 'addedStage':
      return `${titleAt(event.stage)} added${forWhom}`
    case 'changedBans':
      return 'The bans changed'
    case 'joined':
      return `${event.name} joined the queue`
    case 'turnedBack':
      return `${event.name} turned back`
    case 'wavedThrough':
      return `${event.name} was waved through`
    case 'talk': {
      const paid = event.paid ? ` of ${formatMoney(event.paid.amount)}, paid by ${event.paid.payer}` : ''
      return `${talkTitle(event.approach, event.name)}${paid}: it ${revealedIn([event.check]).length > 0 ? 'works' : 'fails'}`
    }
    case 'bribe':
      return `A bribe of ${formatMoney(event.amount)} for ${event.name}, paid by ${event.payer}`
  }
}

export const eventWords = (run: Run, event: RunEvent): string =>
  `${whatHappened(run, event)}${event.reason.trim() ? ` (${event.reason.trim()})` : ''}.`

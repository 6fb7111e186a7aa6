// Reads figures from the regular English phrases of an item's rules.
import type { Container, Effect, ItemFields } from '@shared/model'
import { quoted } from './parsed'
import { minorAboutLoad, type Notice } from './notices'

export interface RulesFigures {
  effects: Effect[]
  container?: Partial<Container>
  /** It is made to hide what is in it. */
  hides?: true
  cumbersome?: number
  thresholdBonus?: number
  attachesTo?: 'item'
  /** This is the difficulty of finding the compartment that an attachment builds. */
  panelDifficulty?: number
  /** A notice for each rule that bears on load or hiding and gave no figure. */
  uncounted: Notice[]
}

type Subject = Pick<ItemFields, 'name' | 'encumbrance'> & { effects?: Effect[] }

const LONGEST_SENTENCE = 400
const AVERAGE = 2
const NUMBERS = ['zero', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten']
const DIFFICULTIES = ['simple', 'easy', 'average', 'hard', 'daunting', 'formidable']

const numberIn = (word = '') => (/^\d/.test(word) ? Number(word) : NUMBERS.includes(word) ? NUMBERS.indexOf(word) : 1)
/** In a phrase, # stands for a number in digits or words. */
const phrase = (source: string) =>
  new RegExp(source.replaceAll('#', `\\b(\\d{1,2}|${NUMBERS.join('|')}|a single|an?)\\b`))

const SEEK = String.raw`\b(?:find(?:ing)?|locate|notic(?:ed?|ing)|dis?cover(?:ing)?|detect(?:ing)?|spot|identify|recogni[sz]e|deduce|determine)\b`
const SEEKS = phrase(`${SEEK}|\\bsearch(?:ing)?\\b`)
/** The check is for someone or something else than the item or what is in it. */
const OTHER_QUARRY = phrase(
  `${SEEK} (?:the |an? |this )?(?:concealed |hidden )?(?:wearer|user|individual|character|person|shooter|ship|vessel(?! implant)|vehicle|enem|being)|weapon.s fire`,
)
const OF_HIDING =
  /conceal(?!ment)|hid(?:e|den)\b|stashed|stored|\bbody\b|on an? (?:person|individual)|\b(?:this|the|a) weapon|\bit\b/
const BY_EYE = /perception|vigilance|difficulty of checks/
const OF_CONTENTS = /(?:thing|items?|objects?) (?:hidden|concealed|stored)|hidden (?:with)?in\b|contents|compartment/
const HOLDS_THINGS = /\b(?:box|coffer|case|chest|compartment|pocket|cavity|holster)\b/i
const OF_SEARCHES =
  /(?:items?|things?) hidden|concealed (?:item|weapon)|explosive|scanner|sensors|weapons|weapon parts|lightsaber|inserts/
/** Lifting and hiding use these skills. Perception counts where it is not for one narrow use. */
const OF_SKILLS = /\b(?:stealth|athletics)\b|perception(?: (?:and|or) \w+)? checks?(?:$|:| once| twice)/
const ANY_FIGURE = /\d|\b(?:one|two|three|once|twice|half|opposed|cannot)\b/
const TOPICS =
  /encumb|cumbersome|conceal|\bhid|find|locat|notic|cover|detect|search|spot|deduce|determine|hangar|talent|brawn|stealth|perception|athletics/i

const SETBACK = phrase('# (?:setback|black)')
const DIFFICULTY = phrase(`\\b(${DIFFICULTIES.join('|')})\\b[^.]{0,40}?(?:perception|vigilance)`)
const HARDER_PANEL = phrase('increases? (?:the )?difficulty .{0,60}compartments? by #')
const HALF = /(?:conceal|hide|hold|store)s? .{0,30}half (?:of )?(?:its |the )?.{0,12}encumbrance/
const CAPACITY = phrase(
  '\\b(conceal|hide|hold|store|contain)s? (?:(?:items|objects|gear) (?:of |totall?ing )?)?(?:up to |a total of )*(?:# (?:points of )?encumbrance|encumbrance (?:of )?#)',
)
const SLOTS = phrase(
  '\\b(conceal|hide|hold|store|carry|carrie)s? (?:up to )?# (?:\\w+ )?(?:item|object|weapon)s? (?:of|with(?: an)?|up to) (?:encumbrance (?:of )?#|# encumbrance)',
)
const WEIGHTLESS = /without .{0,20}count|not count|aloft/
const CUMBERSOME = phrase('(?:^|[,;] ?|(?:has|gains|gives|adds) (?:it )?(?:the )?)cumbersome #')
const THRESHOLD = phrase("increases? (?:the |their |a )?(?:\\w+['’]s )?encumbrance (?:threshold|capacity) by #")
const LIGHTENS = phrase('attach\\w* to .{0,40}reduces? (?:its |the )?encumbrance by #')
const SOMETIMES = phrase(
  '\\b(?:when|while|if) .{0,60}encumbrance(?: value| rating)? (?:changes|drops|falls|is reduced) to #',
)
const UNPOWERED = phrase(
  '(?:unpowered|(?:loses|without) power|powered down).{0,60}encumbrance(?: value| rating)? (?:\\w+ )?(?:to|of|is|becomes) #',
)
const RESTATED = /encumbrance(?: value| rating)?:? (?:of )?(\d+)(?! item)/

export const effect = (target: Effect['target'], amount: number, more?: Partial<Effect>): Effect => ({
  target,
  amount,
  off: false,
  ...more,
})

function isAboutFindingIt(sentence: string, { name }: Subject): boolean {
  if (!SEEKS.test(sentence) || OTHER_QUARRY.test(sentence)) return false
  const sought = sentence.slice(sentence.search(SEEKS))
  const words = name.toLowerCase().match(/[a-z]{4,}/g) ?? []
  return OF_HIDING.test(sentence) || (BY_EYE.test(sentence) && words.some((word) => sought.includes(word)))
}

/** Whether a sentence states a rule about a load, about hiding or searching, or about the checks that those use. */
function bears(sentence: string, subject: Subject): boolean {
  if (/hangar bay takes|it gives the talent/.test(sentence)) return true
  // With no object, what is noticed is the thing itself.
  if (/\bto (?:notice|spot|detect)\W*$/.test(sentence) && DIFFICULTY.test(sentence)) return true
  if (!ANY_FIGURE.test(sentence)) return false
  if (/encumbrance(?! \d+\) item)|cumbersome \d|\+\d brawn|brawn (?:\+|by )\w/.test(sentence)) return true
  if (!/check|attempt|difficulty|cannot be detected/.test(sentence) || /darkness/.test(sentence)) return false
  if (/to conceal|be detected/.test(sentence)) return true
  if (SEEKS.test(sentence) && OF_SEARCHES.test(sentence)) return true
  return isAboutFindingIt(sentence, subject) || (OF_SKILLS.test(sentence) && /boost|setback|upgrade/.test(sentence))
}

function readRoom(sentence: string, { encumbrance }: Subject, figures: RulesFigures): boolean {
  const slots = SLOTS.exec(sentence)
  const capacity = CAPACITY.exec(sentence)
  let room: Partial<Container>
  if (slots) room = { slots: numberIn(slots[2]), largest: numberIn(slots[3] ?? slots[4]) }
  else if (capacity) room = { capacity: numberIn(capacity[2] ?? capacity[3]) }
  else if (encumbrance && HALF.test(sentence)) room = { capacity: Math.floor(encumbrance / 2) }
  else return false
  figures.container = { ...figures.container, ...room, ...(WEIGHTLESS.test(sentence) && { weightless: true }) }
  if (/conceal|\bhid/.test(sentence)) figures.hides = true
  return true
}

/** Sources often say a rule twice, so a second effect on one figure is no further effect. */
function addOnce({ effects }: RulesFigures, ...added: Effect[]): void {
  if (!effects.some(({ target }) => target === added[0]?.target)) effects.push(...added)
}

function readFinding(sentence: string, subject: Subject, figures: RulesFigures): boolean {
  if (!isAboutFindingIt(sentence, subject) && !(SEEKS.test(sentence) && OF_CONTENTS.test(sentence))) return false
  const [, setback] = (!/remov|ignor/.test(sentence) && SETBACK.exec(sentence)) || []
  const [, harder] = HARDER_PANEL.exec(sentence) ?? []
  const [, difficulty] = DIFFICULTY.exec(sentence) ?? []
  if (setback) addOnce(figures, effect('searchSetback', numberIn(setback)))
  else if (harder) figures.panelDifficulty = Math.min(10, AVERAGE + numberIn(harder))
  else if (difficulty && (OF_CONTENTS.test(sentence) || HOLDS_THINGS.test(subject.name))) {
    figures.container = { ...figures.container, difficulty: DIFFICULTIES.indexOf(difficulty) }
    figures.hides = true
  } else return false
  return true
}

function readLoad(sentence: string, { encumbrance }: Subject, figures: RulesFigures): boolean {
  const [cumbersome, threshold, lighter, sometimes, unpowered] = [
    CUMBERSOME,
    THRESHOLD,
    LIGHTENS,
    SOMETIMES,
    UNPOWERED,
  ].map((pattern) => pattern.exec(sentence)?.[1])
  const other = encumbrance ? (unpowered ?? sometimes) : undefined
  const change = numberIn(other) - (encumbrance ?? 0)
  if (cumbersome) figures.cumbersome = numberIn(cumbersome)
  if (threshold) figures.thresholdBonus = numberIn(threshold)
  if (lighter) {
    figures.attachesTo = 'item'
    addOnce(figures, effect('encumbrance', -numberIn(lighter)))
  } else if (other && unpowered) {
    // Its stated Encumbrance is that under power, so the switch takes off what is otherwise added.
    addOnce(figures, effect('encumbrance', change), effect('encumbrance', -change, { powered: true }))
  } else if (other) addOnce(figures, effect('encumbrance', change, { off: true, powered: true }))
  return Boolean(cumbersome || threshold || lighter || other)
}

/** Whether a sentence only says what the item's own figures do. */
function isCounted(sentence: string, { encumbrance, effects = [] }: Subject): boolean {
  const isRaised = (target: string) => sentence.includes(target) && !/boost|setback|upgrade/.test(sentence)
  return Number(RESTATED.exec(sentence)?.[1]) === encumbrance || effects.some(({ target }) => isRaised(target))
}

export const notCounted = (rule: string): Notice => minorAboutLoad(`Not counted: ${quoted(rule, 220)}`)

export function figuresInRules(text: string | undefined, subject: Subject): RulesFigures {
  const figures: RulesFigures = { effects: [], uncounted: [] }
  if (!text || !TOPICS.test(text)) return figures
  for (const written of new Set(text.split(/\. +(?=[A-Z])|\.?(?:\n|$)/))) {
    if (written.length > LONGEST_SENTENCE || !TOPICS.test(written)) continue
    const sentence = written.toLowerCase()
    const isRead = [readRoom, readFinding, readLoad].filter((read) => read(sentence, subject, figures)).length > 0
    if (!isRead && bears(sentence, subject) && !isCounted(sentence, subject))
      figures.uncounted.push(notCounted(written))
  }
  return figures
}

// Plays game weeks in which every player writes down just what happened, and the GM enters any part of it.
import { runImport } from '@main/importing/apply'
import { emptyImport } from '@main/importing/reading/parsed'
import { readSources } from '@main/importing/reading/sources'
import * as op from '@main/operations'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { scratchFolder } from '../support/campaigns'
import { GEAR, table, TOOLS } from './tools'

export const START = {
  Ada: { credits: 3000, Stimpack: 3, Carbine: 1, Winch: 1, Cell: 4 },
  Bo: { credits: 2800, Stimpack: 2, Lamp: 1, Winch: 1, Cell: 2 },
}

const some = (count, name) =>
  (count === 1 ? `a ${name}` : `${count} ${name}${name.endsWith('h') ? 'es' : 's'}`).toLowerCase()
const priceOf = ({ name, count }) => GEAR[name][1] * count
const stackOf = (game, { who, name, count }) => game.stacks(who, name).find(({ quantity }) => quantity >= count)
const idOf = (game, who) => game.holder(who).id

function hand(game, deed) {
  const ids = [stackOf(game, deed).id]
  op.moveThings(game.context, { ids, to: idOf(game, deed.other), quantity: deed.count })
}

const pay = (game, from, to, amount) =>
  op.giveMoney(game.context, { from: idOf(game, from), to: idOf(game, to), amount })

/** Each has what it does to its doer, their words for it, and how the GM enters it. `theirs` is the other's words. */
export const DEEDS = {
  use: {
    does: ({ name, count }) => ({ [name]: -count }),
    says: ({ name, count }) => `used ${some(count, name)}`,
    enter: (game, { who, name, count }) => game.enter({ [name]: -count }, who),
    isForSupplies: true,
  },
  find: {
    does: ({ name, count }) => ({ [name]: count }),
    says: ({ name, count }) => `found ${some(count, name)}`,
    enter: (game, { who, name, count }) => game.enter({ [name]: count }, who),
  },
  buy: {
    does: (deed) => ({ [deed.name]: deed.count, credits: -priceOf(deed) }),
    says: (deed) => `bought ${some(deed.count, deed.name)} for ${priceOf(deed)}`,
    enter: (game, { who, name, count }) =>
      op.settleDeal(game.context, { lines: [{ id: name, isEntry: true, quantity: count, to: idOf(game, who) }] }),
  },
  sell: {
    does: (deed) => ({ [deed.name]: -deed.count, credits: priceOf(deed) / 2 }),
    says: (deed) => `sold ${some(deed.count, deed.name)} for ${priceOf(deed) / 2}`,
    enter: (game, deed) =>
      op.settleDeal(game.context, { lines: [{ id: stackOf(game, deed).id, quantity: deed.count }], rate: 50 }),
  },
  earn: {
    does: ({ sum }) => ({ credits: sum }),
    says: ({ sum }) => `earned ${sum}`,
    enter: (game, { who, sum }) => game.enter({ credits: sum }, who),
  },
  spend: {
    does: ({ sum }) => ({ credits: -sum }),
    says: ({ sum }) => `spent ${sum} on drinks`,
    enter: (game, { who, sum }) => game.enter({ credits: -sum }, who),
  },
  pay: {
    does: ({ sum }) => ({ credits: -sum }),
    says: ({ other, sum }) => `paid ${other} ${sum}`,
    theirs: ({ who, sum }) => `${who} paid me ${sum}`,
    enter: (game, { who, other, sum }) => pay(game, who, other, sum),
  },
  give: {
    does: ({ name, count }) => ({ [name]: -count }),
    says: ({ other, name, count }) => `gave ${other} ${some(count, name)}`,
    theirs: ({ who, name, count }) => `${who} gave me ${some(count, name)}`,
    enter: hand,
  },
}

const owned = (figures) => Object.fromEntries(Object.entries(figures).filter(([, count]) => count !== 0))

const listOf = ({ credits, ...gear }) =>
  [...Object.entries(owned(gear)).map(([name, count]) => `${count} ${name}`), `${credits} credits`].join(', ')

/** `ways` says whether each player sends a sheet, a list or a message. It returns the first week that ends wrong. */
export async function playWeeks(ways, weeks) {
  const [game, folder, truth] = [table(), scratchFolder(), structuredClone(START)]
  const story = []
  async function catchUp(names, said) {
    const paths = names.filter((who) => !said || ways[who] === 'sheet').map((who) => join(folder, `${who}.sheet`))
    for (const who of names) writeFileSync(join(folder, `${who}.sheet`), TOOLS.OggDude(who, truth[who]))
    const messages = names.flatMap((who) => {
      const text = ways[who] === 'list' ? listOf(truth[who]) : said?.[who].join('. ')
      return said && text && ways[who] !== 'sheet' ? { holder: idOf(game, who), text } : []
    })
    if (paths.length + messages.length === 0) return []
    const parsed = paths.length > 0 ? await readSources({ paths }) : emptyImport()
    return runImport(game.store, parsed, 'sheets', { messages, answers: {} }).cards.flatMap(({ rows }) => rows)
  }
  await catchUp(Object.keys(START))
  await catchUp(Object.keys(START), { Ada: [], Bo: [] })
  for (const { deeds, rounds } of weeks) {
    game.nextSession()
    const said = { Ada: [], Bo: [] }
    for (const deed of deeds) {
      const { does, says, theirs, enter, isForSupplies } = DEEDS[deed.kind]
      const { who } = deed
      deed.other = who === 'Ada' ? 'Bo' : 'Ada'
      const changes = Object.entries(does(deed))
      if (isForSupplies && GEAR[deed.name][0] > 0) continue
      if (changes.some(([name, change]) => (truth[who][name] ?? 0) + change < 0)) continue
      const isTaken = changes.some(([name, change]) => change < 0 && name !== 'credits')
      if (deed.isEntered && isTaken && !stackOf(game, deed)) continue
      for (const [name, change] of changes) {
        truth[who][name] = (truth[who][name] ?? 0) + change
        if (theirs) truth[deed.other][name] = (truth[deed.other][name] ?? 0) - change
      }
      said[who].push(says(deed))
      if (theirs) said[deed.other].push(theirs(deed))
      if (deed.isEntered) enter(game, deed)
      story.push(`${who} ${says(deed)}${deed.isEntered ? ' (entered)' : ''}`)
    }
    const rows = []
    for (const names of rounds) rows.push(...(await catchUp(names, said)))
    story.push(`[${rounds.join(' then ')}]`)
    const errors = Object.keys(START).flatMap((who) =>
      Object.keys({ ...truth[who], ...game.board(who) }).flatMap((name) => {
        const error = (game.board(who)[name] ?? 0) - (truth[who][name] ?? 0)
        return error === 0 ? [] : { who, name, error }
      }),
    )
    if (errors.length > 0) return { story, errors, rows }
  }
  return undefined
}

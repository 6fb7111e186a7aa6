import * as op from '@main/operations'
import { storeOf } from '@main/campaign-json/whole-campaign'
import { runImport } from '@main/importing/apply'
import { readSources } from '@main/importing/reading/sources'
import { allItems } from '@main/rules/tree'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { campaignOf, scratchFolder } from '../support/campaigns'
import { ffgActor, ffgItem, list, tags } from '../import/samples'

/** The campaign's own entries, under the keys that an OggDude data set would give them. */
export const GEAR = { Stimpack: [0, 25], Winch: [3, 100], Lamp: [1, 10], Carbine: [3, 700], Cell: [0, 5] }

const CATALOGUE = Object.entries(GEAR).map(([name, [encumbrance, price]]) => ({
  ...{ id: name, name, encumbrance, price, bulk: 1, category: 'Gear', rarity: 1, consumable: encumbrance === 0 },
  sourceKey: `oggdude:gear:${name.toUpperCase()}`,
}))

const listed = (gear) => Object.entries(gear).filter(([, count]) => count > 0)

/** Each writes one player's sheet as that tool does. */
export const TOOLS = {
  OggDude: (name, { credits, ...gear }) =>
    `<Character>${tags({ Key: name, Description: tags({ CharName: name }), Credits: credits })}${list(
      'Gear',
      'CharGear',
      listed(gear).map(([item, Count]) => ({ ItemKey: item.toUpperCase(), Key: `${name}-${item}`, Count })),
    )}</Character>`,
  Hyperdrive: (name, { credits, ...gear }) =>
    JSON.stringify({
      ...{ Name: name, Credits: credits, CyberCap: 2, Characteristics: { Brawn: 2, Agility: 2, Cunning: 2 } },
      Gear: listed(gear).map(([Name, Quantity]) => ({
        Key: Name.toUpperCase(),
        Name,
        inventoryID: `${name}_${Name}`,
        Quantity,
      })),
    }),
  Foundry: (name, { credits, ...gear }) =>
    JSON.stringify(
      ffgActor(
        'system',
        name,
        'character',
        listed(gear).map(([item, value]) =>
          ffgItem('system', item, 'gear', ...GEAR[item], { quantity: { value } }, { _id: `${name}${item}` }),
        ),
        { stats: { credits: { value: credits } } },
      ),
    ),
  spreadsheet: (name, { credits, ...gear }) =>
    [
      'Owner,Item,Qty',
      ...listed(gear).map(([item, count]) => `${name},${item},${count}`),
      `${name},Credits,${credits}`,
    ].join('\n'),
}

/** A campaign in memory, with players who write their sheets in one tool. */
export function table(write = TOOLS.OggDude, fields = {}) {
  const store = storeOf(campaignOf({ catalogue: CATALOGUE, ...fields }))
  const context = { store, force: true }
  const folder = scratchFolder()
  const holder = (name) => store.read.wholeScene().holders.find((one) => one.name === name)
  const stacks = (who, name) => allItems(holder(who).items).filter((item) => item.name === name && item.quantity > 0)

  async function bring(files, answers = {}) {
    const paths = Object.entries(files).map(
      ([name, text]) => (writeFileSync(join(folder, name), text), join(folder, name)),
    )
    const { cards } = runImport(store, await readSources({ paths }), 'sheets', { answers })
    const rows = cards.flatMap((card) => card.rows)
    return { cards, rows, row: (name) => rows.findLast((row) => row.name === name) }
  }

  /** What a holder has, in the shape of a sheet. */
  function board(who = 'Ada') {
    const { items, purse } = holder(who)
    const has = purse === undefined ? {} : { credits: purse }
    for (const { name, quantity, container } of allItems(items))
      if (quantity > 0 && !container?.fixed) has[name] = (has[name] ?? 0) + quantity
    return has
  }

  /** The GM enters a gain, a loss or a payment at the table. */
  function enter(changes, who = 'Ada') {
    const { id } = holder(who)
    for (const [name, change] of Object.entries(changes).filter(([, amount]) => amount !== 0)) {
      if (name === 'credits')
        op.payOrEarn(context, { purse: id, direction: change > 0 ? 'earn' : 'pay', amount: Math.abs(change) })
      else if (change > 0) op.addFromCatalogue(context, { entryId: name, to: id, quantity: change })
      else for (let left = -change; left > 0; left--) op.useUp(context, { id: stacks(who, name)[0].id })
    }
  }

  return {
    ...{ store, context, holder, stacks, board, enter, bring },
    sheets: (sheets, answers = {}) =>
      bring(
        Object.fromEntries(Object.entries(sheets).map(([name, sheet]) => [`${name}.sheet`, write(name, sheet)])),
        answers,
      ),
    sheet(sheet, answers = {}) {
      return bring({ 'Ada.sheet': write('Ada', sheet) }, answers)
    },
    nextSession: () => op.startSession(context, { number: store.read.currentSession().number + 1 }),
  }
}

export function confiscate(
  game,
  name,
  take = (work, id) => Object.assign(work.move(id, work.stashFor('locker').id), { seizedAs: id, owner: 'ada' }),
) {
  const [{ id }] = game.stacks('Ada', name)
  game.store.change((work) => {
    take(work, id)
    return { label: 'Confiscate', sentence: 'Confiscated.' }
  })
}

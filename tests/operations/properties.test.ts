import { campaignIn } from '@main/campaign-json/holders'
import { readCampaignJson, writeCampaignJson } from '@main/campaign-json/text'
import {
  changeLog,
  closeDraft,
  holders,
  openDraft,
  placeFigures,
  redo,
  reopenDraft,
  restoreSession,
  startSession,
  undo,
} from '@main/operations'
import { storeOf } from '@main/campaign-json/whole-campaign'
import { holdersOf } from '../support/party'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { importInto, openCampaign, reopen } from '../support/campaigns'
import { AT_MARKET, everyItem, PARTY } from '../support/party'
import { check, checkAsync, sequence } from '../support/properties'
import { exportsOf, MIXES, runRandomOperation } from '../support/random-operations'

/** A restore brings back all but the GM's later secrets, notes and prep. */
const restorable = (board, inPrep) =>
  JSON.parse(
    JSON.stringify(
      { ...board, holders: board.holders.filter(({ id, prep }) => !prep && !inPrep.includes(id)) },
      (key, value) => (['gmOnly', 'notes', 'face'].includes(key) ? undefined : value),
    ),
  )
const snapshot = ({ store }) => campaignIn(store.read)
const placesIn = (place) => [place, ...place.tiles.flatMap(({ inside }) => (inside ? placesIn(inside) : []))]
const count = ({ store }, table) => store.tables.db.get(`SELECT count(*) AS n FROM ${table}`).n

test('every item has one reachable parent, and every total equals its visible lines and tiles', () =>
  check(sequence(40), (steps) => {
    const context = openCampaign(PARTY)
    for (const step of steps) {
      runRandomOperation(context, MIXES.any, step)
      const campaign = snapshot(context)
      const reachable = everyItem(campaign).map(({ id }) => id)
      expect([new Set(reachable).size, reachable.length]).toEqual([count(context, 'items'), count(context, 'items')])
      for (const { id } of holdersOf(campaign)) {
        const view = holders(context, { ids: [id] }).find((one) => one.id === id)
        if (view.main.limit !== undefined)
          expect(view.main.tiles.reduce((sum, tile) => sum + tile.size, 0)).toBeCloseTo(view.main.used, 9)
        for (const place of placesIn(view.main)) {
          const [{ lines }] = placeFigures(context, { id: place.id })
          expect(lines.reduce((sum, line) => sum + (line.ignored ? 0 : line.value), 0)).toBeCloseTo(place.used, 9)
        }
      }
    }
  }))

test('reopening changes nothing, nor does a trip through JSON, and undo-all and redo-all survive it', () =>
  check(sequence(50), (steps) => {
    const first = openCampaign(AT_MARKET)
    const states = [snapshot(first)]
    for (const step of steps) {
      runRandomOperation(first, MIXES.any, step)
      states[first.store.history.head] = snapshot(first)
    }
    const context = { store: reopen(first.path) }
    expect(snapshot(context)).toEqual(states.at(-1))
    expect(campaignIn(storeOf(readCampaignJson(writeCampaignJson(states.at(-1)))).read)).toEqual(states.at(-1))
    for (const state of states.toReversed().slice(1)) {
      undo(context, null)
      expect(snapshot(context)).toEqual(state)
    }
    expect(undo(context, null)).toBeUndefined()
    for (const state of states.slice(1)) {
      redo(context, null)
      expect(snapshot(context)).toEqual(state)
    }
  }))

test('the board and the chart at each past game session are what they were then, through undos and restores', () =>
  check(fc.array(sequence(14), { minLength: 5, maxLength: 5 }), (sessions) => {
    const context = openCampaign(PARTY)
    const boardOf = (read) => ({ ...read.wholeScene(), purse: read.settings().purse })
    const ends = []
    sessions.forEach((steps, index) => {
      const opening = context.store.history.head
      for (const step of steps) {
        runRandomOperation(context, MIXES.any, step)
        if (step[7] % 5 === 0 && context.store.history.head > opening) undo(context, null)
        if (step[7] % 23 === 1 && index > 0) {
          restoreSession(context, { id: ends[0].id })
          const inPrep = context.store.read.roster().flatMap(({ id, prep }) => (prep ? id : []))
          expect(restorable(boardOf(context.store.read), inPrep)).toEqual(restorable(ends[0].board, inPrep))
        }
      }
      ends.push({ id: context.store.read.currentSession().id, board: boardOf(context.store.read) })
      startSession(context, { number: index + 2 })
    })
    runRandomOperation(context, MIXES.any, sessions[0][0])
    if (context.store.history.status().undo !== 'Start game session 6') undo(context, null)

    for (const { id, board } of ends) expect(boardOf(context.store.reader({ session: id }))).toEqual(board)
  }))

test('a discarded draft leaves the log and its redos as they were and can be brought back, and a kept one is ordinary history', () =>
  check(sequence(24), (steps) => {
    const context = openCampaign(PARTY)
    const play = (some) => some.forEach((step) => runRandomOperation(context, MIXES.any, step))
    const everything = () => {
      const { discarded, ...status } = context.store.history.status()
      return [snapshot(context), status, changeLog(context, {})]
    }
    play(steps.slice(0, 8))
    const undone = snapshot(context)
    const couldUndo = undo(context, null) !== undefined
    const before = everything()
    openDraft(context, null)
    expect([undo(context, null), redo(context, null)]).toEqual([undefined, undefined])
    play(steps.slice(8))
    undo(context, null)
    const [tried, { draft }] = everything()
    closeDraft(context, { keep: false })
    expect(everything()).toEqual(before)
    if (draft > 0) {
      reopenDraft(context, null)
      expect(everything().slice(0, 2)).toMatchObject([tried, { draft }])
      closeDraft(context, { keep: false })
    }
    if (couldUndo) redo(context, null)
    expect(snapshot(context)).toEqual(undone)

    openDraft(context, null)
    play(steps.slice(8))
    const drafted = snapshot(context)
    closeDraft(context, { keep: true })
    expect([snapshot(context), context.store.history.status().draft]).toEqual([drafted, undefined])
  }))

test('every export imports again: the JSON whole, and the spreadsheets without a change', () =>
  checkAsync(sequence(30), async (steps) => {
    const context = openCampaign(AT_MARKET)
    for (const step of steps) runRandomOperation(context, MIXES.all, step)
    const before = snapshot(context)
    expect(campaignIn(storeOf(readCampaignJson(writeCampaignJson(before))).read)).toEqual(before)
    for (const pasted of Object.values(exportsOf(context))) await importInto(context, pasted)
    expect(snapshot(context)).toEqual(before)
  }))

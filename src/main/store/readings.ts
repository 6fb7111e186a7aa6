// Each change keeps the loads and purses that it left behind, so that the timeline need not replay the log.
import type { Holder } from '@shared/model'
import type { Reading } from '@shared/timeline'
import { carriedMembers, loadAndLimitOf } from '../rules/encumbrance'
import { isAway, isPartys } from '../rules/ownership'
import { isCharacter, isVehicle } from '../rules/tree'
import type { Reader } from './reader'
import type { Row, TableName } from './tables'
import { presentWealth } from './wealth'

/** The party's own purse and its wealth have an empty id. Null says that there is nothing to chart. */
export type Gauged = [kind: 'load' | 'hold' | 'purse' | 'wealth', id: string, reading: Reading | null]

export interface KeptReadings {
  /** The first change of each game session has every reading from just before it. */
  before?: Gauged[]
  after: Gauged[]
}

/** What the rows that a change wrote could have altered. */
export class Touched {
  readonly holderIds = new Set<string>()
  money = false
  rules = false

  note(table: TableName, ...versions: (Row | null | undefined)[]): void {
    this.money ||= table === 'holders' || table === 'campaign' || table === 'debts'
    this.rules ||= new Set(versions.map((row) => row && 'rules' in row && row.rules).filter(Boolean)).size > 1
    for (const row of versions) {
      if (row && 'holderId' in row) this.holderIds.add(row.holderId)
      if (row && 'parentId' in row) this.holderIds.add(row.id).add(row.parentId ?? row.id)
    }
  }
}

export function holderReadings(read: Reader, holders: readonly Holder[]): Gauged[] {
  const { game } = read
  const carried = carriedMembers(game, holders)
  return holders.flatMap((holder): Gauged[] => {
    const { id } = holder
    if (!isVehicle(holder) && !(isCharacter(holder) && holder.party)) return []
    const { load: value, limit } = loadAndLimitOf(game, holder)
    const reading = { value, limit: game.measure === 'weight' || holder.inSightOnly ? undefined : limit }
    if (isVehicle(holder)) return [['hold', id, isPartys(holder) || (value > 0 && !holder.prep) ? reading : null]]
    const away = isAway(holder) || undefined
    return [
      ['load', id, { ...reading, carried: carried.has(holder) || undefined, away }],
      ['purse', id, { value: holder.purse, away }],
    ]
  })
}

const leaving = (id: string): Gauged[] => (['load', 'hold', 'purse'] as const).map((kind) => [kind, id, null])

const moneyReadings = (read: Reader): Gauged[] => [
  ['wealth', '', { value: presentWealth(read).total }],
  ['purse', '', { value: read.settings().purse }],
]

const chartedIn = (read: Reader) =>
  new Set(read.roster().flatMap(({ id, party, kind }) => (party || kind === 'vehicle' ? id : [])))

export const allReadings = (read: Reader): Gauged[] => [
  ...holderReadings(read, read.sharedScene(chartedIn(read)).holders).filter(([, , reading]) => reading),
  ...moneyReadings(read),
]

/** The readings that a change may have altered. `holdersOf` gives holders with their gear, as the change left them. */
export function readingsAfter(read: Reader, touched: Touched, holdersOf: (ids: string[]) => Holder[]): Gauged[] {
  const charted = read.derived(['holders'], chartedIn)
  const reached = touched.rules ? [...charted] : read.related(touched.holderIds).map(({ id }) => id)
  const uncharted = touched.money ? [...touched.holderIds].filter((id) => !charted.has(id)) : []
  const holders = holdersOf(reached.filter((id) => charted.has(id))).filter(({ id }) => charted.has(id))
  return [
    ...uncharted.flatMap(leaving),
    ...holderReadings(read, holders),
    ...(touched.money ? moneyReadings(read) : []),
  ]
}

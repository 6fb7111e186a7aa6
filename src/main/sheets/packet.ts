import type { Game } from '@shared/game'
import type { Gauge, Looks, PlaceView } from '@shared/board'
import type { Holder } from '@shared/model'
import { Refusal } from '@shared/refusal'
import { SHEET_KINDS, type Paper, type SheetKind } from '@shared/sheets'
import type { Audience } from '@shared/viewpoint'
import { toWriteDown } from '../catching-up/to-write-down'
import { drawingsOf } from '../icons/drawings'
import type { Reader, RosterEntry } from '../store/reader'
import type { Store } from '../store/store'
import { HolderGauges } from '../views/gauges'
import { cardSheet, type CardSheet } from './card-sheet'
import { checkpointSheet, type CheckpointSheet } from './checkpoint-sheet'
import { holderSheet, type HolderSheet } from './holder-sheet'
import { overviewSheet, type OverviewSheet } from './overview-sheet'
import { recapSheet, type RecapSheet } from './recap-sheet'
import { prepSheets, type PrepSheet } from './prep-sheets'
import { declaredSheet, priceSheet, type DeclaredSheet, type PriceSheet } from './trade-sheets'
import { prepsIn } from '../views/prep'
import { isVehicle } from '../rules/tree'
import type { PacketRequest } from './request'
import { checkPacketSize } from './size'

export type Sheet = (
  HolderSheet | OverviewSheet | CheckpointSheet | CardSheet | RecapSheet | PriceSheet | DeclaredSheet | PrepSheet
) & {
  /** It starts on the page where the sheet before it ends. */
  follows?: boolean
}

/** All that reaches the page that is printed. In the players' version it holds nothing that they may not know. */
export interface Packet {
  campaign: string
  session: number
  gm: boolean
  paper: Paper
  game: Pick<Game, 'measure' | 'hiding'>
  currency: string
  sheets: Sheet[]
  /** The outlines and images that the sheets name. */
  icons: Record<string, string>
  pictures: Record<string, string>
}

type ReaderFor = (audience: Audience) => Reader

const isUsual = (entry: RosterEntry) => entry.party || (entry.ours && entry.kind === 'vehicle')

function subjectsOf(gmRead: Reader, read: Reader, only: string | undefined): RosterEntry[] {
  if (only === undefined) return read.roster().filter(isUsual)
  if (prepsIn(gmRead).some(({ id }) => id === only)) return []
  const entry = gmRead.roster().find(({ id }) => id === only)
  const checkpoint = gmRead.find('checkpoints', only)
  if (!entry && !checkpoint)
    throw new Refusal(`No character, vehicle, stash or checkpoint has the id "${only}" at that time.`)
  const isKnown = read.scene([only]).holders.some(({ id }) => id === only)
  if (read !== gmRead && !isKnown)
    throw new Refusal(`${(entry ?? checkpoint)?.name} is for the GM alone, and is printed only in the GM’s version.`)
  return entry ? [entry] : []
}

function load(read: Reader, subjects: readonly RosterEntry[]) {
  const scene = read.scene(subjects.map(({ id }) => id))
  const byId = new Map(scene.holders.map((holder) => [holder.id, holder]))
  const charactersFirst = subjects.toSorted(
    (one, other) => Number(other.kind === 'character') - Number(one.kind === 'character'),
  )
  return { scene, holders: charactersFirst.flatMap(({ id }): Holder | [] => byId.get(id) ?? []) }
}

function sheetsOf(store: Store, request: PacketRequest, gmRead: Reader, readerFor: ReaderFor): Sheet[] {
  const { only, gm, session } = request
  // A sheet that the whole table sees shows nobody's hidden gear; one made for a single character shows their own.
  const shared = readerFor({ character: only })
  const subjects = subjectsOf(gmRead, shared, only)
  const shops = (only ? subjects : shared.roster()).filter(({ shop, prep }) => shop && (only || !prep))
  const preps = prepsIn(gmRead).filter(({ id }) => (only === undefined ? gm && gmRead.find('preps', id) : id === only))
  const characters = subjects.filter(({ kind }) => kind === 'character')
  const others = subjects.filter(({ kind }) => kind !== 'character')
  const listed: Partial<Record<SheetKind, readonly { id: string }[]>> = {
    loadout: characters,
    manifest: others,
    declared: others,
    cards: subjects,
    prices: shops,
    prep: preps.flatMap(({ holders }) => holders),
  }
  checkPacketSize(
    gmRead,
    request.kinds.flatMap((kind) => listed[kind] ?? []).map(({ id }) => id),
  )
  const ownReader = (entry: RosterEntry) => (entry.party ? readerFor({ character: entry.id }) : shared)
  const ownSheets = (entries: RosterEntry[]) =>
    entries.flatMap((entry) => {
      const read = ownReader(entry)
      return load(read, [entry]).holders.map((holder) => ({
        ...holderSheet(read, holder, gmRead),
        toWrite: entry.party ? toWriteDown(store, entry.id, { session }) : undefined,
      }))
    })
  const makers: Record<SheetKind, () => Sheet[]> = {
    loadout: () => ownSheets(characters),
    manifest: () => ownSheets(others),
    overview() {
      const { scene, holders } = load(shared, shared.roster().filter(isUsual))
      return holders.length > 0 ? [overviewSheet(scene, holders, shared.settings().purse)] : []
    },
    cards() {
      // A member's cards have their hidden gear, so they share a page with nobody else's.
      const owners = Map.groupBy(subjects, (entry) => (entry.party && !gm ? entry : undefined))
      return [...owners]
        .map(([member, entries]) => cardSheet(shared.game, load(member ? ownReader(member) : shared, entries).holders))
        .filter(({ cards }) => cards.length > 0)
    },
    prices() {
      return load(shared, shops).holders.flatMap((holder) =>
        holder.kind === 'stash' && holder.shop ? priceSheet(shared.game, holder, holder.shop) : [],
      )
    },
    declared() {
      // It is handed over in character, so even the GM's version has only what the players know.
      const known = store.reader({ session, players: {} })
      return load(known, subjects)
        .holders.filter(isVehicle)
        .map((vehicle) => declaredSheet(known.game, vehicle))
    },
    // Players get a prep's handouts only when it is asked for by name.
    prep: () =>
      preps.flatMap((prep) => prepSheets(readerFor({ handouts: prep.holders.map(({ id }) => id) }), gmRead, prep, gm)),
    checkpoint: () =>
      (gm ? gmRead.list('checkpoints') : [])
        .filter(({ id }) => only === undefined || id === only)
        .map((checkpoint) => checkpointSheet(gmRead, checkpoint)),
    recap: () => [recapSheet(store, { session, players: gm ? undefined : { character: only } })],
  }
  return SHEET_KINDS.filter((kind) => request.kinds.includes(kind)).flatMap((kind) => makers[kind]())
}

function drawingsFor(read: Reader, sheets: readonly Sheet[]): Pick<Packet, 'icons' | 'pictures'> {
  const drawn = sheets.flatMap((sheet): Looks[] => {
    if (sheet.kind === 'holder') {
      const boxes = [...sheet.boxes, ...sheet.elsewhere]
      return [
        sheet,
        ...sheet.weapons,
        ...boxes.flatMap(({ icon, picture, rows }) => [...(icon ? [{ icon, picture }] : []), ...rows]),
      ]
    }
    if (sheet.kind === 'prices') return [sheet, ...sheet.rows]
    if (sheet.kind === 'declared') return [sheet]
    return sheet.kind === 'cards' ? sheet.cards : sheet.kind === 'overview' ? sheet.rows : []
  })
  const pictures = new Set(drawn.flatMap(({ picture }) => picture ?? []))
  return {
    icons: drawingsOf(drawn.map(({ icon }) => icon)),
    pictures: Object.fromEntries([...pictures].map((id) => [id, read.rows.picture(id) ?? ''])),
  }
}

export function packetOf(store: Store, request: PacketRequest): Packet {
  const { gm, paper, session } = request
  const gmRead = store.reader({ session })
  const { name, currency } = gmRead.settings()
  const sheets = sheetsOf(store, request, gmRead, (players) => (gm ? gmRead : store.reader({ session, players })))
  const { measure, hiding } = gmRead.game
  return {
    campaign: name,
    session: (prepsIn(gmRead).find(({ id }) => id === request.only) ?? gmRead.currentSession()).number,
    gm,
    paper,
    game: { measure, hiding },
    currency,
    sheets,
    ...drawingsFor(gmRead, sheets),
  }
}

type Printed = Pick<PlaceView, 'id' | 'name' | 'used' | 'limit' | 'verdict' | 'inSightOnly'>

/** Tells the GM where leaving out a secret has changed a penalty that the packet prints. */
export function alteredPenalties(gmRead: Reader, { sheets, gm }: Packet): string[] {
  const printed = (gm ? [] : sheets).flatMap((sheet): (Printed & { where: string })[] => {
    if (sheet.kind === 'holder') return [{ ...sheet.main, where: 'Their sheet' }]
    return sheet.kind === 'overview' ? sheet.rows.map((row) => ({ ...row, where: 'The overview' })) : []
  })
  const scene = gmRead.scene(printed.map(({ id }) => id))
  const truths = new Map(scene.holders.map((holder) => [holder.id, new HolderGauges(scene.game, holder).own.gauge]))
  const words = (place: Pick<Gauge, 'used' | 'limit' | 'verdict'>) =>
    `${place.used} / ${place.limit}, ${place.verdict?.text.toLowerCase() ?? 'within its capacity'}`
  return printed.flatMap((shown) => {
    const truth = truths.get(shown.id)
    if (!truth || shown.inSightOnly || truth.verdict?.text === shown.verdict?.text) return []
    return [`${shown.name} is really at ${words(truth)}. ${shown.where} says ${words(shown)}.`]
  })
}

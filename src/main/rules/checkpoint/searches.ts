import { toHundredths } from '@shared/hundredths'
import type { Check, Find, Item, StageOf, Target } from '@shared/model'
import { bulkOf } from '../bulk'
import { hidingPlacesOf, type HidingPlace } from '../concealment'
import { encumbranceEach } from '../effects'
import { characterIn, isCharacter, isHidingPlace, isItem } from '../tree'
import { searcherCheck, setbackOf, sizeOf, type HiddenGear, type OddsContext } from './searcher'
import { difficultyOf, isSecure, type Enclosure, type PieceOfGear, type Traveller } from './travellers'

const withoutRoll = (targets: Target[]): Check[] =>
  targets.length > 0 ? [{ label: 'No roll', roll: { kind: 'none' }, targets }] : []

const WHERE = { inView: 'in view', stowed: 'stowed, not hidden', hidden: 'hidden, but not in a secure place' }

/** Lists the contraband that a stage finds without a roll. */
function exposed(traveller: Traveller, reached: (piece: PieceOfGear) => boolean): Target[] {
  const targets: Target[] = []
  for (const piece of traveller.pieces) {
    if (!piece.find.contraband || piece.position === 'implanted' || !reached(piece)) continue
    targets.push({
      label: piece.item.name,
      chance: 1,
      note: piece.whyInView ? `in view: ${piece.whyInView}` : WHERE[piece.position],
      flags: false,
      finds: [piece.find],
    })
  }
  return targets
}

const looselyHidden = ({ pieces }: Traveller) => pieces.filter(({ hiddenIn }) => hiddenIn && !isSecure(hiddenIn))

const findsOf = (pieces: readonly PieceOfGear[]): Find[] => pieces.map(({ find }) => find)

/** The contraband among the pieces decides how hard a check is. Where there is none, all the pieces do. */
function decisivePieces(pieces: readonly PieceOfGear[]): readonly PieceOfGear[] {
  const contraband = pieces.filter(({ find }) => find.contraband)
  return contraband.length > 0 ? contraband : pieces
}

function showingTarget({ place, tooBig, bulk, concealment }: HidingPlace): Target {
  const note = tooBig[0]
    ? `${tooBig[0].name} is too big for it`
    : `Bulk ${bulk.total} is over Concealment ${concealment.total}`
  return { label: place.name, chance: 1, note, flags: true, finds: [] }
}

function noticeChecks(context: OddsContext, { dice, modifier }: StageOf<'look'>, places: HidingPlace[]): Check[] {
  const targets: Target[] = []
  for (const { place, hitsToNotice: needs, bulk, concealment } of places) {
    if (!needs) continue
    const note = `Concealment ${concealment.total} − Bulk ${bulk.total}, and each Hit takes off 0.5`
    const chance = context.chanceOfHits(dice, needs - modifier)
    targets.push({ label: place.name, needs, note, chance, flags: true, finds: [] })
  }
  return targets.length > 0 ? [{ label: 'Perception', roll: { kind: 'hits', dice, modifier }, targets }] : []
}

/** Hands feel an item of this Bulk on a character, however well it is hidden from the eye. */
const BULK_ALWAYS_FELT = 4

/** Gives the Hits that a pat-down needs. Each piece uses the best place that hides it, and the weakest piece counts. */
function hitsByHand(
  pieces: readonly PieceOfGear[],
  places: readonly HidingPlace[],
  onCharacter: boolean,
): ReturnType<HiddenGear['hits']> {
  const hits = new Map<Enclosure, { needs: number; note: string }>()
  for (const { place, concealment, bulk } of places) {
    const needs = Math.max(1, Math.floor((toHundredths(concealment.total) - toHundredths(bulk.total)) / 100) + 1)
    hits.set(place, {
      needs,
      note: `${place.name}: Concealment ${concealment.total} − Bulk ${bulk.total}, and each Hit takes off 1`,
    })
  }
  return pieces
    .map(({ item, hidingPlaces }) => {
      const hidden = hidingPlaces
        .flatMap((place) => hits.get(place) ?? [])
        .reduce((one, other) => (other.needs > one.needs ? other : one))
      const bulk = bulkOf(item)
      const felt = Math.ceil((toHundredths(BULK_ALWAYS_FELT) - toHundredths(bulk)) / 100)
      if (!onCharacter || felt >= hidden.needs) return hidden
      const rule = felt > 0 ? `${BULK_ALWAYS_FELT} − Bulk ${bulk}, rounded up` : `Bulk ${bulk}, so no roll is needed`
      return { needs: felt, isCertain: felt <= 0, note: `ruling: hands feel ${item.name}: ${rule}` }
    })
    .reduce((one, other) => (other.needs < one.needs ? other : one))
}

/** Describes one pat-down check that covers all these pieces, on a character or in one hiding place of a vehicle. */
function byHand(
  context: OddsContext,
  { packed: holder, places }: Traveller,
  pieces: readonly PieceOfGear[],
  vehiclePlace?: Item,
): HiddenGear {
  const { game } = context.scene
  const person = isCharacter(holder) ? holder : undefined
  return {
    place: vehiclePlace?.id,
    label: vehiclePlace?.name ?? 'What is hidden on them',
    flags: false,
    finds: findsOf(pieces),
    against: person ?? characterIn(context.scene, vehiclePlace?.container?.hiddenBy),
    size: sizeOf(game, pieces, person?.freeSize ?? vehiclePlace?.container?.freeSize ?? 1),
    setback: setbackOf(decisivePieces(pieces)),
    hits: () =>
      hitsByHand(decisivePieces(pieces), person ? places : hidingPlacesOf(game, holder), person !== undefined),
  }
}

const isInABag = ({ around }: PieceOfGear) => around.some((outer) => isItem(outer) && !isHidingPlace(outer))

export function lookChecks(context: OddsContext, stage: StageOf<'look'>, traveller: Traveller): Check[] {
  const { holder, pieces } = traveller
  const inView = exposed(traveller, ({ position }) => position === 'inView')
  if (!isCharacter(holder)) return withoutRoll(inView)
  const bagged = new Set(pieces.filter((piece) => piece.item.container && isInABag(piece)).map(({ item }) => item))
  const places = traveller.places.filter(({ place, pocketSized }) => !pocketSized && !bagged.has(place))
  const plain = withoutRoll([...inView, ...places.filter(({ concealed }) => !concealed).map(showingTarget)])
  const { hiding } = context.scene.game
  if (hiding === 'bulk') return [...plain, ...noticeChecks(context, stage, places)]
  const large = looselyHidden(traveller).filter(
    (piece) => encumbranceEach(piece.item) > holder.freeSize && !isInABag(piece),
  )
  if (hiding === 'class' || large.length === 0) return plain
  const lump = { label: 'A bulge in their clothes', flags: true, finds: [], setback: setbackOf(large) }
  return [...plain, searcherCheck(context, stage, { ...byHand(context, traveller, large), ...lump })]
}

export function patDownChecks(context: OddsContext, stage: StageOf<'patDown'>, traveller: Traveller): Check[] {
  const checks = withoutRoll(exposed(traveller, ({ hiddenIn }) => !hiddenIn))
  const onFoot = isCharacter(traveller.holder)
  for (const [vehiclePlace, pieces] of Map.groupBy(looselyHidden(traveller), ({ hiddenIn }) =>
    onFoot ? undefined : (hiddenIn as Item),
  ))
    checks.push(searcherCheck(context, stage, byHand(context, traveller, pieces, vehiclePlace)))
  return checks
}

export function searchChecks(context: OddsContext, stage: StageOf<'search'>, traveller: Traveller): Check[] {
  const checks = withoutRoll(exposed(traveller, ({ hiddenIn }) => !hiddenIn || !isSecure(hiddenIn)))
  const stowaways = Map.groupBy(traveller.stowaways, ({ panel }): Enclosure => panel)
  const secured = Map.groupBy(traveller.pieces, ({ hiddenIn }) => hiddenIn)
  for (const secure of new Set([...stowaways.keys(), ...secured.keys()])) {
    const difficulty = secure && difficultyOf(secure)
    if (!secure || difficulty === undefined) continue
    const [people, pieces] = [stowaways.get(secure) ?? [], secured.get(secure) ?? []]
    checks.push(
      searcherCheck(context, stage, {
        place: secure.id,
        label: secure.name,
        flags: false,
        finds: [...people.map(({ find }) => find), ...findsOf(pieces)],
        against: difficulty,
        setback: people.length > 0 ? undefined : setbackOf(decisivePieces(pieces)),
        hits: () => ({ needs: difficulty, note: 'as many Hits as its difficulty' }),
      }),
    )
  }
  return checks
}

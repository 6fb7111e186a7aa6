import { toHundredths } from '@shared/hundredths'
import type { Check, Find, Item, StageOf, Target } from '@shared/model'
import { hidingPlacesOf, type HidingPlace } from '../concealment'
import { encumbranceEach } from '../effects'
import { characterIn, isCharacter, isHidingPlace, isItem } from '../tree'
import { searcherCheck, setbackOf, sizeOf, type Challenge, type Table } from './searcher'
import { difficultyOf, isSecure, type Cover, type Piece, type Traveller } from './travellers'

const withoutRoll = (targets: Target[]): Check[] =>
  targets.length > 0 ? [{ label: 'No roll', roll: { kind: 'none' }, targets }] : []

const WHERE = { inView: 'in view', stowed: 'stowed, not hidden', hidden: 'hidden, but not in a secure place' }

/** Contraband that the stage cannot miss. */
function exposed(traveller: Traveller, reached: (piece: Piece) => boolean): Target[] {
  const targets: Target[] = []
  for (const piece of traveller.pieces) {
    if (!piece.find.contraband || piece.position === 'implanted' || !reached(piece)) continue
    targets.push({ label: piece.item.name, chance: 1, note: WHERE[piece.position], flags: false, finds: [piece.find] })
  }
  return targets
}

const looselyHidden = ({ pieces }: Traveller) => pieces.filter(({ cover }) => cover && !isSecure(cover))

const findsOf = (pieces: readonly Piece[]): Find[] => pieces.map(({ find }) => find)

/** What decides a check: the contraband that it covers or, where there is none, all that it covers. */
function telling(pieces: readonly Piece[]): readonly Piece[] {
  const contraband = pieces.filter(({ find }) => find.contraband)
  return contraband.length > 0 ? contraband : pieces
}

function showingTarget({ place, tooBig, bulk, concealment }: HidingPlace): Target {
  const note = tooBig[0]
    ? `${tooBig[0].name} is too big for it`
    : `Bulk ${bulk.total} is over Concealment ${concealment.total}`
  return { label: place.name, chance: 1, note, flags: true, finds: [] }
}

function noticeChecks(table: Table, { dice, modifier }: StageOf<'look'>, places: HidingPlace[]): Check[] {
  const targets: Target[] = []
  for (const { place, hitsToNotice: needs, bulk, concealment } of places) {
    if (!needs) continue
    const note = `Concealment ${concealment.total} − Bulk ${bulk.total}, and each Hit takes off 0.5`
    const chance = table.chanceOfHits(dice, needs - modifier)
    targets.push({ label: place.name, needs, note, chance, flags: true, finds: [] })
  }
  return targets.length > 0 ? [{ label: 'Perception', roll: { kind: 'hits', dice, modifier }, targets }] : []
}

/** Each piece has the best of the places that hide it, and the weakest piece counts. */
function hitsByHand(pieces: readonly Piece[], places: readonly HidingPlace[]): ReturnType<Challenge['hits']> {
  const hits = new Map<Cover, { needs: number; note: string }>()
  for (const { place, concealment, bulk } of places) {
    const needs = Math.max(1, Math.floor((toHundredths(concealment.total) - toHundredths(bulk.total)) / 100) + 1)
    hits.set(place, {
      needs,
      note: `${place.name}: Concealment ${concealment.total} − Bulk ${bulk.total}, and each Hit takes off 1`,
    })
  }
  return pieces
    .map(({ hiders }) =>
      hiders.flatMap((cover) => hits.get(cover) ?? []).reduce((one, other) => (other.needs > one.needs ? other : one)),
    )
    .reduce((one, other) => (other.needs < one.needs ? other : one))
}

/** One check by hand for all these pieces. */
function byHand(table: Table, { holder, places }: Traveller, pieces: readonly Piece[], cart?: Item): Challenge {
  const { game } = table.scene
  const person = isCharacter(holder) ? holder : undefined
  return {
    label: cart?.name ?? 'What is hidden on them',
    flags: false,
    finds: findsOf(pieces),
    against: person ?? characterIn(table.scene, cart?.container?.hiddenBy),
    size: sizeOf(game, pieces, person?.freeSize ?? cart?.container?.freeSize ?? 1),
    setback: setbackOf(telling(pieces)),
    hits: () => hitsByHand(telling(pieces), person ? places : hidingPlacesOf(game, holder)),
  }
}

const isInABag = ({ around }: Piece) => around.some((cover) => isItem(cover) && !isHidingPlace(cover))

export function lookChecks(table: Table, stage: StageOf<'look'>, traveller: Traveller): Check[] {
  const { holder, pieces } = traveller
  const inView = exposed(traveller, ({ position }) => position === 'inView')
  if (!isCharacter(holder)) return withoutRoll(inView)
  const bagged = new Set(pieces.filter((piece) => piece.item.container && isInABag(piece)).map(({ item }) => item))
  const places = traveller.places.filter(({ place, pocketSized }) => !pocketSized && !bagged.has(place))
  const plain = withoutRoll([...inView, ...places.filter(({ concealed }) => !concealed).map(showingTarget)])
  const { hiding } = table.scene.game
  if (hiding === 'bulk') return [...plain, ...noticeChecks(table, stage, places)]
  const large = looselyHidden(traveller).filter(
    (piece) => encumbranceEach(piece.item) > holder.freeSize && !isInABag(piece),
  )
  if (hiding === 'class' || large.length === 0) return plain
  const lump = { label: 'Their clothes', flags: true, finds: [], setback: setbackOf(large) }
  return [...plain, searcherCheck(table, stage, { ...byHand(table, traveller, large), ...lump })]
}

export function patDownChecks(table: Table, stage: StageOf<'patDown'>, traveller: Traveller): Check[] {
  const checks = withoutRoll(exposed(traveller, ({ cover }) => !cover))
  const onFoot = isCharacter(traveller.holder)
  for (const [cart, pieces] of Map.groupBy(looselyHidden(traveller), ({ cover }) =>
    onFoot ? undefined : (cover as Item),
  ))
    checks.push(searcherCheck(table, stage, byHand(table, traveller, pieces, cart)))
  return checks
}

export function searchChecks(table: Table, stage: StageOf<'search'>, traveller: Traveller): Check[] {
  const checks = withoutRoll(exposed(traveller, ({ cover }) => !cover || !isSecure(cover)))
  const stowaways = Map.groupBy(traveller.stowaways, ({ panel }): Cover => panel)
  const secured = Map.groupBy(traveller.pieces, ({ cover }) => cover)
  for (const cover of new Set([...stowaways.keys(), ...secured.keys()])) {
    const difficulty = cover && difficultyOf(cover)
    if (!cover || difficulty === undefined) continue
    const [people, pieces] = [stowaways.get(cover) ?? [], secured.get(cover) ?? []]
    checks.push(
      searcherCheck(table, stage, {
        label: cover.name,
        flags: false,
        finds: [...people.map(({ find }) => find), ...findsOf(pieces)],
        against: difficulty,
        setback: people.length > 0 ? undefined : setbackOf(telling(pieces)),
        hits: () => ({ needs: difficulty, note: 'as many Hits as its difficulty' }),
      }),
    )
  }
  return checks
}

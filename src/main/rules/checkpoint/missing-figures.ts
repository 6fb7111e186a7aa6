import type { Game } from '@shared/game'
import type { Gate, Item } from '@shared/model'
import { bulkOf } from '../bulk'
import { isSwitchedOff } from './inspection'
import { sensedWeaponOf } from './sensors'
import { isSecure, type PieceOfGear, type Traveller } from './travellers'

/** A check needs a figure that this item lacks, or has only as an estimate. */
export interface MissingFigure {
  itemId: string
  name: string
  problem: string
}

/** Says which of an item's figures this checkpoint's checks read. */
function figuresNeeded(game: Game, { stages }: Gate) {
  const active = stages.filter((stage) => !isSwitchedOff(game, stage))
  const senses = (sensor: string) => active.some((stage) => 'sensor' in stage && stage.sensor === sensor)
  return {
    weapon: senses('weapon'),
    chemical: senses('chemical'),
    cyberware: senses('cyberware'),
    bulk:
      game.hiding === 'bulk' && active.some(({ kind }) => kind === 'look' || kind === 'patDown' || kind === 'search'),
    size:
      game.measure === 'encumbrance' &&
      active.some(({ kind }) => kind === 'patDown' || (kind === 'look' && game.hiding !== 'bulk')),
  }
}

const isGuess = (item: Item, field: string) => item.estimated.includes(field)

const isMunition = (item: Item) => item.metalRounds !== undefined || item.chemical !== undefined

function missingWeaponClass({ item }: PieceOfGear): string | undefined {
  if (item.weapon) return isGuess(item, 'weapon') ? 'has a guessed weapon class' : undefined
  const taken = sensedWeaponOf(item)
  if (taken) return `has no weapon class, so sensors take it for a metal weapon of class ${taken.class}`
  // A grenade counts as a weapon for bans, but only chemical detectors sense it.
  const sniffed = isMunition(item) && (item.tags.includes('explosive') || item.tags.includes('ammunition'))
  return item.tags.includes('weapon') && !sniffed ? 'has no weapon class, so weapon sensors miss it' : undefined
}

const missingRounds = ({ item }: PieceOfGear) =>
  item.tags.includes('ammunition') && !isMunition(item)
    ? 'has no count of metal-cased rounds or clips, so sensors miss it'
    : undefined

const guessedRounds = ({ item }: PieceOfGear) =>
  item.metalRounds && isGuess(item, 'metalRounds') ? 'has a guessed count of metal-cased rounds' : undefined

function missingChemical({ item }: PieceOfGear): string | undefined {
  if (item.chemical) return isGuess(item, 'chemical') ? 'has a guessed chemical figure' : undefined
  return item.tags.includes('explosive') ? 'has no chemical figure, so sniffers miss it' : undefined
}

function missingCyberwareClass({ item, position }: PieceOfGear): string | undefined {
  if (item.cyberware) return isGuess(item, 'cyberware') ? 'has a guessed cyberware class' : undefined
  const expected = item.tags.includes('cyberware') || position === 'implanted'
  return expected ? 'has no cyberware class, so cyberware sensors miss it' : undefined
}

const missingEncumbrance = ({ item, hiddenIn }: PieceOfGear) =>
  item.encumbrance === null && hiddenIn && !isSecure(hiddenIn)
    ? 'has no Encumbrance, so its size gives the guard no boost dice'
    : undefined

export function missingFiguresOf(game: Game, gate: Gate, { pieces, places }: Traveller): MissingFigure[] {
  const needs = figuresNeeded(game, gate)
  const hidden = new Set(places.flatMap(({ items }) => items))
  const missingBulk = ({ item }: PieceOfGear) =>
    hidden.has(item) && (item.bulk === undefined || isGuess(item, 'bulk'))
      ? `has no stated Bulk, and is estimated at ${bulkOf(item)}`
      : undefined
  const missingTag = (kind: 'weapon' | 'cyberware') => (piece: PieceOfGear) =>
    piece.item[kind] && piece.item.tags.length === 0 ? `is not tagged “${kind}”, so it counts as legal` : undefined
  const tests = [
    needs.weapon && missingWeaponClass,
    needs.weapon && guessedRounds,
    (needs.weapon || needs.chemical) && missingRounds,
    needs.chemical && missingChemical,
    needs.cyberware && missingCyberwareClass,
    needs.bulk && missingBulk,
    needs.size && missingEncumbrance,
    gate.bans.includes('weapon') && missingTag('weapon'),
    gate.bans.includes('cyberware') && missingTag('cyberware'),
  ].filter((test) => test !== false)

  const missingFigures: MissingFigure[] = []
  for (const piece of pieces) {
    for (const test of tests) {
      const problem = test(piece)
      if (problem) missingFigures.push({ itemId: piece.item.id, name: piece.item.name, problem })
    }
  }
  return missingFigures
}

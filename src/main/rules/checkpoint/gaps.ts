import type { Game } from '@shared/game'
import type { Gate, Item } from '@shared/model'
import { bulkOf } from '../bulk'
import { isSwitchedOff } from './inspection'
import { isSecure, type Piece, type Traveller } from './travellers'

/** A figure that some check needs, and that an item lacks or only guesses. */
export interface Gap {
  itemId: string
  name: string
  problem: string
}

/** What this checkpoint's checks read. */
function needsOf(game: Game, { stages }: Gate) {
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

function weaponGap({ item }: Piece): string | undefined {
  if (item.weapon) return isGuess(item, 'weapon') ? 'has a guessed weapon class' : undefined
  // A grenade is a weapon to the law, but only a sniffer's business.
  const sniffed = isMunition(item) && (item.tags.includes('explosive') || item.tags.includes('ammunition'))
  return item.tags.includes('weapon') && !sniffed ? 'has no weapon class, so weapon sensors miss it' : undefined
}

const ammunitionGap = ({ item }: Piece) =>
  item.tags.includes('ammunition') && !isMunition(item)
    ? 'has no count of metal-cased rounds or clips, so sensors miss it'
    : undefined

function chemicalGap({ item }: Piece): string | undefined {
  if (item.chemical) return isGuess(item, 'chemical') ? 'has a guessed chemical figure' : undefined
  return item.tags.includes('explosive') ? 'has no chemical figure, so sniffers miss it' : undefined
}

function cyberwareGap({ item, position }: Piece): string | undefined {
  if (item.cyberware) return isGuess(item, 'cyberware') ? 'has a guessed cyberware class' : undefined
  const expected = item.tags.includes('cyberware') || position === 'implanted'
  return expected ? 'has no cyberware class, so cyberware sensors miss it' : undefined
}

const sizeGap = ({ item, cover }: Piece) =>
  item.encumbrance === null && cover && !isSecure(cover)
    ? 'has no Encumbrance, so its size gives the guard no boost dice'
    : undefined

export function gapsOf(game: Game, gate: Gate, { pieces, places }: Traveller): Gap[] {
  const needs = needsOf(game, gate)
  const hidden = new Set(places.flatMap(({ items }) => items))
  const bulkGap = ({ item }: Piece) =>
    hidden.has(item) && (item.bulk === undefined || isGuess(item, 'bulk'))
      ? `has no stated Bulk, and is estimated at ${bulkOf(item)}`
      : undefined
  const tagGap = (kind: 'weapon' | 'cyberware') => (piece: Piece) =>
    piece.item[kind] && piece.item.tags.length === 0 ? `is not tagged “${kind}”, so it counts as legal` : undefined
  const tests = [
    needs.weapon && weaponGap,
    (needs.weapon || needs.chemical) && ammunitionGap,
    needs.chemical && chemicalGap,
    needs.cyberware && cyberwareGap,
    needs.bulk && bulkGap,
    needs.size && sizeGap,
    gate.bans.includes('weapon') && tagGap('weapon'),
    gate.bans.includes('cyberware') && tagGap('cyberware'),
  ].filter((test) => test !== false)

  const gaps: Gap[] = []
  for (const piece of pieces) {
    for (const test of tests) {
      const problem = test(piece)
      if (problem) gaps.push({ itemId: piece.item.id, name: piece.item.name, problem })
    }
  }
  return gaps
}

import type { Gate, Rules } from '@shared/model'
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
function needsOf(rules: Rules, { stages }: Gate) {
  const active = stages.filter((stage) => !isSwitchedOff(rules, stage))
  const senses = (sensor: string) => active.some((stage) => 'sensor' in stage && stage.sensor === sensor)
  return {
    weapon: senses('weapon'),
    chemical: senses('chemical'),
    cyberware: senses('cyberware'),
    bulk: rules.bulk && active.some(({ kind }) => kind === 'look' || kind === 'patDown' || kind === 'search'),
    size: active.some(
      (stage) => (stage.kind === 'patDown' || (stage.kind === 'look' && !rules.bulk)) && stage.chance === undefined,
    ),
  }
}

export function gapsOf(rules: Rules, gate: Gate, traveller: Traveller): Gap[] {
  const needs = needsOf(rules, gate)
  const underClothes = new Set(traveller.places.flatMap(({ items }) => items))

  function* problemsOf({ item, cover, position }: Piece) {
    const tagged = (tag: string) => item.tags.includes(tag)
    const guessed = (field: string) => item.estimated.includes(field)
    const munition = tagged('ammunition') || tagged('explosive')
    const described = item.metalRounds !== undefined || item.chemical !== undefined
    if (needs.weapon && tagged('weapon') && !item.weapon && !(munition && described)) {
      yield 'has no weapon class, so weapon sensors miss it'
    }
    if (needs.weapon && item.weapon && guessed('weapon')) yield 'has a guessed weapon class'
    if ((needs.weapon || needs.chemical) && tagged('ammunition') && !described) {
      yield 'has no count of metal-cased rounds or clips, so sensors miss it'
    }
    if (needs.chemical && tagged('explosive') && !item.chemical) yield 'has no chemical figure, so sniffers miss it'
    if (needs.chemical && item.chemical && guessed('chemical')) yield 'has a guessed chemical figure'
    if (needs.cyberware && (tagged('cyberware') || position === 'implanted') && !item.cyberware) {
      yield 'has no cyberware class, so cyberware sensors miss it'
    }
    if (needs.cyberware && item.cyberware && guessed('cyberware')) yield 'has a guessed cyberware class'
    if (needs.bulk && underClothes.has(item) && (item.bulk === undefined || guessed('bulk'))) {
      yield `has no stated Bulk, and is estimated at ${bulkOf(item)}`
    }
    if (needs.size && cover && !isSecure(cover) && item.encumbrance === null) {
      yield 'has no Encumbrance, so its size gives the guard no boost dice'
    }
    for (const kind of ['weapon', 'cyberware'] as const) {
      if (item[kind] && item.tags.length === 0 && gate.bans.includes(kind))
        yield `is not tagged “${kind}”, so it counts as legal`
    }
  }

  return traveller.pieces.flatMap((piece) =>
    [...problemsOf(piece)].map((problem) => ({ itemId: piece.item.id, name: piece.item.name, problem })),
  )
}

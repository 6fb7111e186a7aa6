// What the page starts a new part with. It cannot parse, so these repeat the schemas' defaults; the types keep them whole.
import { isInPlay, TARGETS_OF, type Bearer } from './effects'
import type { Game } from './game'
import type { Container, Effect, Shop } from './model'

export const containerDefaults = (): Container => ({ organised: false, weightless: false, improvised: 0, freeSize: 1 })

export const shopDefaults = (): Shop => ({ markup: 0, buysAt: 25, rarity: 0, ownPurse: false })

export function newEffect(game: Game, bearer: Bearer): Effect {
  const [target = 'threshold'] = TARGETS_OF[bearer].filter((one) => isInPlay(game, { target: one }))
  return { target, amount: 1, off: false }
}

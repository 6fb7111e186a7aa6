// The page starts a new container, shop or effect with these. It has no zod, so they repeat the schemas' defaults.
import { isInPlay, TARGETS_OF, type EffectSource } from './effects'
import type { Game } from './game'
import type { Container, Effect, Shop } from './model'

export const containerDefaults = (): Container => ({ organised: false, weightless: false, improvised: 0, freeSize: 1 })

export const shopDefaults = (): Shop => ({ markup: 0, buysAt: 25, rarity: 0, ownPurse: false })

export function newEffect(game: Game, source: EffectSource): Effect {
  const [target = 'threshold'] = TARGETS_OF[source].filter((one) => isInPlay(game, { target: one }))
  return { target, amount: 1, off: false }
}

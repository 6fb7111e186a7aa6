import type { Game } from './game'
import type { Stage } from './model'

export const STAGE_NAMES = {
  look: 'Look',
  patDown: 'Pat-down',
  search: 'Search',
  detector: 'Detector',
  scanner: 'Scanner',
  talk: 'Talk',
} as const

export const SENSOR_NAMES = { weapon: 'Weapon', chemical: 'Chemical', cyberware: 'Cyberware' } as const

export const APPROACH_NAMES = { papers: 'Papers', lie: 'A lie', bribe: 'A bribe' } as const

export const QUALITIES = ['poor', 'average', 'good', 'excellent'] as const

export const stageKindName = (stage: Stage): string =>
  'sensor' in stage ? `${SENSOR_NAMES[stage.sensor]} ${stage.kind}` : STAGE_NAMES[stage.kind]

export const stageTitle = (stage: Stage): string => stage.name?.trim() || stageKindName(stage)

/** Explains what a Hit is, on the campaign's own die. */
export function hitWords({ hitDie }: Pick<Game, 'hitDie'>): string {
  const faces = hitDie.flatMap((hits, at) => (hits === 1 ? at + 1 : []))
  if (faces.length === 0 || hitDie.some((hits) => hits !== 0 && hits !== 1))
    return `The faces of each d${hitDie.length} score ${hitDie.join(', ')} Hits.`
  return `Each d${hitDie.length} that shows ${faces.slice(0, -1).join(', ')}${faces.length > 1 ? ' or ' : ''}${faces.at(-1)} is a Hit.`
}

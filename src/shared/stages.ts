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

export const APPROACH_NAMES = { papers: 'Papers', lie: 'Lie', bribe: 'Bribe' } as const

export const QUALITIES = ['poor', 'average', 'good', 'excellent'] as const

export const stageKindName = (stage: Stage): string =>
  'sensor' in stage ? `${SENSOR_NAMES[stage.sensor]} ${stage.kind}` : STAGE_NAMES[stage.kind]

export const stageTitle = (stage: Stage): string => stage.name?.trim() || stageKindName(stage)

import type { Feature } from './features'

export const FEATURES = Object.values(import.meta.glob<Feature>('./*/feature.ts', { import: 'default', eager: true }))

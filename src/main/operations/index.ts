// Every operation that needs no window. The renderer's types are derived from these exports.
export * from './board'
export * from './checkpoints'
export * from './gear'
export * from './holders'
export * from './imports'
export * from './moving'
export * from './search'
export * from './steps'

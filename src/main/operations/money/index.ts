export * from './ledger'
export * from './purses'
export * from './upkeep'

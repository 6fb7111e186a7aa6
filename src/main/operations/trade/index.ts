export * from './crates'
export * from './deals'
export * from './jobs'
export { availability, createShop, restockShop, rollingChoices } from './shops'

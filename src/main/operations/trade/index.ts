export * from './basket'
export * from './jobs'
export * from './selling'
export { availability, createShop, restockShop, rollingChoices } from './shops'

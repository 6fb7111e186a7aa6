export * from './basket'
export * from './cargo'
export * from './selling'
export { availability, createShop, restockShop, rollingChoices } from './shops'

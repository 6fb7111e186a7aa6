export { updateOwnedCopies } from '../catalogue/copies'
export * from '../catalogue/entries'
export * from '../catalogue/templates'

export * from './foes'
export { addPrep, bringIntoPlay, deletePrep, editPrep, preparedSessions, putInPrep } from './preps'

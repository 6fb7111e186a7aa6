// The page can call every operation that is exported here.
export * from '../../operations'
export * from './backups'
export * from './exports'
export * from './files'
export * from './imports'
export * from './planning'
export * from './sheets'

// Everything that the page can call.
export * from '../../operations'
export * from './backups'
export * from './files'
export * from './imports'
export * from './planning'
export * from './sheets'
export * from './timeline'

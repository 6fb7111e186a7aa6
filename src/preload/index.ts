import { CHANNELS, type Bridge } from '@shared/bridge'
import { contextBridge, ipcRenderer, webUtils } from 'electron'

const bridge: Bridge = {
  call: (request) => ipcRenderer.invoke(CHANNELS.call, request),
  cancel: (ticket) => ipcRenderer.send(CHANNELS.cancel, ticket),
  listen: (listener) => void ipcRenderer.on(CHANNELS.event, (_event, message: string) => listener(message)),
  pathOf: (file) => webUtils.getPathForFile(file),
}

contextBridge.exposeInMainWorld('stowage', bridge)

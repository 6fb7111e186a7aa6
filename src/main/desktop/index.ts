import { app, Menu } from 'electron'
import { enableCompileCache } from 'node:module'
import { join } from 'node:path'
import startServiceThread from '../service/service-worker?nodeWorker'
import { runPrintJob } from './print-job'
import { lockDownContents } from './security'

/** With the default limit, the thread's garbage adds about 20 MB to the memory in use. */
const SERVICE_LIMITS = { maxYoungGenerationSizeMb: 16 }

Menu.setApplicationMenu(null)
lockDownContents()
const printJob = app.commandLine.getSwitchValue('print-job')
if (printJob) runPrintJob(printJob)
else {
  const thread = startServiceThread({ workerData: app.getPath('userData'), resourceLimits: SERVICE_LIMITS })
  enableCompileCache(join(app.getPath('userData'), 'Code Cache', 'main'))
  // A print job loads none of the desktop's code. Electron holds `ready` back until this import is done.
  const { startDesktop } = await import('./start-desktop')
  startDesktop(thread)
}

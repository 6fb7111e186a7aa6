import { app, Menu } from 'electron'
import { setFlagsFromString } from 'node:v8'
import { cacheCodeIn } from '../service/code-cache'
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
  // A young heap that began small would be collected many times as the thread loads.
  setFlagsFromString('--min-semi-space-size=5')
  const thread = startServiceThread({ workerData: app.getPath('userData'), resourceLimits: SERVICE_LIMITS })
  cacheCodeIn(app.getPath('userData'))
  // A print job loads none of the desktop's code. The import is built as a `require`, and so is done before `ready`.
  void import('./start-desktop').then(({ startDesktop }) => startDesktop(thread))
}

import { app, Menu } from 'electron'
import { runPrintJob } from './print-job'
import { lockDownContents } from './security'

Menu.setApplicationMenu(null)
lockDownContents()
const printJob = app.commandLine.getSwitchValue('print-job')
if (printJob) runPrintJob(printJob)
// A print job needs none of its code. Electron holds `ready` back until this is done.
else (await import('./start-desktop')).startDesktop()

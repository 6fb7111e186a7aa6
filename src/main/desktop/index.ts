import { app, Menu } from 'electron'
import { runPrintJob } from './print-job'
import { lockDownContents } from './security'

Menu.setApplicationMenu(null)
lockDownContents()
const printJob = app.commandLine.getSwitchValue('print-job')
if (printJob) runPrintJob(printJob)
// A print job loads none of the desktop's code. Electron holds `ready` back until this import is done.
else (await import('./start-desktop')).startDesktop()

import { createBirpc } from 'birpc'
import { flushCompileCache } from 'node:module'
import { parentPort } from 'node:worker_threads'
import { drawingsOf } from '../icons/drawings'
import { iconsOf } from '../views/holders'
import { overviewOf } from '../views/overview'
import { openChannel } from './channel'
import { Service } from './service'
import type { Shell } from './shell'

/** Does what the page will ask for first, while its process is still starting. The page's own call reports any fault. */
function warmUp({ store }: Service): void {
  try {
    store?.reading(() => drawingsOf(iconsOf(overviewOf(store.read).views)))
  } catch {
    return
  }
}

function stepsOf(service: Service) {
  return {
    ...openChannel(service),
    /** The first call, with the campaign to begin with. */
    async begin(path: string | undefined) {
      if (path) await service.openOrReport(path)
      service.showMenu()
      warmUp(service)
    },
    open: (path: string) => service.openOrReport(path),
    /** The last call. The thread is cut off afterwards, which would leave its code cache unwritten. */
    end: () => service.close({ lastBackup: true }).finally(flushCompileCache),
    tableClosed: () => service.show(undefined),
  }
}

/** What Electron's own thread asks of the service. */
export type ServiceSteps = ReturnType<typeof stepsOf>

export function startService(userData: string): void {
  const steps = {} as ServiceSteps
  const shell = createBirpc<Shell, ServiceSteps>(steps, {
    post: (message) => parentPort?.postMessage(message),
    on: (hear) => void parentPort?.on('message', hear),
    eventNames: ['send'],
    // A dialog stays open for as long as the GM likes.
    timeout: -1,
  })
  Object.assign(steps, stepsOf(new Service(shell, userData)))
}

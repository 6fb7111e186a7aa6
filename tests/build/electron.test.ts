import { expect, test } from 'vitest'
import { whyInstallFailed } from '../../build/electron.js'

test.each([
  ['win32', 'Error: Cannot find native binding. [cause]: The specified module could not be found.', 'Visual C++'],
  [
    'win32',
    'Cannot find native binding. [cause]: An Application Control policy has blocked this file.',
    'Smart App Control blocked',
  ],
  ['win32', 'RequestError: getaddrinfo ENOTFOUND', 'Check the connection'],
  ['darwin', 'Cannot find native binding.', 'could not be downloaded'],
])('on %s, “%s” is put down to its cause', (platform, output, cause) => {
  expect(whyInstallFailed(output, platform)).toContain(cause)
})

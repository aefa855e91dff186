import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { chromium } from 'playwright'
import { findElectron, hasDisplay, type Found } from '../launcher/electron'
import { runBin } from '../run-bin'

export function findProgram(name: string): string | undefined {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync)
}

/** Where this holds, each test worker gets a screen of its own, and no window takes another's focus. */
export const canMakeDisplay = (): boolean => process.platform === 'linux' && findProgram('Xvfb') !== undefined

export function findElectronWithDisplay(): Found {
  if (canMakeDisplay() || hasDisplay()) return findElectron(process.cwd())
  return { missing: 'there is no display, and no Xvfb to make one', remedy: 'apt-get install xvfb openbox xdotool' }
}

export function findChromium(): Found {
  const installed = (): string | undefined =>
    [
      process.env.CHROMIUM_PATH,
      chromium.executablePath(),
      ...['chromium', 'chromium-browser', 'google-chrome', 'microsoft-edge'].map(findProgram),
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
      'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe',
    ].find((path) => path !== undefined && existsSync(path))

  if (!installed()) runBin('playwright', ['install', 'chromium', '--no-shell'], { stdio: 'ignore', timeout: 300_000 })
  const path = installed()
  return path
    ? { path }
    : { missing: 'no Chromium was found or could be downloaded', remedy: 'install one, or set CHROMIUM_PATH' }
}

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

/** With Xvfb each test worker gets a screen of its own, so that no window takes another's focus. */
export const canMakeDisplay = (): boolean => process.platform === 'linux' && findProgram('Xvfb') !== undefined

const NO_DISPLAY: Found = {
  missing: 'there is no display, and no Xvfb to make one',
  remedy: 'apt-get install xvfb openbox xdotool',
}

export const canShowWindows = (): boolean => canMakeDisplay() || hasDisplay()

export const findElectronWithDisplay = (): Found => (canShowWindows() ? findElectron(process.cwd()) : NO_DISPLAY)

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

function findWebDriver(name: string, remedy: string): Found {
  const path = findProgram(name)
  if (!path) return { missing: `${name} is not on the PATH`, remedy }
  return canShowWindows() ? { path } : NO_DISPLAY
}

function findGeckodriver(): Found {
  // Elsewhere Firefox is seldom on the PATH, and geckodriver knows where to look.
  if (process.platform === 'linux' && !['firefox', 'firefox-esr'].some(findProgram))
    return { missing: 'Firefox is not installed', remedy: 'apt-get install firefox-esr, and install geckodriver' }
  return findWebDriver('geckodriver', 'install it from Mozilla or conda-forge')
}

/** Finds the WebDriver server of each browser that Playwright cannot drive, by the name of its project. */
export const WEBDRIVERS = {
  firefox: findGeckodriver,
  webkit: (): Found => findWebDriver('WebKitWebDriver', 'apt-get install webkit2gtk-driver, on Linux'),
}

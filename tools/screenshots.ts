// Takes the manual's pictures from the real app. `npm run screenshots`
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Page } from 'playwright'
import { sandboxSwitches } from './launcher/electron'
import { build } from './run-bin'
import { openDisplay } from './testing/display'
import { SOFTWARE_WEBGL } from './testing/keys'
import { startRemote } from './testing/remote'
import { findElectronWithDisplay } from './testing/runtimes'

const PICTURES: Readonly<Record<string, { flags: string[]; pose?: (page: Page) => Promise<unknown> }>> = {
  home: { flags: [] },
}

const electron = findElectronWithDisplay()
if ('missing' in electron) throw new Error(`${electron.missing}: ${electron.remedy}`)
build('desktop')
const display = await openDisplay()
for (const [name, { flags, pose }] of Object.entries(PICTURES)) {
  const folder = mkdtempSync(join(tmpdir(), 'quarterless-'))
  const args = ['.', ...sandboxSwitches(), ...SOFTWARE_WEBGL, `--user-data-dir=${folder}`, '--lang=en', ...flags]
  const app = await startRemote(electron.path, args, display)
  await pose?.(app.page)
  await app.page.screenshot({ path: `docs/images/${name}.jpg`, quality: 88 })
  await app.kill()
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 })
}
display.close()

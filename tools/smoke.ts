// This script starts the arcade by the given command, with a new data folder, and wins the first maze in it.
// `npx tsx tools/smoke.ts [--in FOLDER] COMMAND [ARGUMENT...]`
import { strictEqual } from 'node:assert'
import { chmodSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { openDisplay } from './testing/display'
import { FIRST_MAZE_WAY, SOFTWARE_WEBGL, walk } from './testing/keys'
import { startRemote } from './testing/remote'

const words = process.argv.slice(2)
const cwd = words[0] === '--in' ? words.splice(0, 2)[1] : undefined
const [command = '', ...args] = words
const folder = mkdtempSync(join(tmpdir(), 'quarterless-'))
// The command may run the app as another user.
chmodSync(folder, 0o777)
const display = await openDisplay()

try {
  const flags = ['--game=maze', `--user-data-dir=${folder}`, ...SOFTWARE_WEBGL]
  const app = await startRemote(command, [...args, ...flags], { env: display.env, cwd })
  try {
    await walk(app.page, FIRST_MAZE_WAY)
    await app.page.locator('main[data-phase=won]').waitFor()
    strictEqual(await app.page.locator('output[name=moves]').getAttribute('data-value'), '47')
    console.log(`${words.join(' ')}: won the first maze in 47 moves`)
  } finally {
    await app.kill()
  }
} finally {
  display.close()
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 })
}

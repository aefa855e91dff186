// `.ci/restricted` tries the real Electron without namespaces. Scripts stand in for it here, to reach the other cases.
import { spawnSync } from 'node:child_process'
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'

const PRINTS_ARGUMENTS = 'printf "[%s]" "$@"'
const ABORTS = 'echo "FATAL: The SUID sandbox helper binary was found" >&2; exit 133'

/** Runs the launcher through a link, from a folder with a space in its name. */
function launch({ unshare, electron }, ...args) {
  const bin = mkdtempSync(join(tmpdir(), 'quarterless-'))
  onTestFinished(() => rmSync(bin, { recursive: true }))
  const app = join(bin, 'my games')
  mkdirSync(app)
  cpSync('resources/linux', app, { recursive: true })
  symlinkSync(join(app, 'launcher'), join(bin, 'quarterless'))
  const script = (path, body) => writeFileSync(path, `#!/bin/sh\n${body}\n`, { mode: 0o755 })
  script(join(app, 'quarterless-bin'), electron)
  script(join(bin, 'unshare'), unshare)
  script(join(bin, 'zenity'), `echo "$@" >${bin}/dialog`)
  const env = { PATH: `${bin}:${process.env.PATH}` }
  const dialog = () => (existsSync(join(bin, 'dialog')) ? readFileSync(join(bin, 'dialog'), 'utf8') : '')
  return { ...spawnSync(join(bin, 'quarterless'), args, { env, encoding: 'utf8' }), dialog }
}

describe.runIf(process.platform === 'linux')('the Linux launcher', () => {
  test.for([
    ['namespaces are allowed', 'true'],
    ['namespaces are allowed to Electron alone', 'false'],
  ])('passes its arguments on, and adds none, where %s', ([, unshare]) => {
    const result = launch({ unshare, electron: PRINTS_ARGUMENTS }, '--seed=two words', '', '*')
    expect(result).toMatchObject({ status: 0, stdout: '[--seed=two words][][*]', stderr: '' })
  })

  test('gives one line of advice where Electron would abort, and shows it in a dialog too', async () => {
    const { status, stderr, dialog } = launch({ unshare: 'false', electron: ABORTS })
    expect(status).toBe(1)
    expect(stderr).toMatch(/^.*sudo chmod 4755 \S+my\\ games\/chrome-sandbox.*--no-sandbox.*\n$/)
    await expect.poll(dialog, { timeout: 20_000 }).toContain(stderr)
  })

  test('does not blame the sandbox for another failure', () => {
    const result = launch({ unshare: 'false', electron: 'echo "libnss3.so is missing" >&2; exit 127' })
    expect(result).toMatchObject({ status: 127, stderr: 'libnss3.so is missing\n' })
  })
})

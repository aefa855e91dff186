import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { zipSync } from 'fflate'
import { afterEach, expect, onTestFinished, test, vi } from 'vitest'
import { downloadElectron } from './download'
import { findElectron } from './electron'

const { version } = JSON.parse(readFileSync('node_modules/electron/package.json', 'utf8'))
const archive = zipSync({ electron: new Uint8Array(13e6), version: Buffer.from(version) }, { level: 0 })

afterEach(() => vi.unstubAllEnvs())

/** Makes a project with Electron's real installer and no binary, and a mirror that the test answers for. */
async function newProject(isTTY) {
  const root = mkdtempSync(join(tmpdir(), 'quarterless-'))
  const electron = join(root, 'node_modules/electron')
  for (const file of ['package.json', 'index.js', 'install.js'])
    cpSync(join('node_modules/electron', file), join(electron, file))
  for (const scope of ['@electron', '@electron-internal'])
    symlinkSync(resolve('node_modules', scope), join(root, 'node_modules', scope), 'junction')
  const checksum = createHash('sha256').update(archive).digest('hex')
  writeFileSync(join(electron, 'checksums.json'), JSON.stringify({ [`electron-v${version}-linux-x64.zip`]: checksum }))

  const mirror = createServer()
  await once(mirror.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => {
    mirror.close().closeAllConnections()
    rmSync(root, { recursive: true })
  })
  vi.stubEnv('npm_config_electron_mirror', `http://127.0.0.1:${mirror.address().port}/`)
  vi.stubEnv('electron_config_cache', join(root, 'cache'))
  vi.stubEnv('ELECTRON_INSTALL_PLATFORM', 'linux')
  vi.stubEnv('ELECTRON_INSTALL_ARCH', 'x64')
  vi.stubEnv('ELECTRON_OVERRIDE_DIST_PATH', '')

  const output = { isTTY, text: '', write: (text) => (output.text += text) }
  const done = downloadElectron(root, output)
  const [, response] = await once(mirror, 'request')
  const expectShown = (text) => expect.poll(() => output.text, { timeout: 30_000 }).toMatch(text)
  return { root, output, done, response, expectShown }
}

test.for([
  ['a terminal', true, /\r2\.0 MB so far$/, /\r12\.0 MB so far$/],
  ['a log', false, /\n\d\.\d MB so far\n$/, /\n1\d\.\d MB so far\n$/],
])('%s shows the download as it arrives, and nothing the next time', async ([, isTTY, early, late]) => {
  const { root, output, done, response, expectShown } = await newProject(isTTY)
  expect(output.text).toMatch(/^Downloading Electron.*\n$/)
  response.write(archive.subarray(0, 2e6))
  await expectShown(early)
  response.write(archive.subarray(2e6, 12e6))
  await expectShown(late)
  response.end(archive.subarray(12e6))
  await done
  expect(findElectron(root)).toEqual({ path: expect.stringMatching(/dist.electron$/) })

  output.text = ''
  await downloadElectron(root, output)
  expect(output.text).toBe('')
})

test.for([
  ['refused', (response) => response.writeHead(404).end()],
  ['corrupt', (response) => response.end('not the archive')],
])('a download that is %s leaves Electron missing, with no stack trace', async ([, answer]) => {
  const { root, output, done, response } = await newProject(false)
  answer(response)
  await done
  expect(output.text).toMatch(/^Downloading Electron.*\n(.* so far\n)?$/)
  expect(findElectron(root)).toHaveProperty('missing')
})

// This script checks the deb and the AppImage without fpm and the AppImage runtime, which electron-builder has to
// download. It leaves in OUT the deb's files (`deb`), its `after-install` script and the AppImage's files (`appimage`).
// `npx tsx tools/check-installers.ts UNPACKED OUT`
import { deepStrictEqual, ok, strictEqual } from 'node:assert'
import { execFileSync } from 'node:child_process'
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { build, type PackagerOptions } from 'electron-builder'
import { GAME_IDS } from '#shared/games'
import { PRODUCT_VERSION } from '#shared/product'

const [unpacked, out] = process.argv.slice(2).map((path) => resolve(path)) as [string, string]

function buildTarget(target: string, options: PackagerOptions = {}): Promise<string[]> {
  return build({ linux: [target], prepackaged: unpacked, config: { directories: { output: out } }, ...options })
}

function checkDesktopEntry(file: string, command: string): void {
  strictEqual(execFileSync('desktop-file-validate', [file], { encoding: 'utf8' }), '')
  deepStrictEqual(readFileSync(file, 'utf8').match(/(?<=^Exec=).*/gm), [
    `${command} %U`,
    ...GAME_IDS.map((game) => `quarterless --game=${game}`),
  ])
}

/** Checks the arguments that fpm would get, and copies each `SOURCE=DESTINATION` among them as fpm would. */
function unpackDeb(args: readonly string[]): void {
  const option = (name: string): string => args[args.indexOf(`--${name}`) + 1]!
  deepStrictEqual(['name', 'version', 'license', 'url'].map(option), ['quarterless', PRODUCT_VERSION, 'MIT', ''])
  cpSync(option('after-install'), join(out, 'after-install'))
  for (const [source, destination] of args.map((argument) => argument.split('=')))
    if (destination) cpSync(source!, join(out, 'deb', destination), { recursive: true })
}

/** Gives electron-builder this system's tools and an empty runtime, so the AppImage is a bare file system. */
function useSystemAppImageTools(): void {
  const tools = join(out, 'tools')
  for (const folder of ['linux-x64', 'lib/x64']) mkdirSync(join(tools, folder), { recursive: true })
  const add = (name: string, options = ''): void =>
    writeFileSync(join(tools, 'linux-x64', name), `#!/bin/sh\nexec ${name} "$@" ${options}\n`, { mode: 0o755 })
  add('desktop-file-validate')
  // The usual compression would take most of this check's time.
  add('mksquashfs', '-comp zstd -Xcompression-level 1')
  writeFileSync(join(tools, 'runtime-x64'), '')
  process.env.APPIMAGE_TOOLS_PATH = tools
}

await buildTarget('deb', {
  effectiveOptionComputed([args]: [string[]]) {
    unpackDeb(args)
    return Promise.resolve(true)
  },
})
checkDesktopEntry(join(out, 'deb/usr/share/applications/quarterless.desktop'), '/opt/Quarterless/quarterless')
const mimeTypes = readFileSync(join(out, 'deb/usr/share/mime/packages/quarterless.xml'), 'utf8')
for (const extension of ['qreplay', 'sok', 'xsb', 'slc']) ok(mimeTypes.includes(`"*.${extension}"`), extension)

useSystemAppImageTools()
const [image] = await buildTarget('AppImage')
execFileSync('unsquashfs', ['-quiet', '-dest', join(out, 'appimage'), image!])
checkDesktopEntry(join(out, 'appimage/quarterless.desktop'), 'AppRun')

console.log('The deb’s arguments and both desktop entries are right')

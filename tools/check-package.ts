// This script checks what an unpacked Linux release holds. `npx tsx tools/check-package.ts FOLDER`
import { deepStrictEqual, ok } from 'node:assert'
import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { FuseV1Options as Fuse, getCurrentFuseWire } from '@electron/fuses'

const folder = process.argv[2] ?? 'dist/linux-unpacked'

const megabytes = statSync(join(folder, 'resources/app.asar')).size / 1e6
ok(megabytes < 6, `The app's archive is ${megabytes} MB`)
deepStrictEqual(readdirSync(join(folder, 'locales')).sort(), ['en-US.pak', 'pt-BR.pak', 'sw.pak', 'zh-CN.pak'])

const wire = await getCurrentFuseWire(join(folder, 'quarterless-bin'))
const isOn = (fuse: Fuse): boolean => String.fromCharCode(Number(wire[fuse])) === '1'
const unneeded = [
  Fuse.RunAsNode,
  Fuse.EnableNodeOptionsEnvironmentVariable,
  Fuse.EnableNodeCliInspectArguments,
  Fuse.GrantFileProtocolExtraPrivileges,
]
deepStrictEqual(unneeded.filter(isOn), [])
ok(isOn(Fuse.OnlyLoadAppFromAsar))

console.log(`The app's archive is ${megabytes.toFixed(1)} MB, with four locales and the unneeded fuses off`)

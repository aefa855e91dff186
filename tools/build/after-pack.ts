import { copyFile, rename } from 'node:fs/promises'
import { join } from 'node:path'
import { FuseV1Options as Fuse, FuseVersion } from '@electron/fuses'
import type { AfterPackContext } from 'electron-builder'

/** electron-builder calls this when the app's folder is complete, before it signs it and makes the installers. */
async function afterPack(context: AfterPackContext): Promise<void> {
  // The `electronFuses` option would come too late, when the launcher has taken the binary's name.
  await context.packager.addElectronFuses(context, {
    version: FuseVersion.V1,
    [Fuse.RunAsNode]: false,
    [Fuse.EnableNodeOptionsEnvironmentVariable]: false,
    [Fuse.EnableNodeCliInspectArguments]: false,
    [Fuse.GrantFileProtocolExtraPrivileges]: false,
    [Fuse.OnlyLoadAppFromAsar]: true,
    [Fuse.EnableEmbeddedAsarIntegrityValidation]: true,
    // Flipping a fuse breaks the signature that Apple silicon needs even of an unsigned app.
    resetAdHocDarwinSignature: true,
  })
  if (context.electronPlatformName === 'linux') await addLauncher(context)
}

async function addLauncher({ appOutDir, packager }: AfterPackContext): Promise<void> {
  const add = (script: string, name: string): Promise<void> =>
    copyFile(join(packager.buildResourcesDir, 'linux', script), join(appOutDir, name))

  await rename(join(appOutDir, 'quarterless'), join(appOutDir, 'quarterless-bin'))
  await add('check-sandbox', 'check-sandbox')
  await add('launcher', 'quarterless')
  // This replaces electron-builder's entry point for an AppImage, which turns the sandbox off without a word.
  await add('launcher', 'AppRun')
}

/** This is a part of electron-builder's configuration, since a hook that is named by its path cannot be TypeScript. */
export default { afterPack }

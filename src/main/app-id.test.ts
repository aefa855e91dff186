import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { appUserModelId } from './app-id'

test('an installed Windows app has the id that the installer gives its shortcuts, and no other run has one', () => {
  const installers = /^appId: (\S+)/m.exec(readFileSync('electron-builder.yml', 'utf8'))![1]
  expect(appUserModelId('windows', true)).toBe(installers)
  expect(appUserModelId('windows', false)).toBeUndefined()
  expect(appUserModelId('mac', true)).toBeUndefined()
  expect(appUserModelId('linux', true)).toBeUndefined()
})

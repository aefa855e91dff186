// These functions put the stored data of the first release where the app will find it.
import { cpSync, readFileSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import type { Arcade } from './arcade'

const RELEASE = 'fixtures/release-1'

export const readRelease = (name: string) => JSON.parse(readFileSync(join(RELEASE, `${name}.json`), 'utf8'))

/**
 * Copies the release's data folder and restores its file times, by which the app finds the latest run. Git does not
 * keep them.
 */
export function copyFolder(folder: string) {
  cpSync(join(RELEASE, 'folder'), folder, { recursive: true })
  for (const [file, time] of Object.entries<string>(readRelease('file-times')))
    utimesSync(join(folder, file), new Date(time), new Date(time))
}

export async function importBackup(arcade: Arcade) {
  await arcade.drop('backup.json', readFileSync(join(RELEASE, 'backup.json'), 'utf8'))
  await arcade.button('Import').click()
  // The backup brings the player's language with it.
  await arcade.page.getByText('O backup foi importado.').waitFor()
}

/** The page must be of the arcade's origin, and must not be the arcade. */
export function restoreDatabase(page: Page) {
  return page.evaluate(async ({ name, version, stores }) => {
    const opening = indexedDB.open(name, version)
    opening.onupgradeneeded = () => {
      for (const { name: storeName, keyPath, autoIncrement, entries } of stores) {
        const store = opening.result.createObjectStore(storeName, { keyPath, autoIncrement })
        for (const { key, value, base64 } of entries) {
          const stored = value ?? Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))
          store.put(stored, keyPath ? undefined : key)
        }
      }
    }
    await new Promise((resolve, reject) => Object.assign(opening, { onsuccess: resolve, onerror: reject }))
    opening.result.close()
  }, readRelease('database'))
}

import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { app } from 'electron'
import type { OpenRequest } from './open-requests'

/** Returns whether this process should go on. If another has the player's folder, that one gets the request. */
export function claimInstance(openRequest: OpenRequest): boolean {
  // The request goes as data, because Chromium reorders a second instance's arguments.
  return app.requestSingleInstanceLock(openRequest) || !canWrite(app.getPath('userData'))
}

/** The lock is a file, so it also fails in a folder that is read-only or full. That must not stop play. */
function canWrite(folder: string): boolean {
  const probe = join(folder, `probe-${process.pid}`)
  try {
    writeFileSync(probe, 'probe')
    return true
  } catch {
    return false
  } finally {
    try {
      rmSync(probe)
    } catch {
      // The probe was never made.
    }
  }
}

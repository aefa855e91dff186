import { readlinkSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { app } from 'electron'
import type { OpenRequest } from './open-requests'

/** Returns whether this process should go on. If another has the player's folder, that one gets the request. */
export function claimInstance(openRequest: OpenRequest): boolean {
  // The request goes as data, because Chromium reorders a second instance's arguments.
  if (app.requestSingleInstanceLock(openRequest)) return true
  const folder = app.getPath('userData')
  return !isLockHeld(folder) && !canWrite(folder)
}

/** On Linux and macOS, Chromium's lock is a link whose target ends in the process id of its holder. */
function isLockHeld(folder: string): boolean {
  try {
    const holder = Number(readlinkSync(join(folder, 'SingletonLock')).split('-').at(-1))
    return holder !== process.pid && process.kill(holder, 0)
  } catch {
    return false
  }
}

/**
 * The lock is a file, so it also fails in a folder that is read-only or full. That must not stop play, so the
 * stores allow for a second writer.
 */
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

import { mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { claimInstance } from './instance'

let folder: string
beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'quarterless-'))))
afterEach(() => rmSync(folder, { recursive: true }))

vi.mock('electron', () => ({ app: { requestSingleInstanceLock: () => false, getPath: () => folder } }))

/** A folder in the probe's place refuses even root, as a full disk would. */
const fillDisk = () => mkdirSync(join(folder, `probe-${process.pid}`))

test('without the lock, a second app leaves a folder that can be written to the first', () => {
  expect(claimInstance({})).toBe(false)
})

test('a full disk does not stop the only app from starting', () => {
  fillDisk()
  expect(claimInstance({})).toBe(true)
})

test.skipIf(process.platform === 'win32')('on a full disk, a second app still gives way to a living first', () => {
  fillDisk()
  symlinkSync(`host-${process.ppid}`, join(folder, 'SingletonLock'))
  expect(claimInstance({})).toBe(false)
})

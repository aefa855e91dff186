import { randomBytes } from 'node:crypto'
import { gzipSync } from 'node:zlib'
import { Gunzip } from 'fflate'
import { expect, test } from 'vitest'
import { inflate } from './inflate'

test('a file unpacks up to the limit and no further', () => {
  const packed = gzipSync(new Uint8Array(1e6))
  expect(inflate(Gunzip, packed, 1e6)).toHaveLength(1e6)
  expect(inflate(Gunzip, packed, 1e6 - 1)).toBe('too-large')
})

test('a large file that does not pack at all comes back whole', () => {
  const noise = randomBytes(1e6)
  expect(noise.equals(inflate(Gunzip, gzipSync(noise), 1e6))).toBe(true)
})

test('a gzip header whose file name never ends is refused', () => {
  const endless = new Uint8Array(100e6).fill(0x41)
  endless.set([0x1f, 0x8b, 8, 8])
  expect(inflate(Gunzip, endless, 1e6)).toBe('damaged')
})

import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'

const folder = mkdtempSync(join(tmpdir(), 'quarterless-'))
afterAll(() => rmSync(folder, { recursive: true }))

function rotate(content?: string | Buffer) {
  const file = join(folder, content === undefined ? 'missing.json' : 'cases.json')
  if (content !== undefined) writeFileSync(file, content)
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ['--import=tsx', 'tools/tool/index.ts', 'rotate', file],
    { encoding: 'utf8' },
  )
  return { status, stdout, stderr }
}

const board = Array<string>(20).fill('..........')
const offTheWall = {
  id: 'wall',
  piece: 'T',
  from: 'R',
  direction: 'cw',
  before: [
    [0, 5],
    [0, 6],
    [0, 7],
    [1, 6],
  ],
  board,
}
const inAShaft = {
  id: 'shaft',
  piece: 'I',
  from: 'R',
  direction: 'ccw',
  before: [
    [0, 16],
    [0, 17],
    [0, 18],
    [0, 19],
  ],
  board: board.map(() => '.#########'),
}

test('rotate prints a line a case, from UTF-8 and UTF-16 alike', () => {
  const text = JSON.stringify([offTheWall, inAShaft])
  const stdout = '{"id":"wall","after":[[0,6],[1,6],[1,7],[2,6]]}\n{"id":"shaft","after":null}\n'
  for (const content of [text, Buffer.from(`\ufeff${text}`, 'utf16le')])
    expect(rotate(content)).toEqual({ status: 0, stdout, stderr: '' })
})

test.each([
  [undefined, 'no such file'],
  ['[{', 'not a JSON list'],
  [JSON.stringify([{ ...offTheWall, piece: 'X' }]), '0.piece'],
  [JSON.stringify([{ ...offTheWall, from: '0' }]), 'not T in state 0'],
])('a file that cannot be used gives one plain line and status 1: %#', (content, reason) => {
  const { status, stdout, stderr } = rotate(content)
  expect([status, stdout, stderr.trim().split('\n')]).toEqual([1, '', [expect.stringContaining(reason)]])
})

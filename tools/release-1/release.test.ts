import { execFile } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { promisify } from 'node:util'
import { expect, test } from 'vitest'
import { replay } from '../tool/replay'
import { playOpening, startOfCode, startOfDaily } from './adapter'

const RELEASE = 'fixtures/release-1'
const expected = (name) => JSON.parse(readFileSync(`${RELEASE}/expected/${name}.json`, 'utf8'))

test.each(expected('seeds'))('the seed $start.seed deals the same $start.mode', async ({ start, opening }) => {
  expect(await playOpening(start)).toMatchObject(opening)
})

test.each(expected('dailies'))('$date has the same daily $start.game', async ({ date, start, opening }) => {
  expect(startOfDaily(start.game, date)).toMatchObject(start)
  expect(await playOpening(start)).toMatchObject(opening)
})

test.each(expected('codes'))('the code of $name gives the same game', async ({ code, start, opening }) => {
  expect(startOfCode(code)).toMatchObject(start)
  expect(await playOpening(startOfCode(code))).toMatchObject(opening)
})

test.each(expected('replays'))('a replay of $result.mode ends as it did', async ({ file, result }) => {
  expect(JSON.parse((await replay(`${RELEASE}/folder/replays/${file}`))[0])).toMatchObject(result)
})

test.each(expected('mazes'))('the tool prints the same maze for $flags', async ({ flags, rows }) => {
  const { stdout } = await promisify(execFile)(process.execPath, [
    '--import=tsx',
    'tools/tool/index.ts',
    'maze',
    ...flags,
  ])
  expect(stdout.split('\n').slice(0, -1)).toEqual(rows)
})

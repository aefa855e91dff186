import { execFile } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { promisify } from 'node:util'
import { expect, test } from 'vitest'
import { GAME_IDS, modesOf } from '#shared/games'
import { gameOf } from '../../src/renderer/games'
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

const SHOWN_RUNS = Object.entries(expected('screens')).flatMap(([name, run]) =>
  name.startsWith('run of') ? [run] : [],
)
/** A mode with levels shows its level's number apart from its list of HUD values. */
const MODES_WITH_LEVELS = ['levels', 'journey']

test.each(SHOWN_RUNS)('a new run of $mode has every name that its HUD had', ({ mode, hud }) => {
  const game = GAME_IDS.find((id) => modesOf(id).includes(mode))
  const names = gameOf(game).modes[mode].hud.map(({ name }) => name)
  const all = [...names, 'time', ...(MODES_WITH_LEVELS.includes(mode) ? ['level'] : [])]
  expect(all).toEqual(expect.arrayContaining(Object.keys(hud)))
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

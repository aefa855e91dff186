import { readdirSync, readFileSync } from 'node:fs'
import * as v from 'valibot'
import { expect, test } from 'vitest'
import { isHumanPace } from '#engine/review/proof'
import { Recording } from '#engine/review/recording'
import { reviewRun } from '#engine/review/review-run'
import { range } from '#engine/rules/numbers'
import { Run } from '#engine/session/run'
import { listsMistakeIn, recordingOf } from '#engine/testing/review'
import { theme } from '#engine/theme'
import { inputsOf } from '#shared/stored/input-columns'
import { readReplay } from '#shared/stored/replay'
import { MODES } from '../modes'
import { rulesFor } from '../rules'
import { footprintOf } from '../rules/paths'
import { presenter } from '.'
import { judge } from './judge'
import { eventFor } from './player'
import { samples } from './samples'
import { reviewed } from './testing'

const REPLAYS = readdirSync('fixtures', { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.qreplay'))
  .map((file) => [file.replaceAll('\\', '/'), readReplay(readFileSync(`fixtures/${file}`))])
  .filter(([, { header }]) => header?.game === 'blocks')

/** The search for a rescue is most of what a lost run costs, so only these replays have one. */
const RESCUED = ['blocks.retro.qreplay', 'release-1/folder/replays/5121c04f82000942-684.qreplay']
const WITHOUT_RESCUE = { ...judge, playOn: () => 'gave-up' }

/** Plays a better line under the ordinary rules, and returns where the player's pieces locked. */
function locksOf({ rules, header, log, player }, { from, snapshot, better }) {
  const again = Run.restore(rules, { header, log: log.slice(0, from.inputs), time: from.time, snapshot })
  const locks = []
  again.onEvent = (anyEvent) => {
    const event = eventFor(anyEvent, player)
    if (event?.type === 'locked') locks.push(footprintOf(event.piece))
  }
  expect(better.inputs.filter((input) => !again.apply(input))).toEqual([])
  again.advanceTo(better.until)
  return locks
}

/** Reviews a run, checks what must hold of any review, and returns it. */
function checked(recording, reviewer = judge) {
  const { player } = recording
  const review = reviewRun(reviewer, recording)
  for (const moment of [...review.mistakes, ...(review.best ? [review.best] : [])]) {
    const detail = v.parse(presenter.judge.detail, moment.detail)
    const { body } = presenter.picture(JSON.parse(moment.snapshot.state), detail, theme.value, player)
    expect(`${presenter.kindName(moment.kind)} ${presenter.describe(moment)} ${body}`).not.toMatch(/undefined|NaN/)
  }
  for (const mistake of review.mistakes) {
    const { better, detail } = mistake
    expect(isHumanPace(better.inputs, player)).toBe(true)
    expect(locksOf(recording, mistake)).toEqual(detail.better.map(footprintOf))
    expect(presenter.describe(mistake)).not.toMatch(/[ -]0 |-\d/)
    if (detail.moves) expect(detail.moves).toHaveLength(better.result.presses)
  }
  return review
}

test('every mode has a stored replay', () => {
  expect(new Set(REPLAYS.map(([, { header }]) => header.mode))).toEqual(new Set(Object.keys(MODES)))
})

test.each(REPLAYS)('%s is reviewed', (file, replay) => {
  const { header, log } = replay
  const rules = rulesFor(header.mode, header.rules, header.players)
  for (const player of range(1, header.players ? 2 : 1)) {
    const recording = new Recording(rules, { ...replay, log: inputsOf(log) }, player)
    if (RESCUED.includes(file)) expect(checked(recording).rescue.better.result.score).toBe(1)
    else expect(checked(recording, WITHOUT_RESCUE).progress).toBe(1)
  }
})

test.each([6, 7])('a planted blunder is listed, and a clean run is not blamed, with seed %i', (seed) => {
  const planted = samples.planted(seed)
  expect(listsMistakeIn(checked(recordingOf(planted.run)), planted)).toBe(true)
  expect(reviewed(samples.clean(seed)).mistakes.filter(({ serious }) => serious)).toEqual([])
})

// Maze's custom mode has four more options than it had in the first release.
import { expect, test } from 'vitest'
import { writeCode } from '#shared/challenge-code'
import { openApp } from '../../testing/open-app'
import { codeOf } from './codes'

const RELEASED = [9, 8, 1, 0, 0, 1, 0, 0]

test.each([
  [[], {}],
  [[5, 1], { outline: 5, bridges: 1 }],
  [[0, 0, 0, 1], { hunter: 1 }],
])('a code that adds %j has those options, and is written no longer than it was', async (added, options) => {
  const { app, screen } = await openApp()
  const challenge = { game: 'maze', mode: 'custom', rules: 1, level: 0, seed: 'oak', setup: { rows: ['S F'] } }
  const code = writeCode({ ...challenge, options: [...RELEASED, ...added] })
  await app.files.openText(code)
  const { header } = screen().run
  expect(Object.fromEntries(Object.entries(header.options).slice(RELEASED.length))).toEqual(options)
  expect(codeOf(screen(), header)).toBe(code)
})

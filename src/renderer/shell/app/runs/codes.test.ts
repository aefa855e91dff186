import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { writeCode } from '#shared/challenge-code'
import { en } from '#shared/messages/en'
import { readJournal } from '#shared/stored/run'
import { mutatedJson } from '#shared/testing/mutate'
import { openApp } from '../../testing/open-app'
import { requestOfCode } from './codes'

test('a code with a huge par is refused, and the game on screen goes on', async () => {
  const { app, screen } = await openApp({ game: 'maze' })
  const before = screen()
  await app.files.openText(readFileSync('fixtures/awkward/code-huge-par.txt', 'utf8'))
  expect(screen()).toBe(before)
  expect(app.notices.shown.value.map(({ text }) => text(en))).toEqual([en.challenges.badSetup])
})

test('whatever is typed as a code and is none is called mistyped, and the dialog stays open', async () => {
  const { app } = await openApp()
  app.navigator.openDialog('code')
  await app.files.openText('hello')
  expect(app.screens.dialog.value?.name).toBe('code')
  expect(app.notices.shown.value.map(({ text }) => text(en))).toEqual([en.challenges.mistyped])
})

test.each(['sokoban.endless', 'maze.custom', 'blocks.dig', 'shooter.practice'])(
  'a code of %s with a damaged setup gives a run or a named refusal',
  async (name) => {
    const { app } = await openApp()
    const { game, mode, seed, setup: sample } = readJournal(readFileSync(`fixtures/${name}.jsonl`, 'utf8')).value.header
    await fc.assert(
      fc.asyncProperty(mutatedJson(sample), async (setup) => {
        const code = writeCode({ game, mode, rules: 1, level: 0, options: [], seed, setup })
        const request = await requestOfCode(code, app)
        if (typeof request === 'function') {
          expect(request(en)).toBe(en.challenges.badSetup)
          return
        }
        const { values } = await app.runs.create(request)
        expect(Object.values(values).filter((value) => !Number.isSafeInteger(value))).toEqual([])
      }),
    )
  },
)

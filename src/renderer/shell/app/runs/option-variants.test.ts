import { expect, test } from 'vitest'
import { keyOf } from '#engine/storage/run-keys'
import { openApp, TOP_OUT } from '../../testing/open-app'

const CUSTOM = { game: 'blocks', mode: 'custom-rules' } as const

test.each([
  ['no goal', 0, true],
  ['two minutes', 5, true],
  ['40 lines', 2, false],
  ['digging', 8, false],
])(
  'in a custom game with the goal of %s, a top-out is the record only if the score is ranked',
  async (_name, goal, isRecord) => {
    const { app, screen, play } = await openApp()
    await app.navigator.openRun({ ...CUSTOM, options: { goal } })
    play(...TOP_OUT)
    expect(screen().ending.value?.result.outcome).toBe('lost')
    expect(app.progress.bestFor(CUSTOM, screen().run.header) !== undefined).toBe(isRecord)
  },
)

test('a seeded sprint of 40 lines is kept under the key that the first release gave it', async () => {
  const { screen } = await openApp({ game: 'blocks', mode: 'sprint', seed: 'friday' })
  const { header } = screen().run
  expect(keyOf(header)).toBe(keyOf({ ...header, options: {} }))
  expect(screen().run.values.left).toBe(40)
})

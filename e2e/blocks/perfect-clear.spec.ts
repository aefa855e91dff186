import { findPerfectClear } from '../../src/renderer/games/blocks/perfect-clear/finder'
import { rules as usualRules } from '../../src/renderer/games/blocks/rules'
import { nextPieceType } from '../../src/renderer/games/blocks/rules/moves'
import { isDeadEnd, perfectClearRules as rules, questionOf } from '../../src/renderer/games/blocks/rules/perfect-clear'
import { playPlacement, solveProblem } from '../../tools/blocks/perfect-clears'
import { expect, test } from '../support/test'

const SEED = 'practice'
const KEYS: Readonly<Record<string, string>> = {
  cw: 'ArrowUp',
  ccw: 'z',
  hold: 'c',
  drop: 'Space',
  '+left': 'ArrowLeft',
  '+right': 'ArrowRight',
  '+soft': 'ArrowDown',
}

/** Returns the keys that solve the first problem, and then those that spoil the second. */
function plan() {
  const state = rules.start({ toPlace: 4 }, SEED)
  const keys: string[] = []
  function send(action: string) {
    rules.apply(state, { player: 1, action, args: [] }, () => {})
    if (KEYS[action]) keys.push(KEYS[action])
  }
  solveProblem(state, send)
  const solving = keys.splice(0)
  while (!isDeadEnd(state)) send('drop')
  return { solving, spoiling: keys }
}

test(
  'perfect-clear practice: a hint, a solution, a dead end, another try, a skip and the result',
  { tag: '@desktop' },
  async ({ open }) => {
    const { solving, spoiling } = plan()
    const arcade = await open({ game: 'blocks', mode: 'perfect-clear', seed: SEED })
    await arcade.press('Space', 'h')
    await expect(arcade.page.getByText('Perfect clear in 4 pieces')).toBeVisible()
    await arcade.press(...solving)
    await arcade.expectValue('streak', 1)

    const deadEnd = arcade.page.getByText('No perfect clear from here')
    await arcade.press(...spoiling)
    await expect(deadEnd).toBeVisible()
    await arcade.expectValue('streak', 0)
    await arcade.button(/^Try again/).click()
    await expect(arcade.page.getByText('Problem 2')).toBeVisible()
    await arcade.press('n')
    await expect(arcade.page.getByText('Problem 3')).toBeVisible()

    await arcade.chooseFromMore('Finish this run')
    await expect(arcade.page.getByRole('region', { name: 'Time well spent' })).toContainText(/Best streak\s*1/)
  },
)

/** Returns the keys for the first four pieces of a perfect clear in Zen, after which the other six are in view. */
function zenOpening() {
  const start = () => usualRules.start({ mode: 'zen', speed: 1, minutes: 0 }, SEED)
  const [state, dealer] = [start(), start()]
  const types = [state.piece.type, ...Array.from({ length: 10 }, () => nextPieceType(dealer)!)]
  const answer = findPerfectClear({ ...questionOf(state), types })
  const keys: string[] = []
  for (const placement of answer.result === 'found' ? answer.placements.slice(0, 4) : [])
    playPlacement(state, placement, (action) => {
      usualRules.apply(state, { player: 1, action, args: [] }, () => {})
      if (KEYS[action]) keys.push(KEYS[action])
    })
  return keys
}

test('a hint in Zen says when it leads to a perfect clear', async ({ open }) => {
  const arcade = await open({ game: 'blocks', mode: 'zen', seed: SEED })
  await arcade.press('Space', ...zenOpening(), 'h')
  await expect(arcade.page.getByText('Perfect clear in 6 pieces')).toBeVisible()
})

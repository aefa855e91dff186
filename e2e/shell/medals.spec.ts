import { LEVELS } from '../../src/renderer/games/sokoban/levels'
import { boardId } from '../../src/renderer/games/sokoban/rules/board'
import { expect, test } from '../support/test'

test.use({ reduceMotion: true })

const win = (id: string, board: string, set?: string) => ({
  id,
  game: 'sokoban',
  mode: 'levels',
  rules: 1,
  board,
  set,
  options: {},
  outcome: 'won' as const,
  values: { moves: 200 },
  endedAt: Date.UTC(2026, 5, 15, 12),
})

/** These are one level short of Apprentice, and have earned Special Delivery. */
const results = [
  ...LEVELS.slice(1, 5).map(({ rows }, index) => win(`old${index}`, boardId(rows))),
  win('own', 'own', 'mine'),
]

/** Waits in the page for a result's awards, and goes on before the next frame. It returns what they said. */
const leaveAtOnce = () =>
  new Promise<string>((resolve) => {
    const observer = new MutationObserver(() => {
      const news = document.querySelector('.awards')?.textContent
      if (!news) return
      observer.disconnect()
      document.querySelector<HTMLElement>('.result .primary')!.click()
      resolve(news)
    })
    observer.observe(document.body, { childList: true, subtree: true })
  })

test(
  'a medal is announced on the result, and unlocks a keeper who shows at once and is kept',
  { tag: '@desktop' },
  async ({ open }) => {
    const first = await open()
    const { page } = first
    await first.expectHome()
    await first.importBackup({ results })
    await page.locator('.notice').waitFor()
    await first.dismissNotices()
    await first.card('Sokoban').click()
    await first.expectPhase('playing')

    await first.openSettings('Games')
    await first.button('Robot Medal: Apprentice').press('Enter')
    await expect(first.button('Builder')).toHaveAttribute('aria-pressed', 'true')
    await first.press('Escape')
    await expect(page.getByRole('dialog')).toBeHidden()

    await first.walk('rrrrrr')
    await expect(page.locator('.awards')).toContainText('New medal: Apprentice')
    await first.press('Enter')
    await first.expectPhase('playing')
    const [news] = await Promise.all([page.evaluate(leaveAtOnce), first.walk(LEVELS[1].solution)])
    expect(news).toBe('Medals from earlier runs: 1. See Records.')
    await first.expectPhase('playing')

    const picture = () => page.locator('.field canvas').screenshot({ animations: 'disabled' })
    const withBuilder = await picture()
    await first.openSettings('Games')
    await first.button('Medals').click()
    const tile = (name: string) => page.getByRole('listitem').filter({ hasText: name })
    await expect(tile('Special Delivery')).toContainText('Earned Jun 1')
    await expect(tile('Master Key')).toContainText('5 / 210')
    await expect(page.locator('.medal-tile mark')).toHaveCount(0)
    await first.button('Robot').click()
    await first.press('Escape')
    await expect(first.button('Games')).toBeFocused()
    await first.press('Escape')
    await expect(page.getByRole('dialog')).toBeHidden()
    await expect.poll(async () => withBuilder.equals(await picture())).toBe(false)
    await first.quit()

    const second = await open({ game: 'sokoban' })
    await second.expectPhase('playing')
    await second.openSettings('Games')
    await expect(second.button('Robot')).toHaveAttribute('aria-pressed', 'true')
  },
)

import { expect, test } from '../support/test'

test('a key’s reminder goes once the key is used, and a result counts up and then stops moving', async ({ open }) => {
  const first = await open({ game: 'sokoban' })
  const { page } = first
  await page.emulateMedia({ reducedMotion: 'no-preference' })
  const hints = page.locator('.key-hints dt:visible')
  await expect(hints).toHaveText(['Move', 'Undo', 'Hint'])
  const undoPlace = await hints.nth(1).boundingBox()
  await first.walk('r')
  await expect(hints).toHaveText(['Undo', 'Hint'])
  expect(await hints.first().boundingBox()).toEqual(undoPlace)

  await first.press('Escape')
  await expect(page.locator('.pause dt')).toHaveText(['Move', 'Undo', 'Hint'])
  await first.press('Escape')
  await first.expectPhase('playing')

  // The figure is final from the start, and a press during the count ends all that moves.
  const reveal = page.evaluate(async () => {
    const counter = await new Promise<Element>((resolve) =>
      document.addEventListener('animationstart', ({ animationName, target }) => {
        if (animationName === 'show-count') resolve(target as Element)
      }),
    )
    const figure = counter.parentElement!
    const running = () => figure.closest('[role=status]')!.getAnimations({ subtree: true }).length
    const during = { text: figure.textContent, value: figure.dataset.value, isMoving: running() > 0 }
    document.body.dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyQ', bubbles: true }))
    return { ...during, runningAfterPress: running() }
  })
  await first.walk('rrrrr')
  expect(await reveal).toEqual({ text: '6', value: '6', isMoving: true, runningAfterPress: 0 })
  await expect(page.locator('.result .primary')).toBeFocused()
  await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0)
  await first.quit()

  const second = await open({ game: 'sokoban' })
  await expect(second.page.locator('.key-hints dt')).toHaveText(['Undo', 'Hint'])
})

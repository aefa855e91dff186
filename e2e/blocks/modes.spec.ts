import { readJournal } from '#shared/stored/run'
import { keysToClearLines } from '../support/blocks-plan'
import { expect, test } from '../support/test'

test('Zen, from the Modes dialog: hint, undo, redo, and a finish with its report', async ({ open }) => {
  const arcade = await open()
  await arcade.button('Modes').first().click()
  await arcade.button(/^Zen/).click()
  await expect(arcade.main).toHaveAttribute('data-mode', 'zen')
  await arcade.press('Space', 'Space', 'h')
  const score = await arcade.value('score')
  await arcade.press('Backspace')
  await arcade.expectValue('score', 0)
  await arcade.button('Redo').click()
  await arcade.expectValue('score', score)
  await arcade.chooseFromMore('Finish this run')
  await expect(arcade.page.getByRole('region', { name: 'Time well spent' })).toContainText(/hinted.*Pieces per second/s)
})

test('the trainer shows the shortest way, and custom handling is tried and then recorded', async ({ open }) => {
  const arcade = await open({ mode: 'finesse' })
  await arcade.press('Space', 'ArrowLeft', 'ArrowRight', 'Space')
  await expect(arcade.page.getByText('Just drop it')).toBeVisible()
  await arcade.expectValue('faults', 1)

  await arcade.openSettings('Games')
  await arcade.button('Quick').click()
  await arcade.page.getByRole('slider', { name: /ARR/ }).fill('0')
  await expect(arcade.button('Custom')).toHaveAttribute('aria-pressed', 'true')
  await arcade.button('Relaxed').click()
  await expect(arcade.page.getByRole('slider', { name: /ARR/ })).toHaveValue('60')
  await arcade.button('Custom').click()
  const cells = arcade.page.locator('.test-well image')
  const empty = await cells.count()
  await arcade.button('Try it').click()
  await arcade.press('Space')
  await expect(cells).toHaveCount(empty + 4)
  await arcade.press('Escape', 'Escape')
  await arcade.button('Resume').first().click()
  await expect
    .poll(async () =>
      (await arcade.savedLog('blocks.finesse')).map(({ action, args }) => [action, ...args.slice(0, 3)]).at(-1),
    )
    .toEqual(['handling', 1, 133, 0])
})

test('Sprint shows its speed, a split at the tenth line, and again with the result', async ({ open }) => {
  const arcade = await open({ game: 'blocks', mode: 'sprint', seed: 'splits' })
  await arcade.press('Space', ...keysToClearLines('splits', 10))
  await expect(arcade.page.locator('[data-figure=speed]')).toHaveText(/^PPS[1-9]\d*\.\d\d$/)
  await expect(arcade.page.locator('[data-figure=split]')).toHaveText(/^10L\d+:\d\d\.\d+$/)
  const split = await arcade.page.locator('[data-figure=split] b').textContent()
  await arcade.topOut()
  await expect(arcade.page.locator('.report')).toContainText(`10 lines${split}`)
})

test('custom rules are in force for a run that starts before the frame after their dialog', async ({ open }) => {
  const arcade = await open({ game: 'blocks', mode: 'custom-rules' })
  await arcade.button(/^Rules/).click()
  await arcade.dialog.getByRole('group', { name: 'Hold' }).getByRole('button').first().click()
  await arcade.dialog.locator('.primary').evaluate(async (done: HTMLElement) => {
    done.click()
    // A press comes in a task of its own.
    await scheduler.postTask(() => {}, { priority: 'user-blocking' })
    for (const type of ['keydown', 'keyup']) dispatchEvent(new KeyboardEvent(type, { code: 'Space' }))
  })
  await arcade.expectAbove('time', 0)
  await arcade.press('Space')
  const saved = async () => readJournal(await arcade.journal('blocks.custom-rules')).value
  await expect.poll(saved).toMatchObject({ header: { options: { hold: 0 } }, log: [{ action: 'drop' }] })
})

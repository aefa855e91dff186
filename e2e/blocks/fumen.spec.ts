import { decoder, encoder, Field } from 'tetris-fumen'
import { expect, test } from '../support/test'

test.use({ reduceMotion: true })

const FUMEN = encoder.encode([
  { field: Field.create('XXXX__XXXX'), comment: 'The first board' },
  { field: Field.create('SS________XXX____XXX'), comment: '#Q=[L](I)TOJZSI;<b>The second</b>' },
])

test(
  'a fumen is pasted, its page is chosen and played, and its position and replay are copied',
  { tag: '@desktop' },
  async ({ open }) => {
    const arcade = await open({ game: 'blocks', mode: 'shared-board' })
    const { page } = arcade
    await arcade.allowClipboard()
    await arcade.button('Paste a fumen').click()
    await page.getByRole('textbox').fill(FUMEN.slice(0, -4))
    await arcade.button('Open').click()
    await expect(arcade.alert).toContainText('The fumen is cut short')

    await arcade.button('Paste a fumen').click()
    await page.getByRole('textbox').fill(`Try https://fumen.zui.jp/?${FUMEN} now`)
    await arcade.button('Open').click()
    await arcade.button('Page 1 of 2').click()
    await expect(arcade.alert).toHaveCount(0)
    await arcade.button('Next page').click()
    await arcade.button('Play this page').click()
    await expect(arcade.button('Page 2 of 2')).toBeVisible()
    await expect(arcade.main).toContainText('<b>The second</b>')
    await expect(arcade.button('Press Space to start')).toBeFocused()
    await arcade.press('Space')
    await arcade.expectPhase('playing')
    await arcade.press('Space')
    await arcade.expectValue('lines', 1)

    /** Presses a button that copies, and pastes into a field that stands for another app's. */
    async function expectCopied(button: string, expected: unknown[]) {
      await arcade.button(button).click()
      await page.evaluate(() => document.querySelector('dialog')!.append(document.createElement('textarea')))
      const field = page.getByRole('textbox')
      await expect(async () => {
        await field.clear()
        await field.press('ControlOrMeta+v')
        const pages = decoder.decode(await field.inputValue())
        expect(pages.map((each) => [each.field.str({ garbage: false }), each.comment, each.operation?.type])).toEqual(
          expected,
        )
      }).toPass({ timeout: 10_000 })
    }

    await arcade.button('More').click()
    await expectCopied('Copy position as fumen', [['SS________', '#Q=[L](T)OJZSI', undefined]])
    await arcade.button('Finish this run').click()
    await arcade.button('Watch the replay').click()
    await arcade.button('Save or copy').click()
    await expectCopied('Copy replay as fumen', [
      ['SS________\nXXX____XXX', '', 'I'],
      ['SS________', '', undefined],
    ])

    await arcade.press('Escape')
    await arcade.button('Close').click()
    await arcade.chooseFromMore('Paste Text')
    await arcade.button('Paste').click()
    await arcade.expectGame('blocks', 'ready')
    await arcade.press('Space', 'Space')
    await arcade.expectValue('lines', 1)
  },
)

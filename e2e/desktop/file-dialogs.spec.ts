import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Desktop } from '../support/desktop'
import { expect, test } from '../support/test'

test.use({ reduceMotion: true })

/** Answers the Save dialog with each path in turn, cancels after that, and returns what it has been asked. */
async function answerDialogs({ app }: Desktop, paths: string[]) {
  const asked = await app.evaluateHandle(({ dialog }, answers) => {
    const seen: { defaultPath: string; filters: { name: string }[] }[] = []
    async function answer(_window, options) {
      seen.push(options)
      const filePath = answers.shift()
      return { canceled: !filePath, filePath, filePaths: [] }
    }
    Object.assign(dialog, { showSaveDialog: answer, showOpenDialog: answer })
    return seen
  }, paths)
  return () => asked.jsonValue()
}

test('Save keeps the extension, asks before it overwrites, and the next launch opens there', async ({
  desktop,
  folder,
}) => {
  const exports = join(folder, 'exports')
  mkdirSync(exports)
  writeFileSync(join(exports, 'old.json'), 'mine')
  const first = await desktop()
  const asked = await answerDialogs(first, [join(exports, 'old'), join(exports, 'new')])
  await first.menu('file.export')
  await expect(first.page.getByText('Your backup is saved.')).toBeVisible()
  expect((await asked())[1]).toMatchObject({ defaultPath: join(exports, 'old.json'), filters: [{ name: 'Backups' }] })
  expect(readFileSync(join(exports, 'old.json'), 'utf8')).toBe('mine')
  expect(existsSync(join(exports, 'new.json'))).toBe(true)
  await first.quit()

  const second = await desktop()
  const askedLater = await answerDialogs(second, [])
  await second.menu('file.open')
  await expect.poll(askedLater).toMatchObject([{ defaultPath: exports }])
})

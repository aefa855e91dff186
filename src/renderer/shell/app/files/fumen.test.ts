import { expect, test } from 'vitest'
import { fileOfBlob } from '#shared/files'
import { en } from '#shared/messages/en'
import { openApp } from '../../testing/open-app'
import { codeOf } from '../runs/codes'

/** This is one grey row with a gap for an I, and the comment `#Q=[](I)T`. */
const FUMEN = 'v115@bhC8DeC8JeAgWVAFLDmClcJSAVDEHBEooRBJoAVB0A?AAA'
const SETUP = { rows: ['GGG....GGG'], queue: ['I', 'T'], hold: null, comment: '' }

test('a fumen that is pasted in another game is played, continued and passed on as a code', async () => {
  const first = await openApp({ game: 'sokoban' })
  await first.app.files.openText(`#1 ${FUMEN} #2`)
  expect(first.screen().run.header).toMatchObject({ game: 'blocks', mode: 'shared-board', setup: SETUP })
  first.play('drop')
  const { run } = first.screen()

  const second = await first.relaunch({ game: 'blocks' })
  expect(second.screen().run.values).toMatchObject({ lines: 1, pieces: 1 })

  const friend = await openApp()
  await friend.app.files.openText(codeOf(second.screen(), run.header))
  expect(friend.screen().run.header).toMatchObject({ setup: SETUP, seed: run.header.seed })
})

test.each([
  [FUMEN.slice(0, -5), 'The fumen is cut short'],
  ['v115@NeB8fhAgH', 'so high that no piece can enter'],
])('the file %s gets a message, and the run in play stays', async (text, reason) => {
  const { app, screen, play } = await openApp({ game: 'blocks' })
  play('drop')
  const before = screen()
  await app.files.open(fileOfBlob('board.txt', new Blob([text])))
  expect(screen()).toBe(before)
  expect(app.notices.shown.value.map((notice) => notice.text(en))).toEqual([expect.stringContaining(reason)])
})

test('a text file may hold a fumen, or a challenge code', async () => {
  const first = await openApp()
  await first.app.files.open(fileOfBlob('board.txt', new Blob([`${FUMEN}\r\n`])))
  const { header } = first.screen().run
  expect(header.setup).toEqual(SETUP)

  const friend = await openApp()
  await friend.app.files.open(fileOfBlob('code.txt', new Blob([`${codeOf(first.screen(), header)}\r\n`])))
  expect(friend.screen().run.header).toMatchObject({ setup: SETUP, seed: header.seed })
})

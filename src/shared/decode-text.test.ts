import { expect, test } from 'vitest'
import { decodeText } from './decode-text'

const BOARD = '\n#####\n#@$.#\n#####\n'

test.each([
  ['Windows-1252', '41796d657269632026204672616ee76f6973', 'Aymeric & François'],
  ['Windows-1252', '4974927320934772f6df6594', 'It’s “Größe”'],
  ['Windows-1252', '426af6726e', 'Björn'],
  ['Windows-1252', '4772f6df65', 'Größe'],
  ['Windows-1252', '4dfc6c6c6572', 'Müller'],
  ['GBK', '417574686f723ab5dad2bbb9d8', 'Author:第一关'],
  ['GBK', '5469746c653a20b5dad2bbb9d8', 'Title: 第一关'],
  [
    'Big5',
    'b36fac4fa7daadccaabab2c4a440add3a9d0b6a1a141a741a569a548a662a440a4c0c4c1a4a7a4baa7b9a6a8',
    '這是我們的第一個房間，你可以在一分鐘之內完成',
  ],
  [
    'Shift-JIS',
    '82b182ea82cd82a282bf82ce82f182e282b382b582a282cc82c5814182b782ae82c982c682af82dc82b7',
    'これはいちばんやさしいので、すぐにとけます',
  ],
  ['Windows-1251', 'cfe5f0e2e0ff20eaeeecede0f2e0', 'Первая комната'],
  ['UTF-8', '5a6fc3ab', 'Zoë'],
])('a title in %s is read before a board, and after many', (_encoding, hex, title) => {
  for (const before of ['', BOARD.repeat(20_000)]) {
    const bytes = Buffer.concat([Buffer.from(before), Buffer.from(hex, 'hex'), Buffer.from(BOARD)])
    expect(decodeText(bytes).slice(before.length)).toBe(title + BOARD)
  }
})

test.each(['\ufeff', ''])('UTF-16 is read in both byte orders, with the mark %j', (mark) => {
  const text = `Title: A room${BOARD.repeat(9)}Author: Zoë`
  expect(decodeText(Buffer.from(mark + text, 'utf16le'))).toBe(text)
  expect(decodeText(Buffer.from(mark + text, 'utf16le').swap16())).toBe(text)
})

test.each([
  ['ISO-8859-2', 'a3f364bc', 'Łódź'],
  ['windows-1250', 'a3f3649f', 'Łódź'],
  ['utf-16', 'c581c3b364c5ba', 'Łódź'],
  ['utf-8', '4672616ee76f6973', 'François'],
])('XML that declares %s, rightly or not, is read', (encoding, hex, title) => {
  const start = `<?xml version="1.0" encoding="${encoding}"?><Title>`
  const bytes = Buffer.concat([Buffer.from(start), Buffer.from(hex, 'hex'), Buffer.from('</Title>')])
  expect(decodeText(bytes)).toBe(`${start}${title}</Title>`)
})

test('UTF-8 is read wherever the sample cuts a character', () => {
  for (const start of ['', 'a', 'ab']) {
    const text = start + '推箱子'.repeat(9000)
    expect(decodeText(Buffer.from(text))).toBe(text)
  }
})

import fc from 'fast-check'
import { encoder, Field, type EncodePage } from 'tetris-fumen'
import { describe, expect, test } from 'vitest'
import { acceptsSetup } from '#engine/rules/setup'
import { mutatedText } from '#shared/testing/mutate'
import { hasRoomToStart, sharedBoardRules, type SharedBoardSetup } from '../rules/shared-board'
import { fumenFit } from './find'
import { MAX_PAGES } from './limits'
import { setupOf } from './pages'
import { readFumens } from './read'

type Operation = NonNullable<EncodePage['operation']>

const flat = (type: Operation['type'], x: number, y = 0): Operation => ({ type, rotation: 'spawn', x, y })

/** Returns the board that each page of a text gives. */
function boardsOf(text: string): SharedBoardSetup[] {
  const reading = readFumens(text)
  if (typeof reading === 'string') throw new Error(reading)
  return reading.pages.map((_page, index) => setupOf(reading.pages, index))
}

const boardsOfPages = (...pages: EncodePage[]): SharedBoardSetup[] => boardsOf(encoder.encode(pages))
const queuesOf = (...pages: EncodePage[]): string[] => boardsOfPages(...pages).map(({ queue }) => queue.join(''))

const SAMPLE = encoder.encode([
  {
    field: Field.create('LL________XXX____XSS'),
    comment: '#Q=[O](I)TZJ;Three paths to go, 好',
    operation: flat('I', 4),
  },
  { operation: flat('T', 7) },
  { operation: flat('O', 3) },
])
const FIRST_BOARD = {
  rows: ['LL........', 'GGG....GSS'],
  queue: 'ITZJ'.split(''),
  hold: 'O',
  comment: 'Three paths to go, 好',
}
const LINK = `https://fumen.zui.jp/?${SAMPLE}`

describe('a fumen is read in each form that people share it in', () => {
  test('the sample has every character that is not a letter or a digit', () => {
    expect(new Set(SAMPLE.match(/\W/g))).toEqual(new Set('@?+/'))
  })

  test.each(
    Object.entries({
      bare: SAMPLE,
      'for viewing': SAMPLE.replace('v', 'm'),
      'as a list': `https://fumen.zui.jp/?${SAMPLE.replace('v', 'D')}#english.js`,
      'without breaks': SAMPLE.replaceAll('?', ''),
      'on Hard Drop': `harddrop.com/fumen/?${SAMPLE.replace('v', 'd')}`,
      'for a phone': `https://knewjade.github.io/fumen-for-mobile/#?lng=en&d=${encodeURIComponent(SAMPLE)}&mobile=1`,
      'through a redirect': `https://example.org/?to=${encodeURIComponent(encodeURI(LINK).replace('@', '%40'))}`,
      'in a sentence': `100% sure: try ${SAMPLE} and tell me how it goes`,
      'in a question': `Seen ${LINK}? It is new.`,
      'in Chinese': `看看这个${SAMPLE}怎么样？`,
      'in Markdown': `[${SAMPLE.slice(0, 20)}…](${LINK}) or \`${SAMPLE}\``,
      'in brackets': `<${LINK}>.`,
      'in JSON': JSON.stringify({ fumen: SAMPLE }).replaceAll('/', '\\/'),
      'in quotes, with a BOM': `\ufeff“${SAMPLE}”\r\n`,
      wrapped: `${SAMPLE.replaceAll(/.{17}/g, '$&\r\n')}\r\n\r\nHave fun`,
      'in a quoted mail': `> ${SAMPLE.replaceAll('?', '?\n> ')}`,
      'with invisible breaks': SAMPLE.replaceAll(/.{9}/g, '$&\u200b'),
    }),
  )('%s', (_name, text) => {
    expect(fumenFit(text)).toBeGreaterThan(0.6)
    expect(boardsOf(text)).toEqual([FIRST_BOARD, expect.anything(), expect.anything()])
  })

  test('version 110, whose field is lower', () => {
    expect(boardsOf('v110@neI3qbA4G')[0]!.rows).toEqual(['GGGGGGGGG.'])
  })

  test('an email address is not taken for a fumen', () => {
    expect(fumenFit('Author: dev115@example.org')).toBe(0)
    expect(fumenFit('Author: m115@example.org')).toBeLessThan(0.6)
  })
})

describe('the queue', () => {
  test.each([
    ['#Q=[](T)', null, 'T', ''],
    ['#Q=[S]()', 'S', '', ''],
    ['#Q=[]()IO', null, 'IO', ''],
    ['#Q=[]()', null, '', ''],
    ['#Q=[l](t)io', 'L', 'TIO', ''],
    ['#Q= [T] (I) OS ZJ', 'T', 'IOSZJ', ''],
    ['#Q=[](T)IO Solve it', null, 'TIO', 'Solve it'],
    ['#Q=[](T)IO;is <b>it</b>', null, 'TIO', 'is <b>it</b>'],
    ['Not #Q=[](T)IO', null, '', 'Not #Q=[](T)IO'],
  ])('of the comment %s', (written, hold, queue, comment) => {
    expect(boardsOfPages({ comment: written })).toEqual([{ rows: [], hold, queue: queue.split(''), comment }])
  })

  test('of a quiz goes on from page to page, with its text', () => {
    const comment = '#Q=[](T)IOZ Solve it'
    const boards = boardsOfPages({ comment, operation: flat('I', 1) }, { operation: flat('O', 5) }, {})
    expect(boards.map(({ hold, queue, comment }) => [hold, queue.join(''), comment])).toEqual([
      [null, 'TIOZ', 'Solve it'],
      ['T', 'OZ', 'Solve it'],
      ['T', 'Z', 'Solve it'],
    ])
  })

  test('is otherwise the pieces that lock, and the last that is shown', () => {
    const shown = (operation: Operation): EncodePage => ({ operation, flags: { lock: false } })
    const pages = [shown(flat('T', 4, 9)), { operation: flat('T', 1) }, {}, shown(flat('L', 5))]
    expect(queuesOf(...pages)).toEqual(['TL', 'TL', 'L', 'L'])
  })

  test('goes on past greyed cells and garbage, and stops at another board', () => {
    const queues = queuesOf(
      { operation: flat('I', 1) },
      { field: Field.create('XXXX______XXXXXXXX_X'), operation: flat('T', 6, 1) },
      { field: Field.create('______XXXX'), operation: flat('O', 0) },
    )
    expect(queues).toEqual(['IT', 'T', 'O'])
  })
})

describe('the field', () => {
  test('loses its full rows, and the row under its floor', () => {
    const field = Field.create('T_________XXXXIIIIXXZZ________', 'XXXXXXXXX_')
    expect(boardsOfPages({ field })[0]!.rows).toEqual(['T.........', 'ZZ........'])
  })

  test('rises and is mirrored on the page after the flags', () => {
    const field = Field.create('JJ________', '_XXXXXXXXX')
    expect(boardsOfPages({ field, flags: { rise: true, mirror: true } }, {}).map(({ rows }) => rows)).toEqual([
      ['JJ........'],
      ['........JJ', 'GGGGGGGGG.'],
    ])
  })
})

describe('a bad fumen', () => {
  test.each([
    ['v115@', 'cutShort'],
    ['v115@////////', 'damaged'],
    ['v115@AAAAAAAA', 'cutShort'],
    // The first of these takes a colour from empty cells, and the second lays an I through the wall.
    ['v115@/dAgH', 'damaged'],
    [encoder.encode([{ operation: flat('I', 9) }]), 'damaged'],
    ['v105@7eAA4G', 'unknownVersion'],
    [encoder.encode([{ comment: '#Q=[]() hello' }]), 'badQuiz'],
    [`v115@${`vh/${'AgH'.repeat(64)}`.repeat(MAX_PAGES / 50)}`, 'tooManyPages'],
    [encoder.encode(Array.from({ length: 13 }, (_, page) => ({ comment: `${page}`.repeat(4000) }))), 'tooLong'],
    [`v115@${'A'.repeat(2_000_000)}`, 'tooLong'],
  ])('number %# is refused for its own reason', (text, problem) => expect(readFumens(text)).toBe(problem))

  test('is never taken for whole when pages that share a field have been cut off', () => {
    const fumen = encoder.encode([0, 2, 4, 6].map((x) => ({ operation: flat('O', x) })))
    for (let length = 'v115@'.length; length < fumen.length; length++)
      expect(readFumens(fumen.slice(0, length))).toBe('cutShort')
  })

  test('is left out of a list, and counted', () => {
    const reading = readFumens(`1. ${SAMPLE}\n2. v115@9gC8\n3. v115@vhAAgH`)
    expect(reading).toMatchObject({ pages: { length: 4 }, leftOut: 1 })
  })

  test('gives a named problem, or boards that the rules accept', () => {
    fc.assert(
      fc.property(mutatedText(LINK), (text) => {
        if (typeof readFumens(text) === 'string') return
        for (const board of boardsOf(text).slice(0, 5))
          expect(acceptsSetup(sharedBoardRules, board, 'seed')).toBe(hasRoomToStart(board))
      }),
      { numRuns: 200 },
    )
  })
})

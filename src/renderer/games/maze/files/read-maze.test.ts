import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { acceptsSetup } from '#engine/rules/setup'
import { mutatedText } from '#shared/testing/mutate'
import CLASSIC from '../levels/classic.json'
import { JOURNEY } from '../levels/journey'
import { printable } from '../print/printable'
import { rules } from '../rules'
import { layoutOf, rowsOf } from '../rules/maze'
import { firstReleaseRows } from '../testing/first-release-reader'
import { looksLikeMaze, readMazeText } from './read-maze'
import { en } from './text/en'

/** Returns the rows of a maze that opens with no preview and no problem. */
function unaided(text: string) {
  const read = readMazeText(text)
  return typeof read === 'string' || read.needsPreview || read.reading.maze.problem ? undefined : read.reading.maze.rows
}

const ROWS = ['WWWWW', 'S   W', 'WWW F']

test.each([
  ROWS.join('\n'),
  `\r\n${ROWS.join('\r\n')}\r\n\r\n`,
  ROWS.join('\r').toLowerCase(),
  ROWS.join('\n').replaceAll('W', '#'),
  ROWS.map((row) => `    ${row}  `).join('\n'),
  `const map = [\n${ROWS.map((row) => `  "${row}",`).join('\n')}\n];`,
  `maze = ['${ROWS.join("', '")}']`,
  `// Ann's maze, and it's small\n[\n${ROWS.map((row) => `  '${row}', /* "a" row's end */`).join('\n')}\n]`,
  `# Ann's maze, and it's small\nmaze = ${JSON.stringify(ROWS).replaceAll('W', '#')}`,
  JSON.stringify({ name: 'Willow walk', tags: ['new'], maze: ROWS }, undefined, 2),
  `String[] maze = {"${ROWS.join('", "')}"};`,
  `const map = [\`${ROWS.join('`, `')}\`]`,
  `const map = \`\n\t${ROWS.join('\n\t')}\n\``,
  `maze = """\n${ROWS.join('\n')}\n"""`,
  ['```js', JSON.stringify(ROWS), '```'].join('\n'),
])('%j is the same maze', (text) => expect([looksLikeMaze(text), unaided(text)]).toEqual([true, ROWS]))

test.each([
  ['SWW\n SF', { name: 'secondStart', row: 2, column: 2 }],
  ['  SW\n  WF', { name: 'unreachable', row: 2, column: 4 }],
  ['XXXXX\nA X B\nXXXXX', { name: 'unreachable', row: 2, column: 5 }],
  ['WWW\nWFW\nWWW', { name: 'noStart' }],
  ['WWW\nWSW\nWWW', { name: 'noFinish' }],
])('%j is named for its problem, with no preview', (text, problem) =>
  expect(readMazeText(text)).toMatchObject({ reading: { maze: { problem } }, needsPreview: false }),
)

test.each([
  ['a row', `SF${'W'.repeat(500)}`],
  ['a table', '1,0,1\n'.repeat(502)],
  ['a file', `${'#'.repeat(1500)}\n${`#${' #'.repeat(749)}#\n`.repeat(1500)}`],
])('%s that is too long is refused', (_kind, text) => expect(readMazeText(text)).toBe('tooLarge'))

test('a search that gives up is named, and the preview can take the hunter out', () => {
  const field = Array.from({ length: 33 }, (_, y) =>
    Array.from({ length: 33 }, (_, x) => ((x * x + 3 * y * y + x * y) % 7 === 3 ? 'W' : ' ')).join(''),
  )
  const text = field
    .with(0, `Sabc!${field[0].slice(5)}F`)
    .with(16, `${field[16].slice(0, 16)}H${field[16].slice(17)}`)
    .join('\n')
  expect(readMazeText(text)).toMatchObject({
    reading: { maze: { problem: { name: 'tooManyPositions' } } },
    needsPreview: true,
  })
})

test.each([
  '#####\n#@$.#\n#####',
  '#####\n#pb.#\n#####',
  '######\n#Pb B#\n######',
  '#####\n#@$ #\n#####',
  '#####\n# $.#\n#####',
  '; Soft\n#######\n#-pb._#\n#######',
  'Title: "WWW"\n#####\n#@$.#\n#####',
  '#########\n# # # # #\n# # # # #\n#########\n\nLevel one\n\n#####\n#@$.#\n#####',
  ...['ampersand.txt', 'x-walls.txt', 'numeric.txt', 'quoted-rows.txt'].map((name) =>
    readFileSync(`fixtures/awkward/sokoban-${name}`, 'utf8'),
  ),
  '######\n#P BG#\n######',
  '########\n#S BBTT#\n########',
  'XXXXXX\nX@***X\nXXXXXX',
  '1111111\n1033301\n1026201\n1000001\n1111111',
  '::::::::\n:: S  ::\n::  F ::\n::::::::\n\n#####\n#@$.#\n#####',
  `const sizes = [[1, 0, 1], [0, 1, 0], [1, 1, 0]]\n${'console.log(sizes)\n'.repeat(20)}`,
  'Dear Walter, how are we?',
  '# Notes\n\n| Key | Does |\n|---|---|\n| Z | undo |\n| Y | redo |',
  'year,count\n2020,14\n2021,17\n2022,31',
])('%j is not a maze', (text) => expect([looksLikeMaze(text), readMazeText(text)]).toEqual([false, 'notMaze']))

test('every level reads back from its exported text', () => {
  const everyMark = ['__WWWWWWW__', '_S =! T F__', '_WWI LLtF W', '__WHWLLWWWW']
  for (const { rows } of [...CLASSIC, ...JOURNEY, { rows: everyMark }, { rows: ['_____', '_S~F_', '_____'] }]) {
    const exported = rowsOf(layoutOf(rows))
    expect(rowsOf(layoutOf(unaided(`${exported.join('\n')}\n`)!))).toEqual(exported)
  }
})

test('whatever the first release opened is read the same', () => {
  const mark = fc.constantFrom(...'WWWWWW######ww      ....~*abAB1122>v'.split(''))
  const texts = fc
    .tuple(fc.array(fc.array(mark, { minLength: 3, maxLength: 7 }), { minLength: 1, maxLength: 5 }), fc.nat(), fc.nat())
    .map(([rows, start, finish]) => {
      const marks = rows.map((row) => row.join('')).join('\n')
      return marks
        .split('')
        .with(start % marks.length, 'S')
        .with(finish % marks.length, 'f')
        .join('')
    })
  const spoiled = ['11\n#####\nS...F', '# # # #\nS . . F\n# # # #', `m = ${JSON.stringify(ROWS)}`].map(mutatedText)
  let opened = 0
  fc.assert(
    fc.property(fc.oneof(texts, ...spoiled), (text) => {
      const rows = firstReleaseRows(text)
      if (!rows) return
      opened++
      expect(looksLikeMaze(text)).toBe(true)
      expect(readMazeText(text)).toMatchObject({ reading: { maze: { rows } } })
    }),
    { numRuns: 800 },
  )
  expect(opened).toBeGreaterThan(50)
})

test('the print has its solution only when asked', () => {
  expect(printable(layoutOf(ROWS), true)).toContain('M25 35L35 35L45 35L55 35L55 45L65 45')
  expect(printable(layoutOf(ROWS), false)).not.toContain('L35 35')
})

test.each([
  ['plain', ROWS.join('\n')],
  ['last classic', CLASSIC.at(-1).rows.join('\n')],
  ['source code', `/* Ann's maze */\nconst map = ${JSON.stringify(ROWS, undefined, 2)}`],
  ['drawn', '+--+--+\n|S    |\n+--+  +\n|     |\n+  +--+'],
  ['boxed', '┌─┬─┐\n│ ╵ │\n└───┘'],
  ['numbered', '3 4\n1 0\n1 3\n1,1,1,1\n0,0,0,0\n1,1,1,1'],
])('a mutated %s maze gives one that can be played, or a named problem', (_kind, sample) => {
  fc.assert(
    fc.property(mutatedText(sample), (text) => {
      const read = readMazeText(text)
      expect(looksLikeMaze(text)).toBe(read !== 'notMaze')
      if (typeof read === 'string') return
      const { rows, problem } = read.reading.maze
      if (problem) expect(en.errors).toHaveProperty(problem.name)
      else expect(acceptsSetup(rules, { rows }, 'seed')).toBe(true)
    }),
    { numRuns: 60 },
  )
})

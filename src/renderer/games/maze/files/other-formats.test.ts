import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { looksLikeMaze, readMazeText, type MazeFile } from './read-maze'

function read(text: string) {
  const file = readMazeText(text) as MazeFile
  expect([looksLikeMaze(text), typeof file]).toEqual([true, 'object'])
  return { ...file, rows: file.reading.maze.rows, moves: file.reading.maze.route.length - 1 }
}

const ROWS = ['WWWWWWW', 'S   W W', 'WWW W W', 'W     F', 'WWWWWWW']

/** Writes the maze with other marks for its wall, floor, start and finish. */
const written = (marks: string | string[], between = '', rows = ROWS) =>
  rows.map((row) => Array.from(row, (mark) => Array.from(marks)['W SF'.indexOf(mark)]).join(between))
const text = (...args: Parameters<typeof written>) => written(...args).join('\n')

test.each(['01.csv', 'A-B.txt', 'S-E.txt', 'blocks.txt', 'plus-dash.txt', 'size-line.txt'])(
  'maze-%s takes 6 moves',
  (name) =>
    expect(read(readFileSync(`fixtures/awkward/maze-${name}`, 'utf8'))).toMatchObject({
      moves: 6,
      needsPreview: false,
    }),
)

test.each([
  ...['#.SE', 'X sg', 'XOAB', 'x-ab', '% P.', '%-PG', '* SF', '*.se', '10SF', '1 SE', '█ AB', '▓·SG'].map((marks) =>
    text(marks),
  ),
  ...['#   ', '1000', 'X...', '⬛⬜⬜⬜'].map((marks) => text(marks)),
  ...[',', ', ', ';', '\t', ' ', '  '].flatMap((between) => [text('1000', between), text('# SE', between)]),
  text(['"X"', '" "', '"S"', '"E"'], ','),
  text(['1.0', '0.0', '0.0', '0.0'], ' '),
  text(['██', '  ', 'S ', ' E']),
  text(['[]', '  ', '  ', '  ']),
  text(['###', '   ', ' A ', ' B ']),
  text('# SE').replaceAll('\n', '\n\n'),
  text('# SE').replaceAll(/^|$/gm, '  '),
  `,0,1,2,3,4,5,6\n${written('1000', ',')
    .map((row, y) => `${y},${row}`)
    .join('\n')}`,
  `Ann's "small" maze\n==================\n${text('# SF')}\nMade on Monday`,
  `# Maze 1\n7x5\n${text('#.SE')}`,
  `5\n7\n${text('1000')}`,
  `5 7\n${text('1000', ' ')}`,
  `5,7,,,,,\n${text('1000', ',')}\n,,,,,,`,
  `maze = [\n${written('1000', ', ')
    .map((row) => `  [${row}],  # a row`)
    .join('\n')}\n]\nprint(solve(maze, (0, 0)))`,
  `int maze[35] = {\n${written('1000', ',').join(',\n')}\n};`,
  `char[][] maze = {{'${written('# SE', "', '").join("'}, {'")}'}};`,
  `String maze = "${written('X SE').join('\\n" +\n  "')}";`,
  text(['1.00E+00', '0E0', 'S', 'E'], ','),
  ...['', '  ', ',,,,,,'].map((stray) => written('10SE', ',').toSpliced(1, 0, stray).join('\n')),
  text(['-1', '0', '0', '0'], ' '),
  text('1000', '|').replaceAll(/^|$/gm, '|'),
  `  0123456\n${written('# SE')
    .map((row, y) => `${y} ${row}`)
    .join('\n')}`,
  `   1 2 3 4 5 6 7\n${written('1000', ' ')
    .map((row, y) => `${y + 1}: ${row}`)
    .join('\n')}`,
  written('#   ')
    .map((row, y) => (y === 1 ? 'Start ->' : '').padEnd(9) + row + (y === 3 ? ' <- Exit' : ''))
    .join('\n'),
  JSON.stringify({ grid: written('1000').map((row) => row.split('').map(Number)) }, undefined, 2),
])('%j is read unaided', (file) => expect(read(file)).toMatchObject({ rows: ROWS, needsPreview: false }))

const DRAWN = ['WWWWWWW', 'WS    W', 'WWWWW W', 'W    FW', 'WWWWWWW']

test.each([
  '+-+-+-+\n|S    |\n+-+-+ +\n|    E|\n+-+-+-+',
  '+--+--+--+\n|        |\n+--+--+  +\n|        |\n+--+--+--+',
  '+----+----+----+\n| a            |\n|              |\n+----+----+    +\n|              |\n|            b |\n+----+----+----+',
  'o---o---o---o\n| S         |\no---o---o   o\n|         G |\no---o---o---o',
  ' - - - \n|S . .|\n - -   \n|. . F|\n - - - ',
  '┌───────────┐\n│ S         │\n├───┬───╴   │\n│         E │\n└───────────┘',
  '┌─────┐\n├───╴ │\n└─────┘',
  'd53\nd56\n\n0,0\n2,1\nEES',
  ' _ _ _\n|_ _  |\n|_ _ _|',
])('%j has its walls between its cells', (file) =>
  expect(read(file)).toMatchObject({ rows: DRAWN, needsPreview: false }),
)

test.each([
  ['a goal of several cells', 'o---o---o---o\n|     G   G |\no   o   o   o\n| S | G   G |\no---o---o---o', 4],
  ['gaps in a drawing', '+   +---+\n|       |\n+---+   +\n|\n+---+---+', 6],
  ['wide gaps', '#   #####\n#       #\n#####   #', 6],
  ['opposite corners', '#####\n#   #\n# # #\n#   #\n#####', 4],
  ['no border', '0 1 0\n0 0 0\n1 1 0', 4],
  ['one gap, for the missing finish', '#####\n#S  #\n### #', 3],
  ['an open side', 'X X \nS X \nX   \nXXXE', 5],
  ['a drawing in a table', '+,-,-,+,-,-,+\n|,S, , , , ,|\n+,-,-,+, , ,+\n|,E, , , , ,|\n+,-,-,+,-,-,+', 6],
  ['ragged rows', 'XXXXX\nXS\nXXX XX\nXE    X\nXXXXXXX', 6],
  ['a row that is too long', '# ###\n#    #\n#   #\n### #', 5],
  ['underscores', '_______\n| |_  |\n|_____|', 6],
  ['coordinates', '4 6\n1 4\n2 1\n111111\n100001\n101101\n111111', 4],
  ['named coordinates, counted from 1', '######\n#    #\n# ## #\n######\nstart: (3, 2)\ngoal: (3, 5)', 5],
  ['a dot in its top line', '+ . +---+\n|       |\n+---+   +\n| P     |\n+---+---+', 7],
  ['no border, and an edge of 0', '0001000\n110S110\n0100010\n0111010\n0100010\n010F110\n0101000\n0101110\n0000000', 6],
  ['walls of 1 that reach an edge of 0', '0001000\n1101010\n0101010\n0100010\n0111110\n0000000', 17],
  ['a frame of lines', '+-----+\n|S    |\n|#### |\n|E    |\n+-----+', 10],
  ['a straight corridor saved as an empty line', '#####\n#####\n\n#####\n#####', 4],
  ['an empty line between open rows', '#####\n## ##\n#  ##\n#   #\n\n#   #\n#  ##\n## ##\n#####', 4],
  ['two gaps in a short top line', '+ +-+ +\n| |   |\n+ +-+ +\n|     |\n+-+-+-+', 10],
  ['half blocks', '█ ▀▀█\n█▄▄ █\n▀▀▀ ▀', 6],
  ['a key and its door', '3 7\nXXXXXXX\nXaS A F\nXXXXXXX', 6],
])('a maze with %s is read unaided', (_kind, file, moves) =>
  expect(read(file)).toMatchObject({ moves, needsPreview: false }),
)

test.each(['H SF', 'T.SF', 'I SF', '= SF', 'W_SF', '#_SE', '1023', '# OX', '#.@*', 'X*SE', 'HFSG'])(
  'the marks %j are guessed, and shown in the preview',
  (marks) => expect(read(text(marks))).toMatchObject({ rows: ROWS, needsPreview: true }),
)

test.each([
  ['an unknown mark', '#####\nS ? F\n#####', 4],
  ['a portal with no twin', '#####\nS 1 F\n#####', 4],
  ['a door with no key', '#####\nS A F\n#####', -1],
  ['a path of 1', '1 0 0 0\n1 1 0 1\n0 1 0 0\n1 1 1 1', 6],
  ['a wall of 0', text('0111'), 8],
  ['a winding path of 1', '0 0 0 1 0\n0 1 1 1 0\n0 1 0 0 0\n0 1 1 1 1\n0 0 0 0 0', 8],
  ['a border with its own mark', '9 9 9 9 9\n9 0 1 0 9\n9 0 1 0 9\n9 0 0 0 9\n9 9 9 9 9', 4],
  ['long numbers for the ends', '1,1,1,1,1\n1,0,0,20,1\n1,0,1,1,1\n1,0,30,0,1\n1,1,1,1,1', 5],
  ['a wide goal with no start', 'o---o---o---o\n|     G   G |\no   o   o   o\n|   | G   G |\no---o---o---o', 4],
  ['arrows in the gaps', '+--+--+\n>     |\n+--+  +\n|     >\n+--+--+', 6],
  ['dashes between posts', '#---#---#\n# S     #\n#---#   #\n# E     #\n#---#---#', 8],
  ['a gem between P and G', '#####\n#P*G#\n#####', 2],
  ['one corner walled off', '#####\n# # #\n### #\n#   #\n#####', 4],
  ['a finish of #', '+-+-+\n|P  |\n+-+ +\n|#  |\n+-+-+', 6],
  ['a finish of $', text('X.M$'), 8],
  ['coordinates that fit either way round', '0,0\n3,0\n.....\n.###.\n.###.\n.....', 3],
  ['two kinds of wall', 'XXXXX\nA %%B\nXXXXX', -1],
  ['a second maze', `${text('# SE')}\n\n${text('X AB')}`, 8],
  ['many dots to eat', '%%%%%%%\n%P . .%\n%%%%%%%', 3],
])('%s leads to the preview', (_kind, file, moves) => expect(read(file)).toMatchObject({ moves, needsPreview: true }))

test('a spaced maze in our own marks keeps its old reading, and offers the other', () => {
  const { moves, reading, alternative, needsPreview } = read(text('#.SF', ' '))
  expect(Object.fromEntries(reading.meanings)).toEqual({ '#': 'W', '.': ' ', ' ': ' ', S: 'S', F: 'F' })
  expect([moves, alternative?.maze.rows, needsPreview]).toEqual([14, ROWS, true])
})

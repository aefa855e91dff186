import { describe, expect, test } from 'vitest'
import { moved, type PieceType } from './pieces'
import { ROTATION_SYSTEMS } from './rotation-systems'
import { pictureOf } from './testing'
import { HIDDEN_ROWS, wellOf } from './well'

/** Each piece's pictures run clockwise from its entry, in a square whose corner is at the given column and row. */
// oxfmt-ignore
const PICTURES = {
  arcade: {
    I: [3, -1, '..../####/..../....', '..#./..#./..#./..#.'],
    O: [4, 0, '##/##'],
    T: [3, -1, '.../###/.#.', '.#./##./.#.', '.../.#./###', '.#./.##/.#.'],
    L: [3, -1, '.../###/#..', '##./.#./.#.', '.../..#/###', '.#./.#./.##'],
    J: [3, -1, '.../###/..#', '.#./.#./##.', '.../#../###', '.##/.#./.#.'],
    S: [3, -1, '.../.##/##.', '#../##./.#.'],
    Z: [3, -1, '.../##./.##', '..#/.##/.#.'],
  },
  retro: {
    I: [3, -2, '..../..../####/....', '..#./..#./..#./..#.'],
    O: [4, 0, '##/##'],
    T: [4, -1, '.../###/.#.', '.#./##./.#.', '.#./###/...', '.#./.##/.#.'],
    L: [4, -1, '.../###/#..', '##./.#./.#.', '..#/###/...', '.#./.#./.##'],
    J: [4, -1, '.../###/..#', '.#./.#./##.', '#../###/...', '.##/.#./.#.'],
    S: [4, -1, '.../.##/##.', '.#./.##/..#'],
    Z: [4, -1, '.../##./.##', '..#/.##/.#.'],
  },
}

describe.each(Object.entries(PICTURES))('%s turning', (name, pieces) => {
  test.each(Object.entries(pieces))('takes %s through its shapes both ways', (type, [left, top, ...pictures]) => {
    const system = ROTATION_SYSTEMS[name]
    for (const turn of [1, -1]) {
      let piece = system.spawn(type)
      for (let turns = 0; turns <= 4; turns++) {
        const expected = pictures.at((turn * turns) % pictures.length)
        expect(pictureOf(piece, left, HIDDEN_ROWS + top, expected.indexOf('/'))).toBe(expected)
        piece = system.turn(wellOf(), piece, turn).piece
      }
    }
  })
})

/**
 * Turns a piece in the well's last rows, with one cell of its box filled, and returns the columns that it was kicked
 * by.
 */
function kickOf(name: string, type: PieceType, before: number, turn: number, filled: number[]) {
  const system = ROTATION_SYSTEMS[name]
  let piece = { ...moved(system.spawn(type), 0, 18), x: 3 }
  for (let turns = 0; turns < before; turns++) piece = system.turn(wellOf(), piece, 1).piece
  // The box's cells are numbered in reading order, from 1.
  const rows = [0, 1, 2].map((y) => `...${[1, 2, 3].map((x) => (filled.includes(3 * y + x) ? 'G' : '.')).join('')}....`)
  const turned = system.turn(wellOf(rows), piece, turn)
  return turned && turned.piece.x - 3
}

test.each([
  ['left, where right does not fit', 'T', 1, 1, [9], -1],
  ['right', 'T', 3, 1, [4], 1],
  ['right, where both would fit', 'S', 0, 1, [1], 1],
  ['not for a T with its centre column blocked', 'T', 0, 1, [2], undefined],
  ['not for an L with its centre column blocked above', 'L', 0, -1, [2], undefined],
  ['not for a J with its centre column blocked below', 'J', 0, 1, [8], undefined],
  ['not for an L that points up and is covered', 'L', 2, 1, [5], undefined],
  ['for an L whose first blocked cell is off centre', 'L', 0, 1, [1, 8], 1],
  ['not for a J whose first blocked cell is in the centre', 'J', 0, -1, [2, 3], undefined],
  ['never for an I', 'I', 0, 1, [3], undefined],
])('arcade turning kicks %s', (_name, type, before, turn, filled, columns) => {
  expect(kickOf('arcade', type, before, turn, filled)).toBe(columns)
})

test('retro turning never kicks', () => {
  expect(kickOf('retro', 'T', 3, 1, [4])).toBeUndefined()
})

import type { Direction, Size } from '#engine/rules/grid'

/** A maze is written with one of these marks for each square. A space is bare floor. */
export const MARKS = {
  wall: 'W',
  start: 'S',
  finish: 'F',
  gem: '*',
  ice: '~',
  keys: 'abc',
  doors: 'ABC',
  portals: '123',
  /** A gate lets the fox through only the way that it points. The marks are in the order of `DIRECTIONS`. */
  gates: '^>v<',
  /** The first bridge's deck runs across, and the second's runs up and down. The other path goes under it. */
  bridges: '=I',
  switch: '!',
  /** The first set of barriers starts raised, and the second starts lowered. A switch swaps them. */
  barriers: 'Tt',
  /** The hunter starts on this square, which is its den. */
  hunter: 'H',
  /** These two cannot be entered, and differ from a wall only in how they look. */
  outside: '_',
  landmark: 'L',
}

export const isSolid = (mark: string | undefined): boolean =>
  mark === undefined || mark === MARKS.wall || mark === MARKS.outside || mark === MARKS.landmark

export const isBridge = (mark: string | undefined): boolean => mark === MARKS.bridges[0] || mark === MARKS.bridges[1]

/** Returns the mark of the door that a key opens. */
export const doorFor = (key: string): string => MARKS.doors.charAt(MARKS.keys.indexOf(key))

/** A layout is the part of a maze that decides where the fox can go. */
export interface Layout extends Size {
  /** The string has a mark for each square, row by row. */
  readonly tiles: string
  readonly start: number
  /** Any square with the finish's mark wins, and this is the first of them. */
  readonly finish: number
  /** This is the hunter's den, or -1 in a maze that has no hunter. */
  readonly den: number
  /** This maps each portal's square to the square of its other end. */
  readonly twins: Readonly<Record<number, number>>
}

export function layoutOf(rows: readonly string[]): Layout {
  const width = rows.reduce((max, row) => Math.max(max, row.length), 0)
  const tiles = rows.map((row) => row.padEnd(width)).join('')
  const ends = MARKS.portals.split('').flatMap((mark) => {
    const [first, last] = [tiles.indexOf(mark), tiles.lastIndexOf(mark)]
    return first === last ? [] : [[first, last] as const, [last, first] as const]
  })
  return {
    width,
    height: rows.length,
    tiles,
    start: tiles.indexOf(MARKS.start),
    finish: tiles.indexOf(MARKS.finish),
    den: tiles.indexOf(MARKS.hunter),
    twins: Object.fromEntries(ends),
  }
}

export const rowsOf = ({ width, height, tiles }: Pick<Layout, 'width' | 'height' | 'tiles'>): string[] =>
  Array.from({ length: height }, (_, y) => tiles.slice(y * width, (y + 1) * width))

export const isFinish = ({ tiles }: Layout, square: number): boolean => tiles[square] === MARKS.finish

/** Returns whether a maze has any of these marks. */
export const hasAny = ({ tiles }: Pick<Layout, 'tiles'>, marks: string): boolean =>
  marks.split('').some((mark) => tiles.includes(mark))

/** Returns the squares that have any of these marks, in reading order. */
export function squaresWith({ tiles }: Pick<Layout, 'tiles'>, marks: string): number[] {
  const squares: number[] = []
  for (const mark of marks)
    for (let square = tiles.indexOf(mark); square !== -1; square = tiles.indexOf(mark, square + 1)) squares.push(square)
  return squares.sort((a, b) => a - b)
}

/** Returns what a step in each of `DIRECTIONS` adds to a square's number. */
export const offsetsOf = ({ width }: Size): number[] => [-width, 1, width, -1]

/** Returns whether a fox with this heading goes under a square, and not over it. */
export const goesUnder = ({ tiles }: Layout, square: number, heading: Direction): boolean =>
  tiles[square] === MARKS.bridges[heading === 'left' || heading === 'right' ? 1 : 0]

export const withoutHunter = (layout: Layout): Layout => ({ ...layout, den: -1 })

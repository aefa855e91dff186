/** All the rows have the same length. */
export type Rows = readonly string[]

export const resize = (rows: Rows, width: number, height: number): Rows =>
  Array.from({ length: height }, (_, y) => (rows[y] ?? '').padEnd(width).slice(0, width))

export const padRows = (rows: Rows): Rows => resize(rows, Math.max(...rows.map((row) => row.length)), rows.length)

export const mirror = (rows: Rows): Rows => rows.map((row) => row.split('').reverse().join(''))

/** Turns the rows a quarter turn clockwise. */
export const rotate = (rows: Rows): Rows =>
  Array.from(rows[0] ?? '', (_, x) =>
    rows
      .map((row) => row.charAt(x))
      .reverse()
      .join(''),
  )

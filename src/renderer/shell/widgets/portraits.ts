import type { ColourName } from '#shared/palette'

/** A shape is filled, unless it has a width, and is then a line. */
type Shape = readonly [colour: ColourName, path: string, width?: number]

interface Portrait {
  readonly background: ColourName
  /** The shapes lie on a grid from -24 to 24, and each is drawn a second time in mirror image. */
  readonly shapes: readonly Shape[]
}

const oval = (x: number, y: number, width: number, height = width): string =>
  `M${x - width} ${y}a${width} ${height} 0 1 0 ${2 * width} 0a${width} ${height} 0 1 0 ${-2 * width} 0`

const eye = (x: number, y: number, size = 2.2): Shape[] => [
  ['ink', oval(x, y, size, size * 1.15)],
  ['text', oval(x, y - size / 2, size / 3)],
]

const portrait = (background: ColourName, ...shapes: Shape[]): Portrait => ({ background, shapes })

/** A profile stores its picture's place in this list, so new ones go at the end. The catalogues name them in order. */
export const PORTRAITS: readonly Portrait[] = [
  // Fox
  portrait(
    'leaf',
    ['orange', `${oval(0, 27, 12, 13)}M3-9 14-18q3 6 1 15z`],
    ['ink', 'M8-9 13-14l.5 8z'],
    ['orange', 'M-1-10Q13-11 18 5 10 14-1 17z'],
    ['text', 'M18 5Q6 1 2 12h-3v5Q10 16 18 5z'],
    ...eye(6.5, 1),
    ['ink', oval(0, 12.5, 2.8, 2.1)],
  ),
  // Owl
  portrait(
    'blue',
    ['wood', 'M-1-12q9 0 16-5 0 6-1 8 7 14 0 34H-1z'],
    ['gold', oval(0, 23, 10, 12)],
    ['text', oval(7, -1, 7.2)],
    ...eye(6.5, -1, 3.3),
    ['orange', 'M-3 4 0 2l3 2-3 6z'],
    ['wood', 'M2 17q2 2.5 4 0', 1.3],
  ),
  // Cat
  portrait(
    'gold',
    ['stone', `${oval(0, 26, 12, 13)}M3-9 14-17q2 7 1 15z`],
    ['pink', 'M8-8 12.5-13l.5 8z'],
    ['stone', oval(0, 3, 16, 13)],
    ['green', oval(6.5, 0.5, 3.6, 3.4)],
    ['ink', oval(6.5, 0.5, 1.3, 2.8)],
    ['pink', 'M-2.2 5h4.4L0 7.6z'],
    ['text', 'M0 8q1.5 3.5 4.5 1.5M10 6l9-1.5M10 9l8.5 2', 1.1],
  ),
  // Frog
  portrait(
    'pink',
    ['leaf', oval(0, 26, 13, 13)],
    ['green', oval(0, 4, 18, 12.5) + oval(9, -8, 6.5)],
    ['text', oval(9, -8, 4.4)],
    ...eye(8.6, -7.8, 2.3),
    ['red', oval(13, 4, 2.3, 1.6)],
    ['ink', 'M0 10q6 0 9-4.5M2 0v.3', 1.6],
  ),
  // Panda
  portrait(
    'green',
    ['deep', oval(0, 27, 15, 14) + oval(12, -10, 5.5)],
    ['text', oval(0, 2, 16, 14)],
    ['deep', 'M3 0q1-5 5.5-3.5T11 5Q4 7 3 0z'],
    ['text', oval(6.6, 0.6, 1.4)],
    ['ink', oval(0, 7, 2.7, 1.8)],
    ['ink', 'M0 9q1 3 3.5 2', 1.1],
  ),
  // Rabbit
  portrait(
    'violet',
    ['muted', oval(0, 28, 11, 12)],
    ['text', oval(6, -10, 4.2, 11)],
    ['pink', oval(6, -10, 1.9, 7.5)],
    ['text', oval(0, 7, 14, 12)],
    ...eye(5.5, 5),
    ['pink', oval(0, 9, 2, 1.4) + oval(9.5, 10, 2.3, 1.5)],
    ['ink', 'M0 11q1 3 3.3 1.6', 1.1],
  ),
  // Penguin
  portrait(
    'cyan',
    ['panel', oval(0, 8, 17, 24)],
    ['text', oval(6, 0, 6.5, 8) + oval(0, 16, 12, 16)],
    ...eye(5.5, -1),
    ['orange', 'M-4.5 4Q0 1 4.5 4L0 9z'],
    ['red', 'M0 15.5q9 0 15-3.5', 5],
  ),
  // Robot
  portrait(
    'red',
    ['deep', 'M0-16v32M16-1v6', 3.5],
    ['gold', oval(0, -17, 3)],
    ['muted', 'M-1-11h10q6 0 6 6V9q0 6-6 6H-1zM-1 17h9q5 0 5 7H-1z'],
    ['deep', 'M-6.5-1.5h13', 10.5],
    ['cyan', oval(6, -1.5, 2.7)],
    ['deep', 'M0 10.5q3 0 5-2', 1.7],
  ),
  // Octopus
  portrait(
    'line',
    ['pink', 'M9 4q4 9 9 3M6 6q1 14 8 9M1.5 6q0 11 3 13', 4.4],
    ['pink', oval(0, -4, 13.5, 13)],
    ...eye(5.5, -2),
    ['red', oval(9.3, 2, 2, 1.4) + oval(4, -12, 1.3) + oval(8, -9.5, 0.9)],
    ['ink', 'M0 4q2 0 2.8-1.5', 1.3],
  ),
  // Lion
  portrait(
    'leaf',
    [
      'orange',
      oval(0, 0, 16) + oval(5, -14, 6) + oval(13, -7, 6) + oval(14.5, 3, 6) + oval(9.5, 12, 6) + oval(0, 15, 6),
    ],
    ['gold', oval(0, 1, 12.5, 12) + oval(9, -9, 3.6)],
    ['text', oval(2.8, 6.5, 4, 3.5)],
    ...eye(5, -1.5, 1.9),
    ['ink', 'M-2.8 2.5h5.6L0 6z'],
    ['ink', 'M0 5.5q.5 3.5 3.5 2', 1.1],
  ),
  // Bee
  portrait(
    'stone',
    ['text', 'M6 12q8-13 15-6 2 10-15 10z'],
    ['gold', oval(0, 22, 11, 12)],
    ['ink', 'M0 19q5 0 9-2', 3.6],
    ['ink', 'M3-9q1-6 5-7.5', 1.5],
    ['ink', oval(8.5, -16.5, 2.2)],
    ['gold', oval(0, 1, 13, 12)],
    ...eye(5.2, 0),
    ['orange', oval(8.8, 4.6, 2.1, 1.4)],
    ['ink', 'M0 7.5q2.5 0 3.5-2', 1.3],
  ),
  // Whale
  portrait(
    'orange',
    ['text', 'M0-9q0-11 7-7', 2.2],
    ['blue', 'M-1-8Q17-9 17 8l5 4-6 3-2 9H-1z'],
    ['text', 'M-1 10q9 0 15-4 0 13-15 13z'],
    ...eye(8.5, 1.5, 2),
    ['muted', 'M2.2 12v4M7 11.2v3', 1],
    ['cyan', 'M-1 20q4-3 8 0t8-1 9 0v6H-1z'],
  ),
]

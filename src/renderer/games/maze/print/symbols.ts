// Each symbol is centred on the origin, fits between two walls, and can be told apart when it is printed in grey.
import { at } from '#engine/art/illustration'
import { fill, oval, stroke } from '#engine/art/svg'
import { box, diamond } from '../art/shapes'
import { MARKS } from '../rules/maze'

export const [INK, PAPER] = ['#000', '#fff']

const inked = (path: string, colour: string): string => fill(path, colour) + stroke(path, INK, 1)

export const printedText = (text: string, size: number, colour = INK): string =>
  `<text y="${size * 0.36}" font-family="sans-serif" font-size="${size}" font-weight="bold" text-anchor="middle" fill="${colour}">${text}</text>`

/** A key and its door share one of these shapes, as they do in the game. */
const EMBLEMS = [oval(0, 0, 3.2), 'M0-3.8 3.8 3H-3.8z', box(-3, -3, 6, 6)]
const SET_COLOURS = ['#ffd24a', '#ff9d8a', '#8fdcf0']
const BARRIER = box(-5, -5, 10, 10)
const DECK = fill('M-10-10-7-5.5H7L10-10V10L7 5.5H-7L-10 10z', PAPER) + fill(box(-7, -5.5, 14, 11), '#ecd6b0')
const BRIDGE =
  DECK +
  stroke('M-3.5-5v10M0-5v10M3.5-5v10', '#a5824c', 0.6) +
  stroke('M-10-10-7-5.5H7L10-10M-10 10-7 5.5H7L10 10', INK, 1.6)

const each = (marks: string, draw: (index: number) => string): Record<string, string> =>
  Object.fromEntries(marks.split('').map((mark, index) => [mark, draw(index)]))

export const SYMBOLS: Readonly<Record<string, string>> = {
  [MARKS.start]:
    inked('M-6-7-2-3.5H2L6-7 7 1 0 7-7 1z', '#f90') +
    inked('M-7 1Q-2 1 0 7Q2 1 7 1L0 7z', PAPER) +
    fill(oval(-2.6, 0, 0.9) + oval(2.6, 0, 0.9) + oval(0, 6, 1.3), INK),
  [MARKS.finish]:
    stroke(oval(0, -6, 1.8), INK, 1) +
    inked('M-4.5-2H4.5L3.5 6H-3.5z', '#ffd24a') +
    inked(`M-5.5-2 0-5 5.5-2z${box(-4.2, 6, 8.4, 1)}`, INK) +
    fill('M0-.5Q3.5 4.5 0 4.5T0-.5z', '#d22'),
  [MARKS.gem]: inked(diamond(0, 0, 4.5), '#f9c'),
  [MARKS.ice]: fill(box(-4.6, -4.6, 9.2, 9.2), '#bfe6f7') + stroke('M-2 2 2-2', '#3d8fb8', 0.7),
  [MARKS.landmark]: fill(box(-5, -5, 10, 10), '#999'),
  [MARKS.switch]:
    stroke('M0 4 3-3', INK, 1.6) + inked(oval(3.4, -4, 2.4), '#f9c') + inked('M-5 6a5 4 0 0 1 10 0z', INK),
  [MARKS.hunter]:
    inked('M-3-2Q-9-2-7-8Q-6-4-2-4.5zM3-2Q9-2 7-8Q6-4 2-4.5z', PAPER) +
    inked('M-5-4H5L4 3H-4z', '#36b') +
    inked(oval(0, 4.2, 4.4, 2.8), '#fcd') +
    fill(oval(-2.2, -1, 1) + oval(2.2, -1, 1), PAPER) +
    fill(oval(-1.6, 4.2, 0.7) + oval(1.6, 4.2, 0.7), INK),
  ...each(
    MARKS.keys,
    (set) => stroke('M0-1V7H3.5M0 4H3', INK, 1.5) + at(0, -3.6, inked(EMBLEMS[set]!, SET_COLOURS[set]!)),
  ),
  ...each(MARKS.doors, (set) => inked('M-6 6.5V-2a6 5 0 0 1 12 0V6.5z', INK) + fill(EMBLEMS[set]!, SET_COLOURS[set]!)),
  ...each(
    MARKS.portals,
    (set) => inked(oval(0, 0, 7), '#cbf') + inked(oval(0, 0, 5), PAPER) + printedText(String(set + 1), 8),
  ),
  ...each(MARKS.gates, (direction) =>
    at(0, 0, stroke('M-5 0 0-4.5 5 0M-5 4.5 0 0 5 4.5', INK, 1.5), 1, 90 * direction),
  ),
  ...each(MARKS.bridges, (index) => at(0, 0, BRIDGE, 1, 90 * index)),
  ...each(MARKS.barriers, (set) =>
    set === 0
      ? inked(BARRIER, '#b26') + stroke('M-2.5-2.5l5 5M2.5-2.5l-5 5', PAPER, 1.5)
      : inked(BARRIER, PAPER) + stroke('M-2.5-1.5h5M-2.5 1.5h5', INK, 1.2),
  ),
}

/** A dot marks each square within the hunter's range, so that moves can be counted on paper. */
export const DOT = fill(oval(0, 0, 0.9), '#888')

/** A lone square of wall would be a speck, and on ice it matters as much as any wall. */
export const ROCK = inked(box(-3.5, -3.5, 7, 7), INK)

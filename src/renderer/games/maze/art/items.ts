import {
  darker,
  fill,
  glow,
  lighter,
  oval,
  rounded,
  shaded,
  sprite,
  stroke,
  type Art,
  type Sprite,
} from '#engine/art/svg'
import { mix, type Palette } from '#shared/palette'
import { MARKS } from '../rules/maze'

const SQUARE = 'M0 0h64v64H0z'
/** Keys, doors and portals that belong together share a shape as well as a colour. */
const EMBLEMS = [oval(0, 0, 10), 'M0-12 12 9H-12z', 'M-9-9H9V9H-9z']

const tile = (...parts: string[]): Sprite => sprite(64, 64, ...parts)
const at = (x: number, y: number, part: string, turn = 0): string =>
  `<g transform="translate(${x} ${y}) rotate(${turn})">${part}</g>`

/** Draws every item that lies on the floor, named for its mark, and the tiles of fog. */
export function items({ gold, red, cyan, pink, wood, text, ink, blue, orange }: Palette): Art {
  const sets = [gold, red, cyan].flatMap((colour, index): [string, Sprite][] => {
    const emblem = EMBLEMS[index]!
    return [
      [
        `mark-${MARKS.keys[index]}`,
        tile(
          glow(32, 32, 32, colour, 0.4),
          at(32, 20, stroke(emblem, colour, 6)),
          stroke('M32 31v25h10M32 46h8', colour, 6),
        ),
      ],
      [
        `mark-${MARKS.doors[index]}`,
        tile(
          fill(rounded(2, 2, 60, 60, 8), colour),
          shaded(rounded(8, 8, 48, 48, 5), darker(wood, 0.3), darker(wood, 0.55)),
          at(32, 33, fill(emblem, colour) + stroke(emblem, colour, 6)),
        ),
      ],
      [`open-${MARKS.doors[index]}`, tile(stroke('M6 18V6h12M46 6h12v12M58 46v12H46M18 58H6V46', colour, 4, 0.6))],
      [
        `mark-${MARKS.portals[index]}`,
        tile(
          glow(32, 32, 32, colour, 0.7),
          fill(oval(32, 32, 23), ink),
          stroke('M32 7a25 25 0 0 1 25 25M32 57A25 25 0 0 1 7 32', text, 4),
          stroke(oval(32, 32, 21), colour, 4),
          at(32, 32, fill(emblem, colour)),
        ),
      ],
    ]
  })
  const gates = MARKS.gates
    .split('')
    .map((mark, direction): [string, Sprite] => [
      `mark-${mark}`,
      tile(
        at(
          32,
          32,
          stroke('M-28-20v40M28-20v40', wood, 6) + stroke('M-14-1 0-16 14-1M-14 17 0 2l14 15', orange, 7),
          90 * direction,
        ),
      ),
    ])
  return {
    ...Object.fromEntries([...sets, ...gates]),
    [`mark-${MARKS.gem}`]: tile(
      glow(32, 32, 30, pink, 0.4),
      shaded('M21 16h22l10 13-21 23-21-23z', lighter(pink, 0.5), pink),
      stroke('M11 29h42M26 16l-3 13 9 23 9-23-3-13', darker(pink, 0.35), 1.8),
    ),
    [`mark-${MARKS.ice}`]: tile(
      fill(SQUARE, darker(mix(cyan, blue, 0.5), 0.52)),
      stroke('m12 34 20-20M30 50l18-18', text, 2.5, 0.3),
    ),
    trail: tile(fill(oval(24, 26, 4, 5) + oval(40, 40, 4, 5), orange, 0.42)),
    hint: tile(glow(32, 32, 26, gold, 0.7), fill('M32 17l5 10 10 5-10 5-5 10-5-10-10-5 10-5z', text)),
    unseen: tile(fill(SQUARE, darker(ink, 0.4))),
    remembered: tile(fill(SQUARE, darker(ink, 0.4), 0.62)),
    dusk: tile(fill(SQUARE, darker(ink, 0.4), 0.3)),
  }
}

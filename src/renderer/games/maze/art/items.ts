import { at } from '#engine/art/illustration'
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
import type { Theme } from '#engine/theme'
import { mix } from '#shared/palette'
import { MARKS } from '../rules/maze'
import { lantern } from './lantern'
import { around, outlined, SHADE, SQUARE } from './shapes'

/** Keys, doors and portals that belong together share a shape as well as a colour. */
const EMBLEMS = [oval(0, 0, 10), 'M0-12 12 9H-12z', 'M-9-9H9V9H-9z']

const tile = (...parts: string[]): Sprite => sprite(64, 64, ...parts)
/** Draws a line with a dark edge, so that it shows on pale ground as well. */
const cased = (path: string, colour: string, width: number): string =>
  stroke(path, SHADE, width + 4) + stroke(path, colour, width)

/** Draws every item that lies on the floor, named for its mark. */
export function items(theme: Theme): Art {
  const { gold, red, cyan, pink, wood, text, ink, blue, orange, highContrast } = theme
  const sets = [gold, red, cyan].flatMap((colour, index): [string, Sprite][] => {
    const emblem = EMBLEMS[index]!
    return [
      [
        `mark-${MARKS.keys[index]}`,
        tile(
          glow(32, 32, 32, colour, 0.4),
          cased('M32 31v25h10M32 46h8', colour, 6),
          at(32, 20, cased(emblem, colour, 6)),
        ),
      ],
      [
        `mark-${MARKS.doors[index]}`,
        tile(
          outlined(fill(rounded(2, 2, 60, 60, 8), colour)),
          shaded(rounded(8, 8, 48, 48, 5), darker(wood, 0.3), darker(wood, 0.55)),
          at(32, 33, fill(emblem, colour) + stroke(emblem, colour, 6)),
        ),
      ],
      [`open-${MARKS.doors[index]}`, tile(cased('M6 18V6h12M46 6h12v12M58 46v12H46M18 58H6V46', colour, 3))],
      [
        `mark-${MARKS.portals[index]}`,
        tile(
          glow(32, 32, 32, colour, 0.7),
          fill(oval(32, 32, 28), ink),
          stroke(oval(32, 32, 26), colour, 3),
          at(32, 32, around(5, fill('M0-25q17 2 16 19q-3-13-22-12z', lighter(colour, 0.3), 0.85))),
          at(32, 32, fill(emblem, colour), 0.9),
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
          cased('M-27-20v40M27-20v40', wood, 5) + cased('M-14-1 0-16 14-1M-14 17 0 2l14 15', orange, 6),
          1,
          90 * direction,
        ),
      ),
    ])
  return {
    ...Object.fromEntries([...sets, ...gates]),
    [`mark-${MARKS.gem}`]: tile(
      glow(32, 32, 30, pink, 0.4),
      outlined(shaded('M21 16h22l10 13-21 23-21-23z', lighter(pink, 0.5), pink)),
      stroke('M11 29h42M26 16l-3 13 9 23 9-23-3-13', darker(pink, 0.35), 1.8),
    ),
    [`mark-${MARKS.ice}`]: tile(
      fill(SQUARE, highContrast ? darker(mix(cyan, blue, 0.5), 0.52) : '#93dcf0'),
      stroke(SQUARE, text, 1.5, 0.35),
      fill('M0 44 44 0h14L0 58z', text, 0.16),
      stroke('m12 34 20-20M30 50l18-18', text, 2.5, 0.7),
    ),
    [`mark-${MARKS.finish}`]: tile(at(-48, -48, lantern(theme).body)),
    hint: tile(glow(32, 32, 26, gold, 0.7), outlined(fill('M32 17l5 10 10 5-10 5-5 10-5-10-10-5 10-5z', text))),
    stone: tile(
      outlined(fill(oval(32, 36, 22, 17), darker(theme.stone, 0.3)), 3),
      shaded(oval(32, 32, 22, 16), lighter(theme.stone, 0.55), lighter(theme.stone, 0.25)),
    ),
  }
}

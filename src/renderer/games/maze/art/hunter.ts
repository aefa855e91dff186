import { at } from '#engine/art/illustration'
import {
  darker,
  fill,
  glow,
  lighter,
  mirrored,
  oval,
  shaded,
  sprite,
  stroke,
  type Art,
  type Sprite,
} from '#engine/art/svg'
import type { Palette } from '#shared/palette'
import { MARKS } from '../rules/maze'
import { around, outlined, SHADE } from './shapes'

/** Draws the hunter, a stout blue bull, from above and heading down. It shuts its eyes when it has nothing to chase. */
function bull(isResting: boolean, { blue, gold, pink, text, red }: Palette): Sprite {
  const hide = darker(blue, 0.22)
  const body = [
    fill('M-2-28q-1-8 7-9l4-3 2 7-6 0q-3 1-3 5z', darker(hide, 0.4)),
    mirrored(0, fill(oval(-16, -22, 5, 6) + oval(-21, -4, 5, 6), darker(hide, 0.55))),
    shaded(oval(0, -11, 20, 19), darker(hide, 0.3), hide),
    mirrored(0, fill(oval(-21, 12, 7, 4), hide) + fill('M-10-1q-15 2-19-13q-9 20 15 23z', lighter(gold, 0.7))),
    shaded('M0-6q18 0 18 16L14 26H-14L-18 10Q-18-6 0-6z', lighter(blue, 0.1), hide),
    fill(oval(0, 25, 15, 9.5), lighter(pink, 0.4)),
  ].join('')
  const eye = isResting
    ? stroke('M-12 10q4 5 8 0', SHADE, 2.2)
    : fill(oval(-8, 11, 4.4), text) + fill(oval(-7.4, 12.4, 2.5), SHADE) + stroke('M-13 4l9 3.5', SHADE, 2.6)
  const face = [
    fill('M-9-4q9-7 18 0L5 3 1-1-3 4z', darker(hide, 0.55)),
    mirrored(0, eye + fill(oval(-6, 24, 2.2, 2.8), darker(pink, 0.6))),
    stroke('M-4 29a5 5 0 1 0 8 0', gold, 2.4),
  ].join('')
  return sprite(112, 112, isResting ? '' : glow(56, 56, 56, red, 0.45), at(56, 56, outlined(body) + face))
}

/** Draws the hunter, its den and its tracks, and the stars that circle a fox that it has caught. */
export const hunterArt = (palette: Palette): Art => ({
  hunter: bull(false, palette),
  'hunter-resting': bull(true, palette),
  hoofprints: sprite(64, 64, at(23, 20, hoof(palette)), at(41, 42, hoof(palette))),
  dazed: sprite(
    64,
    64,
    at(
      32,
      32,
      around(3, at(0, -22, outlined(fill('M0-8 2.5-2.5 8 0 2.5 2.5 0 8-2.5 2.5-8 0-2.5-2.5z', palette.gold), 2.5))),
    ),
  ),
  [`mark-${MARKS.hunter}`]: sprite(
    64,
    64,
    fill(oval(32, 32, 24), darker(palette.wood, 0.55)),
    at(
      32,
      32,
      around(11, stroke('M-10-25 12-20', darker(palette.gold, 0.3), 3) + stroke('M-8-18 10-24', palette.gold, 2)),
    ),
  ),
})

function hoof({ blue }: Palette): string {
  return outlined(mirrored(0, fill('M-1.5-6q-9 3-3 13h3z', lighter(blue, 0.4))), 2)
}

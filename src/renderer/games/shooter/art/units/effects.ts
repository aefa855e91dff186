import { glow, sprite, type Art, type Sprite } from '#engine/art/svg'
import { range } from '#engine/rules/numbers'
import { billows, explosion, type Billow } from './explosion'
import { GUNMETAL, ORANGE, RED } from './livery'
import { light, paint, plate, seams, unit } from './parts'

const smoke = (): Sprite =>
  sprite(
    48,
    48,
    glow(24, 24, 24, '#6a626c', 0.6),
    billows(
      range(0, 25).map((index): Billow => {
        const reach = (13 + 3 * Math.sin(index * 5)) * Math.sqrt(1 - index / 25)
        return [24 + reach * Math.cos(index * 2.4), 24 + reach * Math.sin(index * 2.4), 5 + 1.5 * (index % 3), 0, 0.5]
      }),
    ),
  )

/** Draws tongues of flame that stream upward. They are ragged, so that they are not taken for a bullet. */
const fire = (): Sprite =>
  sprite(
    32,
    32,
    glow(16, 19, 13, '#ff5a14', 0.8),
    billows(
      [-1, 1, 0].flatMap((side) =>
        range(0, 9).map((step): Billow => {
          const up = 1 - step / 9
          const [x, y] = [
            16 + side * (2 + 7 * Math.sqrt(up)) + 1.8 * Math.sin(up * 6 + side * 2),
            24 - up * (21 - 6 * side * side + side),
          ]
          return [x, y, 6.6 - 4.8 * up, 0.86 - 0.42 * up - 0.14 * side * side, 0.85]
        }),
      ),
    ),
  )

export const effectArt = (): Art => ({
  ...Object.fromEntries(range(0, 7).map((frame) => [`explosion-${frame}`, explosion(frame / 7)])),
  smoke: smoke(),
  fire: fire(),
  debris: unit(
    14,
    14,
    plate(
      'M-5-3L1-5 2-2 5-1 3 5-1 2-4 3z',
      GUNMETAL,
      paint('M-6-6L3-6-5 1z', RED),
      seams('M1-2L-1 2'),
      light(4, 3, 4, ORANGE),
    ),
  ),
})

import { fill, glow, lighter, oval, rounded, shaded, sprite, type Sprite } from '#engine/art/svg'
import { between, seedRandom } from '#engine/rules/random'
import type { Theme } from '#engine/theme'
import { mix, type Palette } from '#shared/palette'

export function sky(width: number, height: number, palette: Theme): Sprite {
  if (palette.highContrast) return sprite(width, height, fill(`M0 0h${width}v${height}H0z`, palette.ink))
  const random = seedRandom('stars')
  const stars = Array.from({ length: Math.round((width * height) / 4500) }, () =>
    fill(
      oval(between(random, 8, width - 8), between(random, 8, height - 8), between(random, 5, 12) / 10),
      palette.text,
      between(random, 15, 55) / 100,
    ),
  )
  return sprite(
    width,
    height,
    shaded(`M0 0h${width}v${height}H0z`, mix(palette.ink, palette.blue, 0.1), mix(palette.deep, palette.blue, 0.3)),
    glow(width * 0.25, height, width * 0.8, palette.cyan, 0.16, height * 0.5),
    ...stars,
  )
}

/** Draws a cloud in dim, cool colours, so that it does not compete with the aircraft. */
export function cloud(kind: number, palette: Palette): Sprite {
  const colour = lighter(mix(palette.blue, palette.muted, 0.5), 0.1)
  const puffs =
    kind === 0
      ? oval(70, 52, 30) + oval(116, 42, 40) + oval(160, 58, 24)
      : oval(62, 58, 22) + oval(98, 48, 30) + oval(146, 52, 30)
  return sprite(220, 90, `<g opacity=".16">${fill(puffs, colour)}${fill(rounded(10, 52, 200, 34, 17), colour)}</g>`)
}

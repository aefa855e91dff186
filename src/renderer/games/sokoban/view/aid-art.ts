import { fill, oval, rounded, sprite, stroke, type Art, type Sprite } from '#engine/art/svg'
import { range } from '#engine/rules/numbers'
import type { Palette } from '#shared/palette'

/** A movable box has a drawing for each set of directions, named by its bits. */
export const MOVABLE_MARKERS = range(1, 15).map((bits) => `movable-${bits}`)

/**
 * Draws the markers of the aids, of hints and of reverse play. Each has its own shape, and an edge to show on any
 * floor.
 */
export function aidArt({ text, ink, red, gold, cyan }: Palette): Art {
  const edged = (path: string, colour: string, width: number, opacity = 1): string =>
    stroke(path, ink, width + 3, 0.55 * opacity) + stroke(path, colour, width, opacity)
  const corners = 'M7 17v-4q0-6 6-6h4M47 7h4q6 0 6 6v4M57 47v4q0 6-6 6h-4M17 57h-4q-6 0-6-6v-4'
  const dashes = `${corners}M27 7h10M57 27v10M27 57h10M7 27v10`
  const arrow = 'M32 2l9 11H23z'
  function movable(bits: number): Sprite {
    const turns = [0, 1, 2, 3].filter((turn) => bits & (1 << turn))
    const drawing = stroke(arrow, ink, 4) + fill(arrow, text)
    return sprite(64, 64, ...turns.map((turn) => `<g transform="rotate(${90 * turn} 32 32)">${drawing}</g>`))
  }
  return {
    ...Object.fromEntries(MOVABLE_MARKERS.map((name, index) => [name, movable(index + 1)])),
    reachable: sprite(64, 64, fill(rounded(1, 1, 62, 62, 5), cyan, 0.12), edged(oval(32, 32, 2), cyan, 4)),
    dead: sprite(
      64,
      64,
      fill(rounded(1, 1, 62, 62, 5), ink, 0.3),
      stroke('M5 21 21 5M5 43 43 5M21 59l38-38M43 59l16-16', red, 2.5, 0.5),
    ),
    'ghost-crate': sprite(64, 64, fill(rounded(7, 7, 50, 50, 6), text, 0.13), edged(dashes, text, 2.5, 0.8)),
    'ghost-keeper': sprite(64, 64, edged(`${oval(32, 23, 8)}M18 49a14 13 0 0 1 28 0z`, text, 2.5, 0.6)),
    'hint-end': sprite(64, 64, fill(rounded(7, 7, 50, 50, 6), gold, 0.14), edged(dashes, gold, 3.5)),
  }
}

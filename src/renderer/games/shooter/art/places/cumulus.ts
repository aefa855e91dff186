import { glow } from '#engine/art/svg'
import type { Point } from '#engine/rules/grid'
import { blended } from './paint'
import { scalloped, times } from './paths'
import type { Tones } from './props'
import { rolls } from './strip'

/** Cloud far below is still in the night's shade, and only high cloud catches the sun. All is darker than the planes. */
export const LOW_CLOUD: Tones = ['#504c9c', '#665aa6', '#94709f']
export const HIGH_CLOUD: Tones = ['#7a5fa2', '#c98a80', '#efb868']
export const CLOUD_SHADOW = '#2f3080'

/** Draws a heap of cloud from above, about 190 across, lit from the top left and melting into shade opposite. */
export function cumulus(seed: number, [shade, half, light]: Tones): string {
  const roll = rolls(seed * 6007)
  const outline = (x: number, y: number, radius: number, lobes: number): Point[] =>
    times(lobes, (at) => {
      const [angle, reach] = [((at + roll(-0.36, 0.36)) / lobes) * 2 * Math.PI, radius * roll(0.78, 1)]
      return { x: x + Math.cos(angle) * reach, y: y + Math.sin(angle) * reach * 0.9 }
    })
  return [
    glow(16, 16, 112, CLOUD_SHADOW, 0.3, 104),
    blended(scalloped(outline(0, 0, 86, 15)), 1, [0.14, light], [0.42, half], [0.68, shade], [0.9, shade, 0]),
    blended(scalloped(outline(roll(0, 14), roll(0, 14), 52, 10)), 1, [0.12, light], [0.45, half, 0.8], [0.8, half, 0]),
  ].join('')
}

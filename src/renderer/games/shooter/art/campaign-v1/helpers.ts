import { mirrored, sprite, type Sprite } from '#engine/art/svg'
import type { Size } from '#engine/rules/grid'

/** Builds a sprite around its centre, like its hit shape, with a little room for the outline. */
export const centredSprite = ({ width, height }: Size, ...parts: string[]): Sprite =>
  sprite(width + 6, height + 6, `<g transform="translate(${width / 2 + 3} ${height / 2 + 3})">`, ...parts, '</g>')

export const pair = (...half: string[]): string => mirrored(0, half.join(''))

/** Returns a drawing in one flat colour, for the flash of a hit. */
export function silhouette(drawing: Sprite, colour: string): Sprite {
  return { ...drawing, body: drawing.body.replaceAll(/(fill|stroke)="(?!none)[^"]+"/g, `$1="${colour}"`) }
}

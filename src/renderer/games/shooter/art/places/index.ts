import { sprite, type Sprite } from '#engine/art/svg'
import type { StageId } from '../../campaign/roster'
import { canyon } from './canyon'
import { city } from './city'
import { clouds } from './clouds'
import { coast } from './coast'
import { farmland } from './farmland'
import type { DrawPiece, Scenery } from './layers'
import { buildPlace, type Place } from './place'
import { storm } from './storm'

export const SCENERY: Readonly<Record<StageId, Scenery>> = { coast, farmland, canyon, city, storm, clouds }

export const placeOf = (id: StageId): Place => buildPlace(id, SCENERY[id])

/** Draws a postcard of a place, 320 by 200. */
export function placeThumbnail(place: StageId): Sprite {
  const { x, y, landmarks } = SCENERY[place].postcard
  const view = { left: x - 320, top: y - 200, right: x + 320, bottom: y + 200 }
  const parts: string[] = []
  const add: DrawPiece = (name, across, down, flipped) => {
    const { width, height, body } = placeOf(place).art[name]!
    const drawing = `<svg x="${-width / 2}" y="${-height / 2}" width="${width}" height="${height}">${body}</svg>`
    parts.push(`<g transform="translate(${across} ${down})scale(${flipped ? -1 : 1} 1)">${drawing}</g>`)
  }
  placeOf(place).forEachPiece('ground', view, 0, add)
  for (const [name, across, down] of landmarks) add(`${place}-${name}`, x + across, y + down, false)
  return sprite(
    320,
    200,
    `<svg width="320" height="200" viewBox="${view.left} ${view.top} 640 400">`,
    ...parts,
    '</svg>',
  )
}

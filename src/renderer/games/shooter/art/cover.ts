import { place, sprite, type Sprite } from '#engine/art/svg'
import type { Theme } from '#engine/theme'
import { flame, medium, player, small } from './aircraft'
import { fireball, shot } from './items'
import { cloud, sky } from './sky'

export function cover(palette: Theme): Sprite {
  const at = (drawing: Sprite, x: number, y: number, scale: number): string =>
    place(drawing, x - (drawing.width * scale) / 2, y - (drawing.height * scale) / 2, scale)
  return sprite(
    320,
    320,
    sky(320, 320, palette).body,
    at(cloud(0, palette), 40, 230, 1),
    at(cloud(1, palette), 280, 150, 0.8),
    at(medium(palette), 256, 76, 0.9),
    at(small(palette), 58, 110, 1),
    at(small(palette), 104, 40, 0.9),
    at(fireball(palette), 160, 74, 0.8),
    at(shot(palette.gold), 160, 138, 1.2),
    at(flame(palette), 160, 292, 1.2),
    at(player(palette), 160, 218, 1.25),
  )
}

import { place, spark, sprite, type Art, type Sprite } from '#engine/art/svg'
import type { Look } from '#engine/look'
import { FIELD } from '../rules/tuning'
import { flame, large, medium, player, propeller, silhouette, small } from './aircraft'
import { bomb, fireball, ring, shard, shot, supply, twinBolts } from './items'
import { cloud, sky } from './sky'

export const art = (palette: Look): Art => ({
  sky: sky(FIELD.width, FIELD.height, palette),
  'cloud-0': cloud(0, palette),
  'cloud-1': cloud(1, palette),
  player: player(palette),
  flame: flame(palette),
  small: small(palette),
  medium: medium(palette),
  large: large(palette),
  'medium-hit': silhouette(medium(palette), palette.text),
  'large-hit': silhouette(large(palette), palette.text),
  propeller: propeller(palette),
  shot: shot(palette.gold),
  'double-shot': shot(palette.cyan),
  'supply-doubleShot': supply(twinBolts(palette), palette.cyan, palette),
  'supply-bomb': supply(bomb(palette), palette.green, palette),
  fireball: fireball(palette),
  shockwave: ring(palette.gold),
  shield: ring(palette.cyan),
  shard: shard(palette.orange),
  spark: spark(palette.text),
})

export function cover(palette: Look): Sprite {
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

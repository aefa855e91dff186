import { spark, type Art } from '#engine/art/svg'
import type { Theme } from '#engine/theme'
import { delta, flame } from '../aircraft'
import { paintedBank } from '../paint-jobs'
import { fireball, ring, shard } from './effects'
import { bosses, foes } from './foes'
import { silhouette } from './helpers'
import { scenery } from './scenery'
import { weaponArt } from './weapons'

const enemies = (palette: Theme): Art =>
  Object.fromEntries(
    Object.entries({ ...foes(palette), ...bosses(palette) }).flatMap(([kind, drawing]) => [
      [`foe-${kind}`, drawing],
      [`foe-${kind}-hit`, silhouette(drawing, palette.text)],
    ]),
  )

export const campaignV1Art = (palette: Theme, look = 0): Art => ({
  player: delta(paintedBank(0, look)),
  ...enemies(palette),
  ...scenery(palette),
  ...weaponArt(palette),
  flame: flame(),
  fireball: fireball(),
  shockwave: ring(palette.gold),
  shield: ring(palette.cyan),
  shard: shard(palette.orange),
  spark: spark(palette.text),
})

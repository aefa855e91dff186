import type { Art } from '#engine/art/svg'
import { emplacements } from './emplacements'
import { fighters } from './fighters'
import { heavies } from './heavies'
import { machines } from './machines'
import { ships } from './ships'
import { transports } from './transports'
import { turrets } from './turrets'
import { vehicles } from './vehicles'

export const enemyArt = (): Art => ({
  ...fighters(),
  ...heavies(),
  ...transports(),
  ...machines(),
  ...ships(),
  ...vehicles(),
  ...emplacements(),
  ...turrets(),
})

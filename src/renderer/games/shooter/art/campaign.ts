import type { Art } from '#engine/art/svg'
import type { Theme } from '#engine/theme'
import { BOSS_IDS, STAGE_IDS, stageOfBoss, type StageId } from '../campaign/roster'
import { bossArt } from './bosses'
import { bulletArt } from './bullets'
import { markerArt } from './markers'
import { placeOf } from './places'
import { playerArt } from './players'
import { effectArt } from './units/effects'
import { enemyArt } from './units/enemies'
import { pickups } from './units/pickups'
import { paintedPlanes } from './units/planes'
import { shots } from './units/shots'
import { traces } from './units/traces'

interface Wanted {
  /** Two players have planes in their own colours, and a lone player's is painted in their `look`. */
  readonly isCoop: boolean
  readonly look?: number
  /** Places take most of the time to draw, so a picture of one stage can ask for that stage alone. */
  readonly stages?: readonly StageId[]
}

export function campaignArt(theme: Theme, { isCoop, look, stages = STAGE_IDS }: Wanted): Art {
  const bosses = BOSS_IDS.filter((boss) => stages.includes(STAGE_IDS[stageOfBoss(boss) - 1]!))
  const parts = [
    ...stages.map((stage) => placeOf(stage).art),
    ...bosses.map(bossArt),
    isCoop ? playerArt(theme) : paintedPlanes({ look }),
    ...[shots, enemyArt, pickups, traces, effectArt, bulletArt, markerArt].map((draw) => draw()),
  ]
  return Object.assign({}, ...parts) as Art
}

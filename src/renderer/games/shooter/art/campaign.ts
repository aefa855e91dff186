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
}

/** Draws what every stage needs. */
export function campaignArt(theme: Theme, { isCoop, look }: Wanted): Art {
  const parts = [
    isCoop ? playerArt(theme) : paintedPlanes({ look }),
    ...[shots, enemyArt, pickups, traces, effectArt, bulletArt, markerArt].map((draw) => draw()),
  ]
  return Object.assign({}, ...parts) as Art
}

/** Draws a stage's own place and bosses. */
export function stageArt(stage: StageId): Art {
  const bosses = BOSS_IDS.filter((boss) => STAGE_IDS[stageOfBoss(boss) - 1] === stage)
  return Object.assign({}, placeOf(stage).art, ...bosses.map(bossArt)) as Art
}

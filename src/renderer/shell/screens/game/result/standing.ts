import { messages } from '#engine/locale'
import type { Mode } from '#engine/mode'
import { canBeRecord, isAssisted, lead } from '#engine/ranking'
import type { Ending } from '../../../app/navigation/screen-state'
import { rankText } from '../../../widgets/stat'
import { gameText } from '../text'

export type Celebration = 'none' | 'small' | 'medium' | 'large'

/** A standing says how a result compares with the best before it. Only a record is celebrated. */
export interface Standing {
  readonly text: string
  readonly celebration: Celebration
}

/** A new best that beats the old one by this share of it is a large step. */
const LARGE_STEP = 0.1

export function standingOf(mode: Mode, { result, previousBest }: Ending): Standing {
  const text = gameText().result
  const ranked = canBeRecord(result, mode.ranking)
  if (!previousBest) {
    if (!ranked) return { text: messages().home.unplayed, celebration: 'none' }
    const scoredNothing = mode.ranking.best === 'highest' && result.values[mode.ranking.by] === 0
    return { text: text.first, celebration: scoredNothing ? 'none' : 'small' }
  }
  // An assisted result cannot beat an unaided one, and the first unaided result has nothing to beat.
  if (ranked && isAssisted(previousBest) && !isAssisted(result))
    return { text: text.firstUnaided, celebration: 'small' }
  const ahead =
    ranked && isAssisted(result) === isAssisted(previousBest) ? lead(result, previousBest, mode.ranking) : -1
  const best = rankText(mode, previousBest)
  if (ahead <= 0) return { text: ahead === 0 ? text.equalBest : text.yourBest(best), celebration: 'none' }
  const isLarge = ahead >= LARGE_STEP * (previousBest.values[mode.ranking.by] ?? 0)
  return { text: text.newBest(best), celebration: isLarge ? 'large' : 'medium' }
}

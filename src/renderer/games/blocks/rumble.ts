import { clearRank } from './clear-rank'
import type { AnyEvent } from './rules'

const RUMBLES: Partial<Record<AnyEvent['type'], number>> = {
  'hard-dropped': 0.1,
  'firm-dropped': 0.1,
  collapsed: 0.15,
  'garbage-rose': 0.4,
  'topped-out': 0.8,
}

export function rumble(event: AnyEvent): number | undefined {
  if (event.type === 'board') return rumble(event.event)
  if (event.type !== 'locked') return RUMBLES[event.type]
  return event.clear.perfect ? 1 : Math.min(0.8, 0.15 * clearRank(event.clear))
}

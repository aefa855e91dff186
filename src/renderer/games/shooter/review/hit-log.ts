import type { Point } from '#engine/rules/grid'
import { FIRST_PLAYER } from '#shared/stored/input'
import { LAST_CHANCE_MS } from '../campaign/hits'
import type { GameEvent } from '../rules'
import type { Loss } from './detail'

export interface Hit {
  readonly time: number
  readonly at: Point
  /** In the present campaign a bomb can undo a hit for a moment, and until then it has no loss. */
  loss?: Loss
}

const LOSS_OF: Partial<Record<GameEvent['type'], Loss>> = {
  'player-destroyed': 'last-life',
  'player-hit': 'life',
  'shield-broken': 'shield',
}

/** Returns whether an event is a player's. Classic's events name no player, and are the first player's. */
export const isOwnEvent = (event: GameEvent, player: number): boolean =>
  ('player' in event ? event.player : FIRST_PLAYER) === player

/** A hit log follows the hits on one player's plane, under any rules. */
export class HitLog {
  readonly hits: Hit[] = []
  /** This counts the bombs that the player chose to drop. */
  bombs = 0
  /** These hits were undone by a quick bomb. */
  readonly undone: Hit[] = []
  readonly #player: number

  constructor(player: number) {
    this.#player = player
  }

  get isUndecided(): boolean {
    return this.hits.length > 0 && !this.hits.at(-1)!.loss
  }

  /** `time` is that of the tick in which the event happened. */
  react(event: GameEvent, time: number): void {
    if (!('at' in event) || !isOwnEvent(event, this.#player)) return
    const loss = LOSS_OF[event.type]
    const open = this.isUndecided ? this.hits.at(-1) : undefined
    if (open && loss) open.loss = loss
    else if (loss || event.type === 'struck') this.hits.push({ time, at: event.at, loss })
    else if (event.type !== 'bombed') return
    else if (open && time - open.time >= LAST_CHANCE_MS) open.loss = 'bomb'
    else {
      this.bombs++
      if (open) this.undone.push(this.hits.pop()!)
    }
  }
}

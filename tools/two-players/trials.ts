import type { Numbers } from '#engine/mode'
import type { Run } from '#engine/session/run'
import type { Reporter } from '../bench/support/measure'
import type { Scene } from '../bench/support/scenes'

/** Each game that two can play gives the tools these runs, all played by bots through ordinary inputs. */
export interface TwoPlayerTrials {
  /** Each mode for two has a short run, with handicaps, which `drive` plays to its end. */
  readonly fixtures: readonly {
    readonly mode: string
    readonly setup: unknown
    readonly options: Numbers
    readonly drive: (run: Run) => void
  }[]
  /** Returns the game's busy ordinary play for one player, and the same for two. Keys alone can make their inputs. */
  scenes(): Promise<readonly [forOne: Scene, forTwo: Scene]>
  /** Plays bots of unequal strength against each other, without handicaps and with them. */
  reportHandicaps(report: Reporter): void | Promise<void>
}

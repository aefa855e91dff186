import { signal, type Signal } from '@preact/signals'
import type { Step } from '../rules'
import type { Reach } from '../rules/routes'
import { NO_AIDS, type Aids } from './aids'

/** Markers are shown on the board, and are no part of the game's state. Their squares are the level's own. */
export interface Markers {
  readonly picked: Signal<{ readonly box: number; readonly reach: Reach; readonly over?: number } | undefined>
  /** These boxes can no longer reach a goal. */
  readonly lost: Signal<readonly number[]>
  /** A hint shows one push, and the square where that box next comes to rest. */
  readonly hint: Signal<{ readonly push: Step; readonly end: number } | undefined>
  /** In reverse play, the keeper has hold of this box. */
  readonly held: Signal<number | undefined>
  readonly aids: Signal<Aids>
}

export const newMarkers = (): Markers => ({
  picked: signal(undefined),
  lost: signal([]),
  hint: signal(undefined),
  held: signal(undefined),
  aids: signal(NO_AIDS),
})

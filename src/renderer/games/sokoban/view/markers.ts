import { computed, signal, type ReadonlySignal, type Signal } from '@preact/signals'
import type { Step } from '../rules'
import type { Reach } from '../rules/reach'
import { NO_AIDS, type Aids } from './aids'

/** Markers are shown on the board, and are no part of the game's state. Their squares are the level's own. */
export interface Markers {
  /** The player has picked this box with a pointer, and may be dragging it `over` a square. */
  readonly picked: Signal<{ readonly box: number; readonly reach: Reach; readonly over?: number } | undefined>
  /** These boxes can no longer reach a goal. */
  readonly lost: Signal<readonly number[]>
  /** A hint shows one push, and the square where that box next comes to rest. */
  readonly hint: Signal<{ readonly push: Step; readonly end: number } | undefined>
  /** In reverse play, the keeper has hold of this box. */
  readonly held: Signal<number | undefined>
  readonly aids: Signal<Aids>
  /** This is a new list whenever any of the others has changed, so a frame needs only one comparison. */
  readonly all: ReadonlySignal<readonly unknown[]>
}

export function newMarkers(): Markers {
  const markers: Omit<Markers, 'all'> = {
    picked: signal(undefined),
    lost: signal([]),
    hint: signal(undefined),
    held: signal(undefined),
    aids: signal(NO_AIDS),
  }
  return { ...markers, all: computed(() => Object.values(markers).map(({ value }) => value)) }
}

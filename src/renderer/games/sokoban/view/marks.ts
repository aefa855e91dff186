import { signal, type Signal } from '@preact/signals'
import type { Step } from '../rules'
import type { Reach } from '../rules/routes'

/** Marks are shown on the board, and are no part of the game's state. */
export interface Marks {
  readonly picked: Signal<{ readonly box: number; readonly reach: Reach; readonly over?: number } | undefined>
  /** These boxes can no longer reach a goal. */
  readonly lost: Signal<readonly number[]>
  readonly hint: Signal<Step | undefined>
}

export const newMarks = (): Marks => ({ picked: signal(undefined), lost: signal([]), hint: signal(undefined) })

import type { Localised } from '#shared/language'

export interface Level {
  /** Records and saves are kept under the id, so it must never change or be used again. */
  readonly id: string
  readonly name: Localised<string>
  /** The insight says what there was to discover. It is shown once the level has been won. */
  readonly insight: Localised<string>
  readonly rows: readonly string[]
  readonly dark?: boolean
}

export const LEVELS_PER_WORLD = 8

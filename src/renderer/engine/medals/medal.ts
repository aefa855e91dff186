import type { Localised } from '#shared/language'
import type { Sprite } from '../art/svg'
import type { Theme } from '../theme'
import type { Frame, Tier } from './frame'
import type { Goal } from './goal'

export interface Medal extends Goal {
  readonly tier: Tier
}

/** A look is one way to draw the player's pieces or figure. It is free unless it names a medal. */
export interface Look<MedalId extends string = string> {
  readonly id: string
  readonly medal?: MedalId
}

export interface MedalText<MedalId extends string = string, LookId extends string = string> {
  readonly medals: Readonly<Record<MedalId, readonly [name: string, howToEarn: string]>>
  readonly looksTitle: string
  readonly looks: Readonly<Record<LookId, string>>
}

/** A game's `medals/index.ts` exports this as `medalSet`. */
export interface MedalSet<MedalId extends string = string> {
  /** A profile keeps the ids of its medals, so none may change. */
  readonly medals: Readonly<Record<MedalId, Medal>>
  /** Each emblem is drawn about the origin, within about 28 units of it. */
  readonly emblems: Readonly<Record<MedalId, readonly string[]>>
  readonly frame: Frame
  readonly text: Localised<MedalText<MedalId>>
  readonly looks: readonly Look<MedalId>[]
  drawLook(index: number, theme: Theme): Sprite
}

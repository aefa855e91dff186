import type { Localised } from '#shared/language'
import type { Messages } from '#shared/messages/en'
import type { ColourName } from '#shared/palette'
import type { Art, Sprite } from './art/svg'
import type { Soundtrack } from './audio/soundtrack'
import type { Actions } from './input/actions'
import type { Look } from './look'
import type { Rules } from './rules/rules'

import type { Seat, View } from './view'

/** All that the shell knows of a game. It is the default export of the game's `index.ts`. */
export interface Game<Setup = unknown, State = unknown, Event = unknown> {
  readonly accent: ColourName
  readonly text: Localised<GameText>
  /** The picture on its card, 320 by 320. */
  readonly cover: (look: Look) => Sprite
  readonly actions: Actions
  /** Whether a stick may point two ways at once. */
  readonly diagonals?: boolean
  readonly modes: Readonly<Record<string, Mode<Setup>>>
  /** The heavy parts, which Home does without. */
  load(): Promise<GameKit<Setup, State, Event>>
}

export interface GameKit<Setup = unknown, State = unknown, Event = unknown> {
  readonly rules: Rules<Setup, State, Event>
  readonly soundtrack: Soundtrack<Event>
  art(look: Look): Art
  /** How hard an event shakes a pad, from 0 to 1. */
  rumble?(event: Event): number | undefined
  /** The playfield's width over its height. */
  aspect(state: State): number
  view(seat: Seat<State>): View<State, Event>
}

export type GestureName = keyof Messages['gestures']

export interface GameText {
  readonly tagline: string
  /** The paragraphs of How to Play. */
  readonly howToPlay: readonly string[]
  readonly actions: Readonly<Record<string, string>>
  /** What each of its gestures does. */
  readonly gestures: Readonly<Partial<Record<GestureName, string>>>
  /** The names of its HUD values and of its options. */
  readonly labels: Readonly<Record<string, string>>
  /** The result screen's heading. */
  readonly won?: string
  readonly lost?: string
  /** A line beside the playfield, for each level that has one. */
  readonly tips?: readonly string[]
}

/** A HUD value. It is shown as a number, unless it is a `clock` or so many copies of an `icon`. */
export interface Stat {
  readonly name: string
  readonly clock?: boolean
  readonly icon?: (look: Look) => Sprite
}

export interface Option {
  readonly least: number
  readonly most: number
  readonly initial: number
}

export interface Ranking {
  /** The name of the value that makes a record. */
  readonly by: string
  readonly best: 'most' | 'least'
}

export interface Mode<Setup = unknown> {
  readonly ranking: Ranking
  readonly hud: readonly Stat[]
  /** What the result screen shows, if not the HUD's values. */
  readonly summary?: readonly Stat[]
  /** Chosen on the start screen. */
  readonly options?: Readonly<Record<string, Option>>
  readonly levels?: Levels
  setup(choice: { readonly level: number; readonly options: Readonly<Record<string, number>> }): Setup
}

/** Levels count from 1. */
export interface Levels {
  /** May be `Infinity`. */
  readonly count: number
  /** What its records are kept under. It must outlive a change in the levels' order. */
  id(level: number): string
  thumbnail(level: number, look: Look): Sprite
}

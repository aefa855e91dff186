import type { FunctionComponent } from 'preact'
import type { Localised } from '#shared/language'
import type { Messages } from '#shared/messages/en'
import type { ColourName } from '#shared/palette'
import type { Art, Sprite } from './art/svg'
import type { Soundtrack } from './audio/soundtrack'
import type { Tune } from './audio/tune'
import type { ControllerContext, GameController } from './controller'
import type { Host } from './host'
import type { Actions } from './input/actions'
import type { Levels, Mode, Numbers, ModeOption } from './mode'
import type { Rules, RulesFor } from './rules/rules'
import type { Theme } from './theme'
import type { ViewContext, View } from './view'

/** All that the shell knows of a game. It is the default export of the game's `index.ts`. */
export interface Game<Setup = unknown, State = unknown, GameEvent = unknown> {
  readonly accent: ColourName
  readonly text: Localised<GameText>
  /** The picture on its card, 320 by 320. */
  readonly cover: (theme: Theme) => Sprite
  readonly actions: Actions
  /** Whether a stick may point two ways at once. */
  readonly diagonals?: boolean
  readonly modes: Readonly<Record<string, Mode>>
  /** The daily challenge, from the number of days since 1970. */
  daily(this: void, day: number): { readonly mode: string; readonly options: Numbers }
  /** Its own settings, for every mode. */
  readonly preferences?: Readonly<Record<string, ModeOption>>
  /** The heavy parts, which Home does without. */
  load(): Promise<GameModule<Setup, State, GameEvent>>
}

/** A new run's setup is made from this. */
export interface SetupRequest {
  readonly mode: string
  /** A seed must deal the same game for as long as this version of the rules exists. */
  readonly version: number
  readonly options: Numbers
  readonly seed: string
}

export interface GameModule<Setup = unknown, State = unknown, GameEvent = unknown> {
  readonly rulesFor: RulesFor<Rules<Setup, State, GameEvent>>
  readonly soundtrack: Soundtrack<GameEvent>
  tuneOf?(state: State): Tune | undefined
  /** For a mode that has levels. `set` names some other than its own. */
  levels?(
    mode: string,
    set: string | undefined,
    host: Host,
  ): Levels<Setup> | undefined | Promise<Levels<Setup> | undefined>
  /** Builds a new run's setup. A mode with levels uses `levels` instead. */
  setup?(request: SetupRequest): Setup | Promise<Setup>
  /** A new seed whose setup has been made ahead of time. */
  readySeed?(mode: string): string | undefined
  /** Names the part of its art that a run needs, for a game that has more than is quick to load. */
  artSet?(state: State): string | undefined
  /** With no set, all of it. */
  art(theme: Theme, set?: string): Art
  /** How hard an event shakes a pad, from 0 to 1. */
  rumble?(event: GameEvent): number | undefined
  /** The playfield's width over its height, in a wide window or a tall one. With none, it takes all the room. */
  aspect(state: State, tall: boolean): number | undefined
  createView(context: ViewContext<State>): View<State, GameEvent>
  /** It is given the view that `createView` made for the same run. */
  createController(context: ControllerContext<State>, view: View<State, GameEvent>): GameController<GameEvent>
  /** Whether a replay's timeline marks an event. */
  isNotable?(this: void, event: GameEvent): boolean
  /** Where the player is, for a game that shows a rival as a ghost. */
  ghostOf?(this: void, state: State): number
  readonly files?: FileOpener
  /** Without one, each preference is a switch. */
  readonly PreferencesPage?: FunctionComponent<{ host: Host }>
}

export interface FileOpener {
  /** How well the start of a file fits this game, from 0 to 1. The best fit opens it. */
  fit(sample: string): number
  /** Resolves with why it could not be opened, if so. */
  open(file: { readonly name: string; readonly text: string }, host: Host): Promise<(() => string) | undefined>
}

export type GestureName = keyof Messages['gestures']

export interface GameText {
  readonly tagline: string
  /** The paragraphs of How to Play. */
  readonly howToPlay: readonly string[]
  /** `won` and `lost` are a mode's own headings for the result screen. */
  readonly modes: Readonly<
    Record<string, { readonly name: string; readonly about: string; readonly won?: string; readonly lost?: string }>
  >
  readonly actions: Readonly<Record<string, string>>
  /** What each of its gestures does. */
  readonly gestures: Readonly<Partial<Record<GestureName, string>>>
  /** The names of its HUD values, options and preferences. */
  readonly labels: Readonly<Record<string, string>>
  /** For each option, the names of those values that are not shown as numbers. */
  readonly choices?: Readonly<Record<string, Readonly<Record<number, string>>>>
  readonly won?: string
  readonly lost?: string
}

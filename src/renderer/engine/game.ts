import type { ComponentChildren, FunctionComponent } from 'preact'
import type { Localised } from '#shared/language'
import type { Messages } from '#shared/messages/en'
import type { ColourName } from '#shared/palette'
import type { ModePictures } from './art/mode-picture'
import type { Art, Sprite } from './art/svg'
import type { Soundtrack } from './audio/soundtrack'
import type { Blobs, LibraryMerge } from './backup/items'
import type { ControllerContext, GameController } from './controller'
import type { Challenge } from './daily'
import type { Host } from './host'
import type { Actions, KeyboardHalf } from './input/actions'
import type { Levels } from './levels'
import type { Mode, Numbers, ModeOption } from './mode'
import type { Presenter } from './review/presenter'
import type { ReplayProbes } from './rules/probes'
import type { Rules, RulesFor, Values } from './rules/rules'
import type { ReplayTimeline } from './runtime/replay-timeline'
import type { Theme } from './theme'
import type { Trend } from './trend'
import type { ViewContext, View } from './view'

/** A game's `index.ts` exports this by default, and it is all that the shell knows of the game. */
export interface Game<Setup = unknown, State = unknown, GameEvent = unknown> {
  readonly accent: ColourName
  readonly text: Localised<GameText>
  /** Draws the scene on the game's card, with `coverOf`. */
  readonly cover: (theme: Theme) => Sprite
  loadModePictures(): Promise<ModePictures>
  readonly actions: Actions
  /** When two share the keyboard, each has these keys, by action. */
  readonly keyboardHalves?: readonly [KeyboardHalf, KeyboardHalf]
  /** If this is set, a stick may point two ways at once. */
  readonly diagonals?: boolean
  readonly modes: Readonly<Record<string, Mode>>
  /** The daily challenge takes these in turn, by id. A day that has been played names its twist, so none may be removed. */
  readonly twists: Readonly<Record<string, Challenge>>
  /** Returns the first release's daily challenge for a day, which is counted from 1970. */
  firstDaily(this: void, day: number): Challenge
  /** These are the game's own settings, which apply to every mode. */
  readonly preferences?: Readonly<Record<string, ModeOption>>
  /** The preference of this name holds the player's look, as an index into the medal set's `looks`. */
  readonly lookPreference: string
  /** Loads the game's heavy parts, which Home does not need. */
  load(): Promise<GameModule<Setup, State, GameEvent>>
}

/** The shell passes this request to a game, which builds a new run's setup from it. */
export interface SetupRequest {
  readonly mode: string
  /** A seed must deal the same game for as long as this version of the rules exists. */
  readonly version: number
  readonly options: Numbers
  readonly seed: string
  /** A run for two has each player's own options here, the first player's first. */
  readonly players?: readonly Numbers[]
}

/** A game is given a finished run for two in this shape, to decide whether to offer a handicap. */
export interface FinishedMatch {
  readonly mode: string
  readonly options: Numbers
  readonly players: readonly { readonly options: Numbers; readonly values: Values }[]
}

/** An offer helps one player. It changes these of each player's own options, the first player's first. */
export interface HandicapOffer {
  readonly helps: number
  readonly changes: readonly Numbers[]
}

export interface GameModule<Setup = unknown, State = unknown, GameEvent = unknown> {
  readonly rulesFor: RulesFor<Rules<Setup, State, GameEvent>>
  readonly probes: ReplayProbes<State, GameEvent>
  readonly soundtrack: Soundtrack<GameEvent, State>
  /**
   * Returns the levels of a mode that has them. `set` names a collection other than the mode's own. A version of the
   * rules may have levels of its own.
   */
  levels?(
    mode: string,
    set: string | undefined,
    host: Host,
    version: number,
  ): Levels<Setup> | undefined | Promise<Levels<Setup> | undefined>
  /** Builds a new run's setup. A mode with levels uses `levels` instead. */
  setup?(request: SetupRequest): Setup | Promise<Setup>
  /** Returns a new seed whose setup has been made ahead of time. */
  readySeed?(mode: string): string | undefined
  /** Names the part of the art that a run needs, in a game that has more than is quick to load. */
  artSet?(state: State): string | undefined
  /** Returns the named part of the art, in the look that the player has chosen. */
  art(theme: Theme, set?: string, look?: number): Art
  /** Stats and actions name their pictures, which are here so that Home need not load them. */
  readonly icons?: Readonly<Record<string, (theme: Theme) => Sprite>>
  /** Returns how hard an event shakes a pad, from 0 to 1. */
  rumble?(event: GameEvent): number | undefined
  /** Returns whose event it is in a run for two, unless it is both players'. */
  playerOf?(event: GameEvent): number | undefined
  /** Returns the figures that Records can chart for a mode for one, beside the value that it is ranked by. */
  trends?(mode: string): readonly Trend[]
  /** Returns the handicaps that would even out a match, if it was lopsided. */
  offerHandicap?(match: FinishedMatch): HandicapOffer | undefined
  /**
   * Returns the playfield's width over its height, in a wide window or a tall one. If it returns nothing, the playfield
   * takes all the room.
   */
  aspect(state: State, tall: boolean): number | undefined
  /** Returns whether the canvas reaches the window's edges, behind the HUD. The playfield is then a part of it. */
  fillsWindow?(state: State): boolean
  createView(context: ViewContext<State>): View<State, GameEvent>
  /** Builds a live run's controller, given the view that `createView` made for the same run. */
  createController(
    context: ControllerContext<State, GameEvent>,
    view: View<State, GameEvent>,
  ): GameController<GameEvent>
  /** Loads parts that replace the module's own for some runs. All runs with one `artSet` get the same parts. */
  loadParts?(state: State): Promise<RunParts<State, GameEvent> | undefined>
  /** Loads the words and pictures of the game's reviews. */
  loadReview(): Promise<{ readonly presenter: Presenter<State, GameEvent> }>
  readonly files?: FileOpener
  readonly notation?: Notation<State>
  /** Merges the game's own part of a backup's library with the one that is here. */
  mergeLibrary?(ours: Blobs, theirs: Blobs): LibraryMerge
  /** A game without this page gets a switch for each preference. */
  readonly PreferencesPage?: FunctionComponent<PreferencesPageProps>
}

/** These parts of a module show and control a run. */
export type RunParts<State = unknown, GameEvent = unknown> = Pick<
  GameModule<unknown, State, GameEvent>,
  'art' | 'createView' | 'createController'
>

export interface PreferencesPageProps {
  readonly host: Host
  /** This is the picker of the game's looks, which the page puts where it fits. */
  readonly looks: ComponentChildren
}

export interface FileOpener {
  /** Returns how well the start of a file fits this game, from 0 to 1. The game with the best fit opens it. */
  fit(sample: string): number | Promise<number>
  /** Opens a file. If that fails, it resolves with the reason. */
  open(file: { readonly name: string; readonly text: string }, host: Host): Promise<(() => string) | undefined>
  /** Opens a zip of the game's files, as `open` does one of them. */
  openZip?(file: { readonly name: string; readonly bytes: Uint8Array }, host: Host): Promise<(() => string) | undefined>
}

/** A notation is the text in which a game's players pass positions around. The More dialog and replays offer to copy it. */
export interface Notation<State = unknown> {
  /** Returns the labels of the buttons that copy, and of the replay screen's button that leads to them. */
  labels(): Readonly<Record<keyof NotationWriter | 'saveOrCopy', string>>
  load(): Promise<NotationWriter<State>>
}

export interface NotationWriter<State = unknown> {
  position(state: Readonly<State>): WrittenText
  replay(timeline: ReplayTimeline): WrittenText
}

export interface WrittenText {
  readonly text: string
  /** If the notation could not hold everything, this is shown in place of the usual notice. */
  readonly caveat?: () => string
}

export type GestureName = keyof Messages['gestures']

export interface GameText {
  readonly tagline: string
  /** Each string is a paragraph of How to Play. */
  readonly howToPlay: readonly string[]
  /** `won` and `lost` are a mode's own headings for the result screen. `forTwo` is its line for two. */
  readonly modes: Readonly<
    Record<
      string,
      {
        readonly name: string
        readonly about: string
        readonly forTwo?: string
        readonly won?: string
        readonly lost?: string
      }
    >
  >
  /** Each twist of the daily challenge has a name, and a line that says what is different. */
  readonly twists: Readonly<Record<string, readonly [name: string, about: string]>>
  readonly actions: Readonly<Record<string, string>>
  /** These say what each of the game's gestures does. */
  readonly gestures: Readonly<Partial<Record<GestureName, string>>>
  /** These name the game's HUD values, options and preferences. */
  readonly labels: Readonly<Record<string, string>>
  /** These name the values of each option that are not shown as numbers. */
  readonly choices?: Readonly<Record<string, Readonly<Record<number, string>>>>
  /** These say a line more about an option's values, beside their pictures. */
  readonly notes?: GameText['choices']
  readonly won?: string
  readonly lost?: string
}

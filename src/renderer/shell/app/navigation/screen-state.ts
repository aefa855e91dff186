import type { Signal } from '@preact/signals'
import type { ImportPlan } from '#engine/backup/plan'
import type { GameDialog } from '#engine/host'
import type { Levels } from '#engine/levels'
import type { Attempt } from '#engine/review/attempt'
import type { Presenter } from '#engine/review/presenter'
import type { Rules } from '#engine/rules/rules'
import type { LiveRun } from '#engine/runtime/live-run'
import type { ReplayPlayer } from '#engine/runtime/replay-player'
import type { ReplayTimeline } from '#engine/runtime/replay-timeline'
import type { Run } from '#engine/session/run'
import type { Stage } from '#engine/stage/stage'
import type { Profile } from '#engine/storage/profile'
import type { GameId } from '#shared/games'
import type { InputColumns } from '#shared/stored/input-columns'
import type { Replay } from '#shared/stored/replay'
import type { Result } from '#shared/stored/results'
import type { ImportPart } from '../files/import-targets'
import type { LoadedGame } from '../loader'
import type { Exercise, PlayableExercise } from '../review/exercise'
import type { ReviewJob } from '../review/review-job'
import type { ReviewRequest } from '../review/reviews'
import type { LevelsRef, ModeRef } from '../runs/modes'

export interface Ending {
  readonly result: Result
  /** This is the record as it stood before the result. */
  readonly previousBest?: Result
}

export interface GameScreenState extends ModeRef, LoadedGame {
  readonly name: 'game'
  readonly run: Run
  readonly liveRun: LiveRun
  readonly levels?: Levels
  readonly ending: Signal<Ending | undefined>
  readonly racedReplay?: ReplayTimeline
  /** These are the players' profiles, in order. A guest has none. */
  readonly playerProfiles: readonly (Profile | undefined)[]
  /** A try at a reviewed moment has these. It is neither saved nor recorded. */
  readonly attempt?: Attempt
  readonly exercise?: PlayableExercise & { readonly retry: () => Promise<void> }
}

export interface ReplayScreenState extends ModeRef, LoadedGame {
  readonly name: 'replay'
  readonly timeline: ReplayTimeline
  /** This is the replay's file. */
  readonly bytes: Uint8Array
  readonly replayPlayer: ReplayPlayer
  /** A replay has a result here if it is one of the player's own. */
  readonly result?: Result
  /** Goes back to where the player was. */
  readonly back: () => void
}

export interface ReviewScreenState extends ModeRef {
  readonly name: 'review'
  readonly request: ReviewRequest
  readonly replay: Replay<InputColumns>
  readonly rules: Rules
  readonly presenter: Presenter
  /** This player's play is under review. */
  readonly player: number
  readonly job: ReviewJob
  /** The moment with this key gets the focus, because the player has just come back from it. */
  readonly focused?: string
  readonly back: () => void
}

/** A comparison plays what happened at a moment, and beside it any better line. */
export interface ComparisonScreenState extends ModeRef, LoadedGame {
  readonly name: 'comparison'
  readonly exercise: Exercise
  readonly panes: readonly { readonly stage: Stage; readonly replayPlayer: ReplayPlayer }[]
  readonly length: number
  readonly back: () => void
}

export type ScreenState =
  | { readonly name: 'loading' | 'home' }
  | GameScreenState
  | ReplayScreenState
  | ReviewScreenState
  | ComparisonScreenState

export interface LevelsDialogState extends LevelsRef {
  readonly name: 'levels'
  readonly levels: Levels
}

/** A backup has been opened, and waits for the player's yes. */
export interface ImportDialogState {
  readonly name: 'import'
  readonly fileName: string
  readonly parts: readonly ImportPart[]
  readonly whole: boolean
  /** There is one plan for each part. */
  readonly plans: readonly ImportPlan[]
}

export type ProfileDialogState =
  /** `onDone` hears the id of the profile that has been made, or nothing if the player has cancelled. */
  | { readonly name: 'new-profile'; readonly onDone: (id?: string) => void }
  | { readonly name: 'edit-profile' | 'remove-profile'; readonly id: string }

/** These dialogs need nothing but their names. */
export type PlainDialog =
  | 'about'
  | 'code'
  | 'daily'
  | 'drills'
  | 'export'
  | 'help'
  | 'medals'
  | 'more'
  | 'music'
  | 'new-puzzle'
  | 'pad'
  | 'paste'
  | 'profiles'
  | 'records'
  | 'restart'
  | 'two-players'
  | 'unfinished'

export type SettingsPage = 'general' | 'access' | 'games' | 'controls' | 'data'

export type DialogState =
  | { readonly name: PlainDialog }
  | { readonly name: 'settings'; readonly page: SettingsPage }
  | { readonly name: 'modes'; readonly game: GameId }
  | { readonly name: 'game'; readonly content: GameDialog }
  | { readonly name: 'join'; readonly modeRef: ModeRef }
  | ProfileDialogState
  | LevelsDialogState
  | ImportDialogState

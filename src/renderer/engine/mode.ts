import type { Sprite } from './art/svg'
import type { GameDialog, Host } from './host'
import { range } from './rules/numbers'

export type Numbers = Readonly<Record<string, number>>

/** A stat is a HUD value. It is shown as a whole number, unless it has a `format` or is a row of `icon`s. */
export interface Stat {
  readonly name: string
  /** This is the stat's key in the game's `labels`, if that differs from its name. */
  readonly label?: string
  readonly format?: 'clock' | 'stopwatch' | 'percent'
  /** This names one of the game module's `icons`. */
  readonly icon?: string
  /** A stat whose values have these names, in every language, shows the name. */
  readonly names?: readonly string[]
  /** An optional stat is left out of a run that has no such value. */
  readonly optional?: boolean
  /** This names the value that is the stat's total, which is shown after a slash. */
  readonly outOf?: string
}

export interface ModeOption {
  readonly values: readonly number[]
  readonly initial: number
  /** Each value of a ranked option has records of its own. */
  readonly ranked?: boolean
  /** Each of these values takes some actions and gestures away, as a mode's own `lacks` does. */
  readonly lacks?: Readonly<Record<number, readonly string[]>>
  /** With each of these values, the mode is ranked and summed up in another way. The option must be `ranked`. */
  readonly variants?: Readonly<Record<number, Pick<Mode, 'ranking' | 'summary'>>>
  /** Runs from before the option existed had this value, and share its records. */
  readonly implied?: number
  /** Returns whether a value can be chosen, from the game's milestones and the values of the mode's results. */
  readonly isUnlocked?: (value: number, known: readonly Numbers[]) => boolean
  /** An option with a list is chosen in this dialog of the game's own, and has one button in place of a stepper. */
  readonly list?: (context: OptionListContext) => Promise<GameDialog>
  /** Loads a picture of a value, which the start screen shows where it has room. */
  readonly picture?: (value: number) => Promise<Sprite>
  /** The game sets a hidden option itself, and the shell shows no control for it. */
  readonly hidden?: boolean
  /** The values from 1 up stand for these twists of the daily challenge, and take their names. */
  readonly twists?: readonly string[]
  /** This marks a player's own option that evens out a run for two. Its initial value is no handicap. */
  readonly handicap?: boolean
}

/** The shell gives this to the dialog in which an option's value is chosen. */
export interface OptionListContext {
  readonly host: Host
  /** These are all the options of the run on the start screen. */
  readonly options: Numbers
  isUnlocked(value: number): boolean
  /** Sets the option, and closes the list. */
  choose(value: number): void
}

export const onOrOff = (initial: 0 | 1): ModeOption => ({ values: [0, 1], initial })

/** A game's preference `look` picks one of this many looks, and its art is drawn again when that changes. */
export const lookOption = (count: number): ModeOption => ({ values: range(0, count - 1), initial: 0, hidden: true })

export interface Ranking {
  /** Results are ranked by the value of this name. */
  readonly by: string
  readonly best: 'highest' | 'lowest'
}

export interface Mode {
  /** A game with many modes lists them in groups. This is the key of the group's heading in the game's `labels`. */
  readonly group?: string
  /** New runs get this version of the mode's rules, which is 1 unless it is given. */
  readonly rulesVersion?: number
  /** This holds what was different in each earlier version of the rules, for its codes, saves, replays and records. */
  readonly earlier?: Readonly<
    Record<number, Partial<Pick<Mode, 'options' | 'hud' | 'summary' | 'lacks' | 'levelCount' | 'edition'>>>
  >
  /** An earlier version that is still offered goes by this key of the game's `labels`. */
  readonly edition?: string
  /** These actions and gestures do nothing in this version of the mode, and are left off its buttons and its short list. */
  readonly lacks?: readonly string[]
  /** Where the lowest value is best, only a win can be a record. */
  readonly ranking: Ranking
  /** The HUD shows these stats, followed by the play time unless they include it. */
  readonly hud: readonly Stat[]
  /** The result screen shows these stats. By default it shows the HUD's. */
  readonly summary?: readonly Stat[]
  /** The player chooses these options before a run. */
  readonly options?: Readonly<Record<string, ModeOption>>
  /**
   * A mode with presets has too many options for the start screen, and shows them in a dialog. Each preset is named after
   * the mode whose options it copies, and lists only those that differ from the initial ones.
   */
  readonly presets?: Readonly<Record<string, Numbers>>
  /** In a mode that cannot be won, a daily challenge of the first release is done once its ranked value reaches this. */
  readonly dailyMinimum?: number
  /** The mode comes with this many levels. */
  readonly levelCount?: number
  /** A wordless mode is a puzzle with levels, for a child who cannot read. It shows only pictures, and its controller has a `reward`. */
  readonly wordless?: boolean
  readonly forTwo?: TwoPlayerMode
}

/** Returns a mode as it is with these options. */
export function withOptions(mode: Mode, options: Numbers = {}): Mode {
  const variants = Object.entries(options).map(([name, value]) => mode.options?.[name]?.variants?.[value])
  return { ...mode, ...variants.find(Boolean) }
}

/** This is a mode as two people play it. Its ranking, stats and options are those that they share. */
export interface TwoPlayerMode extends Pick<
  Mode,
  'rulesVersion' | 'ranking' | 'hud' | 'summary' | 'options' | 'lacks'
> {
  /** Players who cooperate share a record. Any others keep a tally of their wins. */
  readonly cooperative?: boolean
  /** Each player has these stats of their own, in the HUD and on the result screen. */
  readonly playerHud: readonly Stat[]
  readonly playerSummary: readonly Stat[]
  /** Each player chooses these options for themselves. */
  readonly playerOptions: Readonly<Record<string, ModeOption>>
}

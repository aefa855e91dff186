import type { Levels } from '#engine/levels'
import type { Numbers } from '#engine/mode'
import { canBeRecord } from '#engine/ranking'
import { isSideRun, modeOfKey } from '#engine/storage/run-keys'
import { isGameId, modesForTwoOf, modesOf, type GameId } from '#shared/games'
import { isSamePair } from '#shared/stored/players'
import type { Result } from '#shared/stored/results'
import type { RunHeader, RunSummary } from '#shared/stored/run'
import type { App } from '../create-app'
import {
  boardTable,
  findLevel,
  modeIn,
  modeOf,
  newestRules,
  optionsTable,
  tableOf,
  type LevelsRef,
  type ModeRef,
} from './modes'

export type UnfinishedRun = ModeRef & RunSummary

type Parts = Pick<App, 'profile' | 'options'>

/** Says how far the player has got. Its answers are reactive. */
export class Progress {
  readonly #app: Parts

  constructor(app: Parts) {
    this.#app = app
  }

  /** Returns the record for the options that the mode's next run will have. */
  bestInMode(modeRef: ModeRef): Result | undefined {
    const table = optionsTable(modeRef, this.#app.options.ofMode(modeRef))
    return this.#app.profile.records.best(table, modeIn(modeRef, table).ranking)
  }

  bestOnLevel(levelsRef: LevelsRef, id: string): Result | undefined {
    return this.#app.profile.records.best(boardTable(levelsRef, id, levelsRef.rules), modeOf(levelsRef).ranking)
  }

  /** Returns the record that a run is compared with. */
  bestFor(modeRef: ModeRef, header: RunHeader): Result | undefined {
    return this.#app.profile.records.best(tableOf(modeRef, header), modeIn(modeRef, header).ranking)
  }

  /** Counts the mode's own levels that have been solved, under one version of its rules. */
  solvedCount(modeRef: ModeRef, rules = newestRules(modeRef)): number {
    const { ranking } = modeOf(modeRef)
    const own = this.#app.profile.records
      .of(modeRef)
      .filter((result) => result.set === undefined && result.rules === rules)
    return new Set(own.filter((result) => canBeRecord(result, ranking)).map(({ board }) => board)).size
  }

  /** Returns the first level that is not solved, or the first of all once every level is. */
  firstUnsolved(levelsRef: LevelsRef, levels: Levels): number {
    const isUnsolved = (level: number): boolean => !this.bestOnLevel(levelsRef, levels.id(level))
    return (
      findLevel(levels, levels.first ?? 1, isUnsolved) ?? findLevel(levels, 1, isUnsolved) ?? findLevel(levels, 1) ?? 1
    )
  }

  /** Returns the runs that the player has played and not finished, the latest first. */
  unfinishedRuns(): UnfinishedRun[] {
    return this.#savedRuns().filter(({ order }) => order > 0)
  }

  /** Returns the run that a game's Continue leads to. */
  latestRun(game: GameId): UnfinishedRun | undefined {
    return this.unfinishedRuns().find((run) => run.game === game)
  }

  /** Returns the run that opening a mode leads to. It is never a side run, and may be a board that was only opened. */
  latestInMode({ game, mode, players }: ModeRef): UnfinishedRun | undefined {
    return this.#savedRuns().find(
      (run) => run.game === game && run.mode === mode && isSamePair(run.players, players) && !isSideRun(run.key),
    )
  }

  milestonesOf(game: GameId): Numbers {
    const prefix = `${game}.`
    const own = Object.entries(this.#app.profile.milestones.values.value.milestones).flatMap(([key, value]) =>
      key.startsWith(prefix) ? [[key.slice(prefix.length), value] as const] : [],
    )
    return Object.fromEntries(own)
  }

  reachMilestone(game: GameId, name: string, value: number, { milestones: store } = this.#app.profile): void {
    const { milestones } = store.values.peek()
    const key = `${game}.${name}`
    if (value > (milestones[key] ?? 0)) store.change({ milestones: { ...milestones, [key]: value } })
  }

  /**
   * Returns all that can unlock a mode's options: the game's milestones, and the values of each of the mode's results.
   */
  achieved(modeRef: ModeRef): Numbers[] {
    return [this.milestonesOf(modeRef.game), ...this.#app.profile.records.of(modeRef).map(({ values }) => values)]
  }

  /** A run of a game or a mode that only a newer version has is left out. */
  #savedRuns(): UnfinishedRun[] {
    return this.#app.profile.savedRuns.summaries.value.flatMap((summary) => {
      const { game, mode } = modeOfKey(summary.key)
      const players = summary.header?.players
      const isKnown = isGameId(game) && (players ? modesForTwoOf : modesOf)(game).includes(mode)
      return isKnown ? [{ ...summary, game, mode, players }] : []
    })
  }
}

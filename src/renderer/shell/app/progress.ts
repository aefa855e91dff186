import type { Levels, Numbers } from '#engine/mode'
import { counts } from '#engine/storage/records'
import { modesOf, type GameId } from '#shared/games'
import type { Result } from '#shared/stored/results'
import type { RunHeader } from '#shared/stored/run'
import type { App } from './create-app'
import { boardTable, findLevel, modeOf, optionsTable, tableOf, type ModeRef } from './modes'
import { isSideRun } from './run-keys'

type Parts = Pick<App, 'profile' | 'options'>

/** Answers how far the player has got. A component that asks follows the answer. */
export class Progress {
  readonly #app: Parts

  constructor(app: Parts) {
    this.#app = app
  }

  /** Returns the record for the options that the mode's next run will have. */
  bestInMode(modeRef: ModeRef): Result | undefined {
    const table = optionsTable(modeRef, this.#app.options.ofMode(modeRef))
    return this.#app.profile.records.best(table, modeOf(modeRef).ranking)
  }

  bestOnLevel(modeRef: ModeRef, id: string): Result | undefined {
    return this.#app.profile.records.best(boardTable(modeRef, id), modeOf(modeRef).ranking)
  }

  /** Returns the record that a run is compared with. */
  bestFor(modeRef: ModeRef, header: RunHeader): Result | undefined {
    return this.#app.profile.records.best(tableOf(modeRef, header), modeOf(modeRef).ranking)
  }

  /** Counts the mode's own levels that have been solved. */
  solvedCount(modeRef: ModeRef): number {
    const { ranking } = modeOf(modeRef)
    const own = this.#app.profile.records.of(modeRef).filter((result) => result.set === undefined)
    return new Set(own.filter((result) => counts(result, ranking)).map(({ board }) => board)).size
  }

  /** Once all levels are solved, this returns the first again. */
  firstUnsolved(modeRef: ModeRef, levels: Levels): number {
    return findLevel(levels, 1, (level) => !this.bestOnLevel(modeRef, levels.id(level))) ?? findLevel(levels, 1) ?? 1
  }

  /** Returns the most recently played unfinished run of a game. Given a mode, it leaves out that mode's side runs. */
  latestRun(game: GameId, mode?: string): { key: string; mode: string } | undefined {
    const modes = mode === undefined ? modesOf(game) : [mode]
    for (const key of this.#app.profile.savedRuns.keys.value) {
      const [keyGame, keyMode = ''] = key.split('.')
      if (keyGame === game && modes.includes(keyMode) && !(mode && isSideRun(key))) return { key, mode: keyMode }
    }
    return undefined
  }

  reachMilestone(game: GameId, name: string, value: number): void {
    const store = this.#app.profile.milestones
    const { milestones } = store.values.peek()
    const key = `${game}.${name}`
    if (value > (milestones[key] ?? 0)) store.change({ milestones: { ...milestones, [key]: value } })
  }

  /**
   * Returns all that can unlock a mode's options: the game's milestones, and the values of each of the mode's results.
   */
  achieved(modeRef: ModeRef): Numbers[] {
    const { milestones, records } = this.#app.profile
    const prefix = `${modeRef.game}.`
    const own = Object.entries(milestones.values.value.milestones).flatMap(([key, value]) =>
      key.startsWith(prefix) ? [[key.slice(prefix.length), value] as const] : [],
    )
    return [Object.fromEntries(own), ...records.of(modeRef).map(({ values }) => values)]
  }
}

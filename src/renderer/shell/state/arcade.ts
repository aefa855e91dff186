import type { GameModule } from '#engine/game'
import { localised } from '#engine/locale'
import type { Run } from '#engine/session/run'
import { platform } from '#platform/index'
import { detailsOf, reasonOf } from '#shared/errors'
import { GAMES, type GameId } from '#shared/games'
import { abandonJourney, journey } from './journey'
import { loadFor, loadModule } from './loader'
import { notify } from './notices'
import { savedRuns } from './profile'
import { findRun, levelsOf, type RunRequest } from './runs'
import { screen, show, sitting, viewing, type Ending, type GameScreenState } from './screen'
import { sit } from './sitting'
import { isSideRun, keyOf, RACE } from './slots'

const left = new WeakSet<object>()

/** Leaves the screen for the run that `find` gives. `ending` is for a finished run that the player comes back to. */
export function travel(
  game: GameId,
  find: (gameModule: GameModule) => Run | Promise<Run>,
  ending?: Ending,
): Promise<void> {
  return journey(async (isWanted) => {
    try {
      const gameModule = await loadModule(game)
      if (!isWanted()) return
      leave()
      const run = await find(gameModule)
      const loaded = await loadFor(game, run.state)
      const { mode, level, slot } = run.header
      const rival = slot === RACE ? await loaded.replays.rivalIn({ game, mode }, isWanted) : undefined
      const found = level && (await levelsOf(gameModule, { game, mode, set: level.set }))
      // A friend's replay may be of a collection that is not here, or that has changed.
      const levels = found && level.number <= found.count ? found : undefined
      if (isWanted()) show(sit({ ...loaded, game, mode, run, levels, rival }, ending, (error) => fail(game, error)))
    } catch (error) {
      if (isWanted()) fail(game, error)
    }
  })
}

export const openGame = (request: RunRequest): Promise<void> =>
  travel(request.game, (gameModule) => {
    if ((request.level ?? request.set) !== undefined) dropIfUntouched(sitting.peek())
    return findRun(gameModule, request)
  })

export function goHome(): void {
  abandonJourney()
  leave()
  const shown = sitting.peek() ?? viewing.peek()
  shown?.stage.show(undefined)
  show()
}

export function fail(game: GameId, error: unknown): void {
  platform.log(detailsOf(error))
  goHome()
  notify('error', 'game failed', (messages) =>
    messages.notices.gameFailed(localised(GAMES[game].title), reasonOf(error)),
  )
}

/** Ends a journey that leads nowhere. The one that it took over from may have left the screen, or not shown one yet. */
export function stay(): void {
  const shown = sitting.peek() ?? viewing.peek()
  if (screen.peek() === 'loading' || (shown && left.has(shown))) goHome()
}

/** Saves and stops what is on screen, which stays in sight until something takes its place. */
export function leave(): void {
  const shown = sitting.peek() ?? viewing.peek()
  if (shown) left.add(shown)
  viewing.peek()?.replayPlayer.close()
  const current = sitting.peek()
  current?.play.close()
  if (current && isSideRun(keyOf(current.run.header))) dropIfUntouched(current)
}

/** A level or a challenge that was only looked at is not one to come back to. */
function dropIfUntouched(current: GameScreenState | undefined): void {
  if (current?.run.log.length === 0 && current.run.time === 0) savedRuns.remove(keyOf(current.run.header))
}

// The ways from one run to another of its kind.
import { TAKEOVER } from '#engine/storage/records'
import type { Run } from '#engine/session/run'
import type { GameId } from '#shared/games'
import type { RunHeader } from '#shared/stored/run'
import { uniqueId } from '#shared/unique-id'
import { travel } from './arcade'
import { notify } from './notices'
import { savedRuns } from './profile'
import { newRun, restore, sameAgain } from './runs'
import { sitting, type GameScreenState } from './screen'
import { keyOf } from './slots'

/** Drops the run on screen for a new one, unless another unfinished run is kept where that would go. */
async function replaceRun(make: (old: GameScreenState) => Run | Promise<Run>): Promise<void> {
  const old = sitting.peek()
  if (!old) return
  await travel(old.game, async (gameModule) => {
    savedRuns.remove(keyOf(old.run.header))
    const fresh = await make(old)
    const unfinished = await restore(gameModule, old.game, keyOf(fresh.header))
    if (!unfinished || unfinished.log.length === 0) return fresh
    notify('news', 'run', (messages) => messages.notices.runContinued)
    return unfinished
  })
}

/** A board or a seed that the player chose comes again. Anything else is dealt anew. */
export const startOver = (): Promise<void> =>
  replaceRun(({ game, mode, gameModule, run }) => {
    const { seedChosen, level, given } = run.header
    return seedChosen || level || given || !run.realTime ? sameAgain(run) : newRun(gameModule, { game, mode })
  })

/** For the start screen, when an option has changed. */
export const takeNewOptions = (): Promise<void> =>
  replaceRun(({ game, mode, gameModule, run: { header } }) =>
    newRun(gameModule, { game, mode, seed: header.seedChosen ? header.seed : undefined }),
  )

/** A fresh puzzle, from the mode's options. */
export const anotherRun = (): Promise<void> =>
  replaceRun(({ game, mode, gameModule }) => newRun(gameModule, { game, mode }))

/** One press from a result to play: it skips the start screen. */
export async function playAgain(): Promise<void> {
  await startOver()
  sitting.peek()?.play.session.start(performance.now())
}

/** Goes on from the middle of a run, which `rewind` makes under the header that it is given. */
export async function takeOverRun(game: GameId, from: RunHeader, rewind: (header: RunHeader) => Run): Promise<void> {
  await travel(game, () => {
    const run = rewind({ ...from, id: uniqueId(), slot: TAKEOVER })
    run.noteAssist(TAKEOVER)
    return run
  })
  sitting.peek()?.play.session.resume(performance.now())
}

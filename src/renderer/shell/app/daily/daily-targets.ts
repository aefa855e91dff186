import { LazyWorker } from '#engine/worker'
import type { GameId } from '#shared/games'
import type { RunHeader } from '#shared/stored/run'
import type { Targets } from '#shared/stored/twist'
import { startTargetsWorker, type TargetsWorkerApi } from '../../../games'

/** A bot's run can take a second or two, so it has a worker. */
export function targetsFor(game: GameId, header: RunHeader): Promise<Targets> {
  const worker = new LazyWorker<TargetsWorkerApi>(startTargetsWorker)
  return worker.ask((setTargets) => setTargets(game, header)).finally(() => worker.stop())
}

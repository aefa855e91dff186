import type { GameModule } from '#engine/game'
import { localised } from '#engine/locale'
import { starsFor, type Levels } from '#engine/mode'
import { LazyWorker } from '#engine/worker'
import { art, thumbnail } from './art'
import { createController } from './controller'
import { files } from './files/reader'
import JOURNEY from './journey.json' with { type: 'json' }
import type { MakerApi } from './maker/worker'
import { rulesFor, type GameEvent, type Setup, type State } from './rules'
import { probes } from './rules/probes'
import { WORLDS } from './rules/puzzle'
import { soundtrack } from './sound'
import { TEXT } from './text'
import { createView } from './view'

const LEVELS_PER_WORLD = JOURNEY.length / WORLDS
/** A maze with a longer side than this may scroll, and so is given all the room that there is. */
const MAX_FITTED_SIDE = 23

const journey = (): Levels<Setup> => ({
  count: JOURNEY.length,
  packs: localised(TEXT).worlds,
  id: String,
  setup: (level) => JOURNEY[level - 1]!,
  thumbnail: (level, theme) => thumbnail(JOURNEY[level - 1]!, theme),
  stars: (_level, result) => starsFor(result, result.values.shortest ?? 0),
  note: (level) => localised(TEXT).tips[Math.floor((level - 1) / LEVELS_PER_WORLD)],
})

export const gameModule: GameModule<Setup, State, GameEvent> = {
  rulesFor,
  probes,
  soundtrack,
  levels: (mode) => (mode === 'journey' ? journey() : undefined),
  setup({ mode, options, seed }) {
    if (mode === 'time-attack') return { race: true }
    // A large maze with every feature takes seconds to prove trap-free, so a worker generates it.
    const worker = new LazyWorker<MakerApi>(
      () => new Worker(new URL('./maker/worker.ts', import.meta.url), { type: 'module' }),
    )
    return worker.ask((make) => make(options, seed)).finally(() => worker.stop())
  },
  artSet: ({ timeAttack, board }) => (timeAttack ? undefined : String(board.world)),
  art,
  // The extra square keeps the light round the start and the finish from being cut off.
  aspect: ({ board, timeAttack }) =>
    timeAttack || Math.max(board.width, board.height) > MAX_FITTED_SIDE ? undefined : (board.width + 1) / board.height,
  createView,
  createController,
  files,
}

import { replayOf } from '#engine/runtime/replay-timeline'
import { writeReplay } from '#shared/stored/replay'
import { customMaze } from '../../src/renderer/games/maze/maker/custom-maze'
import { campaignBot, dragBot, flightOf, runOf, blocksBot, mazeBot } from '../testing/bots'
import type { Reporter } from './support/measure'
import { withState } from './support/scenes'

export default async function replays(report: Reporter): Promise<void> {
  const runs = {
    'Falling Blocks': [await runOf('blocks', 'zen', { mode: 'zen', speed: 5, minutes: 0 }), blocksBot],
    'the largest maze': [await runOf('maze', 'custom', customMaze({ width: 200, height: 200 }, 'bench')), mazeBot],
    'the campaign by keys': [await flightOf({ mode: 'campaign', difficulty: 2, plane: 0, start: 1 }), campaignBot],
    'a finger that never rests': [withState(await runOf('shooter', 'classic', {}), { lives: 1e6 }), dragBot],
  } as const
  for (const [name, [run, bot]] of Object.entries(runs)) {
    bot(run, 10 * 60_000)
    const size = writeReplay(replayOf(run)).length / 1000
    report(`${Math.round(run.time / 60_000)} minutes of ${name}`, `${size.toFixed(1)} kB for ${run.log.length} inputs`)
  }
}

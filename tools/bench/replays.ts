import { replayOf } from '#engine/runtime/replay-timeline'
import { writeReplay } from '#shared/stored/replay'
import { customMaze } from '../../src/renderer/games/maze/maker/custom-maze'
import { ace, finger, runOf, stacker, wayfinder } from '../testing/bots'
import type { Reporter } from './measure'
import { arranged } from './scenes'

export default async function replays(report: Reporter): Promise<void> {
  const campaign = { mode: 'campaign', difficulty: 2, stage: 1, bossOnly: false }
  const runs = {
    'Falling Blocks': [await runOf('blocks', 'zen', { mode: 'zen', speed: 5, minutes: 0 }), stacker],
    'the largest maze': [await runOf('maze', 'custom', customMaze({ width: 200, height: 200 }, 'bench')), wayfinder],
    'the campaign by keys': [await runOf('shooter', 'campaign', campaign), ace],
    'a finger that never rests': [arranged(await runOf('shooter', 'classic', {}), { lives: 1e6 }), finger],
  } as const
  for (const [name, [run, bot]] of Object.entries(runs)) {
    bot(run, 10 * 60_000)
    const size = writeReplay(replayOf(run)).length / 1000
    report(`${Math.round(run.time / 60_000)} minutes of ${name}`, `${size.toFixed(1)} kB for ${run.log.length} inputs`)
  }
}

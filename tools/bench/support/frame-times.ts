import type { AppHarness } from '../../testing/app-harness'
import { assertHudMatches, playInputs, useFixedClock } from '../../testing/input-driver'
import { storeRun } from '../../testing/player-folder'
import type { Scene } from './scenes'
import { framesOfPlay, type FrameTime } from './trace'

const FRAME_MS = 16
const PLAY_MS = 20_000
export const OPENING_MS = 10_000
/** Without a GPU nearly all of a frame goes on pixels, which are not script. This draws a quarter as many. */
const FEW_PIXELS = '--force-device-scale-factor=0.5'

export interface PlayedFrames {
  /** These are all the frames, from the key that continues the run. */
  readonly all: readonly FrameTime[]
  /** These are the frames of the countdown and the first seconds of play, in which code is compiled and art is drawn. */
  readonly opening: readonly FrameTime[]
}

/** Saves a scene's run, has its bot play on, and returns the flags that continue it and where the bot's inputs begin. */
function prepare(folder: string, { run, bot }: Scene, playMs: number): { flags: string[]; from: number } {
  const prepared = { flags: storeRun(folder, run), from: run.log.length }
  bot(run, run.time + playMs)
  return prepared
}

/** Plays a scene on a clock that moves as a 60 Hz screen's would, so that each frame has a real frame's work. */
export async function playStepped(harness: AppHarness, scene: Scene): Promise<PlayedFrames> {
  const { run } = scene
  const [folder, start] = [harness.newFolder(), run.time]
  const { flags, from } = prepare(folder, scene, PLAY_MS)
  const all = await harness.withApp(folder, [...flags, FEW_PIXELS], async ({ page }) => {
    await useFixedClock(page, FRAME_MS)
    return framesOfPlay(page, async () => {
      const hud = await playInputs(page, run, from)
      // In versus the app's own opponent plays, and thinks at its own pace, so the result differs.
      if (run.header.mode !== 'versus' || run.header.players) assertHudMatches(run, hud)
    })
  })
  const laterFrames = Math.max(0, run.time - start - OPENING_MS) / FRAME_MS
  return { all, opening: all.slice(0, all.length - laterFrames) }
}

/** Plays a scene's first seconds as a player would see them on this machine: at full size, and on the real clock. */
export function playLive(harness: AppHarness, scene: Scene): Promise<FrameTime[]> {
  const folder = harness.newFolder()
  const { flags, from } = prepare(folder, scene, OPENING_MS)
  return harness.withApp(folder, flags, async ({ page }) => framesOfPlay(page, () => playInputs(page, scene.run, from)))
}

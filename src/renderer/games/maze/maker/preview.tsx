import type { JSX } from 'preact'
import { useEffect, useRef, useState } from 'preact/hooks'
import type { Numbers } from '#engine/mode'
import { FrameLoop } from '#engine/runtime/frame-loop'
import { theme } from '#engine/theme'
import { Picture } from '#widgets/picture'
import { thumbnail } from '../art/thumbnail'
import { coloursOf } from '../art/worlds'
import { MARKS } from '../rules/maze'
import type { CarvedMaze } from './custom-maze'
import { startMakerWorker } from './start-worker'

const CARVING_MS = 6000

interface MazeRequest {
  readonly options: Numbers
  readonly seed: string
}

/** This is a maze with the request that it answers. */
export interface Previewed extends CarvedMaze, MazeRequest {}

/** Returns the maze that was made last. One is made at a time, so a slider that is being dragged builds no queue. */
export function usePreview({ options, seed }: MazeRequest, fail: (error: unknown) => void): Previewed | undefined {
  const [worker] = useState(startMakerWorker)
  const [made, setMade] = useState<Previewed>()
  const isBusy = useRef(false)
  useEffect(() => () => worker.stop(), [])
  useEffect(() => {
    if (isBusy.current || (made?.options === options && made.seed === seed)) return
    isBusy.current = true
    worker
      .ask((api) => api.carvedMaze(options, seed))
      .finally(() => (isBusy.current = false))
      .then((maze) => setMade({ ...maze, options, seed }), fail)
  }, [options, seed, made])
  return made
}

/** Darkness would hide what the other settings do, so the picture is always lit. */
export const Preview = ({ maze }: { maze: CarvedMaze }): JSX.Element => (
  <Picture class="maker-picture" draw={(colours) => thumbnail({ ...maze.setup, dark: false }, colours)} />
)

/** Shows the passages being opened one by one, and then calls `end`. */
export function Carving({ maze: { setup, carved }, end }: { maze: CarvedMaze; end: () => void }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null)
  useEffect(() => {
    const { rows, world = 0 } = setup
    const { outside, wall, ground } = coloursOf(world, theme.value)
    const width = rows[0]!.length
    const context = Object.assign(canvas.current!, { width, height: rows.length }).getContext('2d')!
    const paint = (square: number, colour: string): void =>
      Object.assign(context, { fillStyle: colour }).fillRect(square % width, Math.floor(square / width), 1, 1)
    for (const [square, mark] of rows.join('').split('').entries())
      paint(square, mark === MARKS.outside ? outside : wall)
    let [done, time] = [0, 0]
    const frames = new FrameLoop((_now, elapsed) => {
      const due = Math.min(carved.length, (carved.length * (time += elapsed)) / CARVING_MS)
      while (done < due) paint(carved[done++]!, ground)
      if (done < carved.length) paint(carved[done]!, theme.value.orange)
      else end()
      return done < carved.length
    })
    frames.wake()
    return () => frames.stop()
  }, [])
  return <canvas ref={canvas} class="maker-picture" aria-hidden="true" />
}

import type { ReadonlySignal } from '@preact/signals'
import type { JSX } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import { Picture } from '#widgets/picture'
import { scenery, type SceneryLayout } from '../art/scenery'
import { worldOf } from '../art/worlds'
import { rowsOf } from '../rules/maze'
import type { Maze } from '../rules/puzzle'

/** This describes what the present scene shows. */
export interface Framing {
  readonly maze: Maze
  /** This is a square's side in CSS pixels, if the maze is shown whole and is the run's only one. */
  readonly tile?: number
  /** If this is set, the surroundings go on behind the playfield, because the mazes on it change size. */
  readonly coversPlayfield?: boolean
}

/** Shows the maze's surroundings, fitted round its outline. */
export function Scenery({ framing }: { framing: ReadonlySignal<Framing | undefined> }): JSX.Element {
  const holder = useRef<HTMLDivElement>(null)
  const [shown, setShown] = useState<{ readonly key: string; readonly layout: SceneryLayout }>()
  useLayoutEffect(() => {
    const field = holder.current!.closest('.game')!.querySelector('.field')!
    function measure(): void {
      if (!framing.value) return
      const { maze, tile, coversPlayfield } = framing.value
      const [whole, part] = [holder.current!.getBoundingClientRect(), field.getBoundingClientRect()]
      const [width, height] = tile ? [maze.width * tile, maze.height * tile] : [part.width, part.height]
      const area = {
        x: part.x - whole.x + (part.width - width) / 2,
        y: part.y - whole.y + (part.height - height) / 2,
        width,
        height,
      }
      const layout = {
        world: maze.world,
        dark: maze.dark,
        window: { width: Math.ceil(whole.width), height: Math.ceil(whole.height) },
        // The area that is left bare is moved out of the window.
        area: coversPlayfield ? { ...area, y: -2 * whole.height } : area,
      }
      // A scene is built far more often than its surroundings change.
      const key = JSON.stringify([layout, tile])
      setShown((old) =>
        old?.key === key ? old : { key, layout: { ...layout, rows: tile ? rowsOf(maze) : undefined } },
      )
    }
    const observer = new ResizeObserver(measure)
    for (const element of [holder.current!, field.parentElement!]) observer.observe(element)
    const stop = framing.subscribe(measure)
    return () => {
      stop()
      observer.disconnect()
    }
  }, [framing])
  const isNight = shown && (shown.layout.dark || worldOf(shown.layout.world).isNight)
  return (
    <div class={`maze-scenery toned-scenery ${isNight ? 'night' : ''}`} ref={holder}>
      {shown && <Picture key={shown.key} class="picture" draw={(theme) => scenery(shown.layout, theme)} />}
    </div>
  )
}

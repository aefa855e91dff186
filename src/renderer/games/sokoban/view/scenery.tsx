import type { ReadonlySignal } from '@preact/signals'
import type { JSX } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import { scheme } from '#engine/theme'
import { Picture } from '#widgets/picture'
import { PLACES, type PlaceId } from '../art/places'
import { scenery, type Rectangle, type Site } from '../art/scenery'
import type { Board } from '../rules/board'
import './scenery.css'

/** This describes what the present scene shows. */
export interface Framing {
  readonly board: Board
  /** This is a square's side in CSS pixels, if the board is shown whole. */
  readonly tile?: number
}

/** Covers a board that is centred in the field, with a rectangle for each unbroken run of squares. */
function runsOf({ width, height, ground }: Board, tile: number, field: Rectangle): Rectangle[] {
  const [left, top] = [field.x + (field.width - width * tile) / 2, field.y + (field.height - height * tile) / 2]
  return Array.from({ length: height }, (_, y) => {
    const markers = ground.slice(y * width, (y + 1) * width).map((each) => (each === 'outside' ? ' ' : '#'))
    return Array.from(markers.join('').matchAll(/#+/g), ({ 0: run, index }) => ({
      x: left + index * tile,
      y: top + y * tile,
      width: run.length * tile,
      height: tile,
    }))
  }).flat()
}

function measureSite(holder: HTMLElement, { board, tile }: Framing): Site {
  const [game, whole] = [holder.closest('.game')!, holder.getBoundingClientRect()]
  function rectangleOf(element: Element): Rectangle {
    const { x, y, width, height } = element.getBoundingClientRect()
    return { x: x - whole.x, y: y - whole.y, width, height }
  }
  const field = rectangleOf(game.querySelector('.field')!)
  return {
    window: { width: Math.ceil(whole.width), height: Math.ceil(whole.height) },
    room: tile ? runsOf(board, tile, field) : [field],
    scrolls: !tile,
    text: Array.from(document.querySelectorAll('.hud, .key-hints, .toolbar, .transport'), rectangleOf),
  }
}

interface Props {
  readonly place: PlaceId
  readonly framing: ReadonlySignal<Framing | undefined>
}

/** Shows a place round the room, by day in the light theme and by night in the dark one. */
export function Scenery({ place, framing }: Props): JSX.Element {
  const holder = useRef<HTMLDivElement>(null)
  const [site, setSite] = useState<Site>()
  useLayoutEffect(() => {
    const element = holder.current!
    function measure(): void {
      if (framing.value && element.clientWidth > 0 && element.clientHeight > 0)
        setSite(measureSite(element, framing.value))
    }
    const observer = new ResizeObserver(measure)
    for (const each of [element, element.closest('.game')!.querySelector('.stage')!]) observer.observe(each)
    const stop = framing.subscribe(measure)
    return () => {
      stop()
      observer.disconnect()
    }
  }, [framing])
  const isDay = scheme.value === 'light'
  // A scene is built far more often than its surroundings change, and props stay put when only the text does.
  const key = JSON.stringify([place, isDay, site?.window, site?.room])
  return (
    <div class="sokoban-scenery" ref={holder}>
      {site && <Picture key={key} class="picture" draw={() => scenery(PLACES[place], site, isDay)} />}
    </div>
  )
}

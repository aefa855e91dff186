import { signal } from '@preact/signals'
import type { JSX } from 'preact'
import { announce } from '#engine/announce'
import { boardGesture, zoomControls } from '#engine/input/board-gesture'
import { formatList, localised, words } from '#engine/locale'
import { DIRECTIONS, isDirection, type Direction } from '#engine/rules/grid'
import { amountsOf } from '#engine/rules/puzzle'
import { Viewport } from '#engine/stage/viewport'
import type { Seat, Tool, View } from '#engine/view'
import { Banner } from '#widgets/banner'
import { printable } from '../files/print'
import { openMaker } from '../maker/maker'
import { HINT_TAKEN, type Event, type State } from '../rules'
import { move, placeOf, rowsOf } from '../rules/maze'
import { survey } from '../rules/search'
import { TEXT } from '../text'
import { MazeMap } from './map'
import { narrator } from './narrator'
import { MazeScene, type SceneMemory } from './scene'
import { Sight } from './sight'
import { tipsFor } from './tips'
import { Walker } from './walker'
import './maze.css'

const HINT_STEPS = 6

const TOOLS: readonly Tool[] = [
  { name: 'make', icon: 'edit' },
  { name: 'exportText', icon: 'export' },
  { name: 'exportPrint', icon: 'export' },
  { name: 'exportSolved', icon: 'export' },
  { name: 'zoomIn', icon: 'plus' },
  { name: 'zoomOut', icon: 'minus' },
]

export function mazeView(seat: Seat<State>): View<State, Event> {
  const { run, host } = seat
  const viewport = new Viewport(() => run.state.board)
  const [walker, speech, zoom] = [new Walker(seat), narrator(seat), zoomControls(seat, viewport)]
  const newMemory = (): SceneMemory => ({
    viewport,
    ghost: () => seat.ghost(),
    sight: new Sight(run.state.board, Object.keys(run.state.position.visited).map(Number)),
    hint: [],
  })
  const here = (): number => placeOf(run.state.position.square, run.state.position.keys)
  let memory = newMemory()
  const mapped = signal<Sight | undefined>(undefined)
  /** A maze from a file may have traps, which Hint finds. */
  const trapped = signal(false)

  const wayOut = (): Direction[] | undefined => survey(run.state.board, here()).wayTo(run.state.board.finish)

  function hint(): void {
    const { board } = run.state
    const way = wayOut()?.slice(0, HINT_STEPS)
    trapped.value = way === undefined
    if (!way?.length || !seat.input(performance.now(), HINT_TAKEN)) return
    run.noteAssist('hinted')
    const squares: number[] = []
    let place = here()
    for (const each of amountsOf(way)) place = move(board, place, each, squares)
    memory.hint = squares
    announce(formatList(way.map((direction) => words().spoken.ways[direction])))
  }

  function walkBackTo(square: number | undefined): void {
    const { board, position } = run.state
    const way =
      square !== undefined && position.visited[square]
        ? survey(board, here(), (each) => each in position.visited).wayTo(square)
        : undefined
    if (way) seat.input(performance.now(), 'walk', amountsOf(way))
  }

  const undo = (): void => void seat.input(performance.now(), 'undo')
  const Overlay = (): JSX.Element => (
    <>
      {mapped.value && <MazeMap seat={seat} sight={mapped.value} />}
      {trapped.value && (
        <Banner action={{ label: words().commands['game.undo'], button: host.buttonFor('undo'), run: undo }}>
          {localised(TEXT).trapped}
        </Banner>
      )}
    </>
  )
  const feet = {
    wake: () => seat.wake(),
    rebuild: () => seat.rebuild(),
    input: (_now: number, action: string) => isDirection(action) && walker.step(action),
  }
  const keys = DIRECTIONS.flatMap((way) => [
    [`+${way}`, () => walker.press(way)] as const,
    [`-${way}`, () => walker.release(way)] as const,
  ])
  const more = {
    make: () => openMaker(host, run.header.options),
    exportText: () => host.saveFile('maze.txt', `${rowsOf(run.state.board).join('\n')}\n`),
    exportPrint: () => host.saveFile('maze.svg', printable(run.state.board, false)),
    exportSolved: () => host.saveFile('maze-solved.svg', printable(run.state.board, true)),
  }
  return {
    scene(context) {
      const scene = new MazeScene(context, memory)
      mapped.value = viewport.overflows && !run.state.race ? memory.sight : undefined
      return scene
    },
    gesture: (stroke) => boardGesture(feet, viewport, stroke, walkBackTo),
    wheel: zoom.wheel,
    enter: () => walker.stop(),
    react(event) {
      if (trapped.peek()) trapped.value = wayOut() === undefined
      if (event.type === 'stepped')
        memory.hint = memory.hint.filter((square) => !event.steps.some(({ path }) => path.includes(square)))
      if (event.type === 'next-maze') {
        memory = newMemory()
        walker.stop()
        seat.rebuild()
      }
      speech.react(event)
    },
    actions: {
      ...Object.fromEntries(keys),
      ...speech.actions,
      ...zoom.actions,
      ...(!run.state.race && { ...more, hint }),
    },
    tools: () => (run.state.race ? [] : TOOLS),
    note: () => tipsFor(run.state.board).join('\n'),
    overlay: () => <Overlay />,
    close: () => walker.stop(),
  }
}

import { signal } from '@preact/signals'
import type { JSX } from 'preact'
import { announce } from '#engine/announce'
import { boardGesture, zoomControls } from '#engine/input/board-gesture'
import { formatList, localised, messages } from '#engine/locale'
import { DIRECTIONS, isDirection, type Direction } from '#engine/rules/grid'
import { directionArgs } from '#engine/rules/puzzle'
import { Viewport } from '#engine/stage/viewport'
import type { ViewContext, Tool, View } from '#engine/view'
import { Banner } from '#widgets/banner'
import { printable } from '../files/print'
import { openMaker } from '../maker/maker'
import { HINT_TAKEN, type GameEvent, type State } from '../rules'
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

export function mazeView(context: ViewContext<State>): View<State, GameEvent> {
  const { run, host } = context
  const viewport = new Viewport(() => run.state.board)
  const [walker, speech, zoom] = [new Walker(context), narrator(context), zoomControls(context, viewport)]
  const newMemory = (): SceneMemory => ({
    viewport,
    ghost: () => context.ghost(),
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
    if (!way?.length || !context.input(performance.now(), HINT_TAKEN)) return
    run.noteAssist('hinted')
    const squares: number[] = []
    let place = here()
    for (const each of directionArgs(way)) place = move(board, place, each, squares)
    memory.hint = squares
    announce(formatList(way.map((direction) => messages().spoken.ways[direction])))
  }

  function walkBackTo(square: number | undefined): void {
    const { board, position } = run.state
    const way =
      square !== undefined && position.visited[square]
        ? survey(board, here(), (each) => each in position.visited).wayTo(square)
        : undefined
    if (way) context.input(performance.now(), 'walk', directionArgs(way))
  }

  const undo = (): void => void context.input(performance.now(), 'undo')
  const Overlay = (): JSX.Element => (
    <>
      {mapped.value && <MazeMap context={context} sight={mapped.value} />}
      {trapped.value && (
        <Banner action={{ label: messages().commands['game.undo'], button: host.buttonFor('undo'), run: undo }}>
          {localised(TEXT).trapped}
        </Banner>
      )}
    </>
  )
  const feet = {
    wake: () => context.wake(),
    rebuild: () => context.rebuild(),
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
    scene(sceneContext) {
      const scene = new MazeScene(sceneContext, memory)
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
        context.rebuild()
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

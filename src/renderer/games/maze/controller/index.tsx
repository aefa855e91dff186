import { signal } from '@preact/signals'
import { announce } from '#engine/announce'
import type { ControllerContext, GameController, Tool } from '#engine/controller'
import { boardGesture } from '#engine/input/board-gesture'
import { formatList, localised, messages } from '#engine/locale'
import { DIRECTIONS, isDirection, type Direction } from '#engine/rules/grid'
import { directionArgs } from '#engine/rules/puzzle'
import { Banner } from '#widgets/banner'
import { printable } from '../files/print'
import { openMaker } from '../maker/maker'
import { HINT_TAKEN, type GameEvent, type State } from '../rules'
import { move, placeOf, rowsOf } from '../rules/maze'
import { survey } from '../rules/search'
import { TEXT } from '../text'
import type { MazeView } from '../view'
import { Walker } from './walker'

const HINT_STEPS = 6

const TOOLS: readonly Tool[] = [
  { name: 'make', icon: 'edit' },
  { name: 'exportText', icon: 'export' },
  { name: 'exportPrint', icon: 'export' },
  { name: 'exportSolved', icon: 'export' },
  { name: 'zoomIn', icon: 'plus' },
  { name: 'zoomOut', icon: 'minus' },
]

export function createController(context: ControllerContext<State>, view: MazeView): GameController<GameEvent> {
  const { run, host, input } = context
  const walker = new Walker(context)
  /** A maze from a file may have traps, which Hint finds. */
  const trapped = signal(false)

  const here = (): number => placeOf(run.state.position.square, run.state.position.keys)
  const wayOut = (): Direction[] | undefined => survey(run.state.board, here()).wayTo(run.state.board.finish)
  const undo = (): void => void input(performance.now(), 'undo')

  function hint(): void {
    const way = wayOut()?.slice(0, HINT_STEPS)
    trapped.value = way === undefined
    if (!way?.length || !input(performance.now(), HINT_TAKEN)) return
    run.noteAssist('hinted')
    const squares: number[] = []
    let place = here()
    for (const each of directionArgs(way)) place = move(run.state.board, place, each, squares)
    view.showHint(squares)
    announce(formatList(way.map((direction) => messages().spoken.ways[direction])))
  }

  function walkBackTo(square: number | undefined): void {
    const { board, position } = run.state
    if (square === undefined || !position.visited[square]) return
    const way = survey(board, here(), (each) => each in position.visited).wayTo(square)
    if (way) input(performance.now(), 'walk', directionArgs(way))
  }

  const walking = DIRECTIONS.flatMap((way) => [
    [`+${way}`, () => walker.press(way)] as const,
    [`-${way}`, () => walker.release(way)] as const,
  ])
  const untimed = {
    hint,
    make: () => openMaker(host, run.header.options),
    exportText: () => host.saveFile('maze.txt', `${rowsOf(run.state.board).join('\n')}\n`),
    exportPrint: () => host.saveFile('maze.svg', printable(run.state.board, false)),
    exportSolved: () => host.saveFile('maze-solved.svg', printable(run.state.board, true)),
  }
  return {
    sources: [walker],
    actions: { ...Object.fromEntries(walking), ...(!run.state.race && untimed) },
    gesture: (stroke) =>
      boardGesture(view, stroke, (_now, action) => isDirection(action) && walker.step(action), walkBackTo),
    react(event) {
      if (trapped.peek()) trapped.value = wayOut() === undefined
      if (event.type === 'next-maze') walker.stop()
    },
    tools: () => (run.state.race ? [] : TOOLS),
    overlay: () =>
      trapped.value && (
        <Banner action={{ label: messages().commands['game.undo'], button: host.buttonFor('undo'), run: undo }}>
          {localised(TEXT).trapped}
        </Banner>
      ),
  }
}

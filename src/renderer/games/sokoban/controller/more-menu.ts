import type { ControllerContext, GameController, NextStep, Tool } from '#engine/controller'
import type { Playback } from '#engine/input/playback'
import { formatNumber, localised, messages } from '#engine/locale'
import { stepsTaken } from '#engine/rules/puzzle'
import { isName, type Level } from '../files/collection'
import { writeLevel } from '../files/write'
import { openNextUnsolved } from '../library/listing'
import { collectionOf, DRAFT, levelOf } from '../library/sets'
import { bestSolution } from '../library/solutions'
import { openEditor, openLibrary, openSolutions } from '../on-demand'
import type { Measure } from '../optimiser/metrics'
import type { Setup, State } from '../rules'
import { boardId } from '../rules/board'
import { readMoves, writeMoves } from '../rules/lurd'
import { TEXT } from '../text/play'

const TOOLS: readonly Tool[] = [
  { name: 'tools', icon: 'bookmark' },
  { name: 'solve', icon: 'hint' },
  { name: 'solutions', icon: 'target' },
  { name: 'library', icon: 'library' },
  { name: 'nextUnsolved', icon: 'right' },
  { name: 'editor', icon: 'edit' },
  { name: 'editLevel', icon: 'edit' },
  { name: 'watchMoves', icon: 'play' },
  { name: 'watchPushes', icon: 'play' },
  { name: 'copyLevel', icon: 'copy' },
  { name: 'copyMoves', icon: 'copy' },
  { name: 'zoomIn', icon: 'plus' },
  { name: 'zoomOut', icon: 'minus' },
]

/** Returns the step back to the editor during a test play, and undefined in any other run. */
export const backToEditor = ({ run, host }: ControllerContext<State>): NextStep | undefined =>
  run.header.level?.set === DRAFT ? { label: localised(TEXT).editor.back, run: () => openEditor(host) } : undefined

/** Builds the tools that the More dialog offers, and their actions. */
export function moreMenu(
  context: ControllerContext<State>,
  playback: Playback,
): { list: () => Promise<Tool[]>; actions: GameController['actions']; thisLevel: () => Promise<Level> } {
  const { host, run } = context
  const { rows } = run.header.setup as Setup

  /** Returns the run's level with its title, notes and solutions, or with only its rows if it is no longer listed. */
  async function thisLevel(): Promise<Level> {
    const { level } = run.header
    const listed = level && (await collectionOf(host, level.set))?.levels[level.number - 1]
    return listed && boardId(listed.rows) === boardId(rows) ? listed : levelOf({ rows })
  }
  /** A solution that the player found unaided shows them nothing new, so watching it is not an assist. */
  async function watchBest(measure: Measure): Promise<void> {
    const moves = await bestSolution(host, boardId(rows), measure)
    if (!moves) return
    context.input(performance.now(), 'restart')
    playback.start(readMoves(moves))
  }

  async function list(): Promise<Tool[]> {
    const own = await bestSolution(host, boardId(rows), 'moves')
    const unavailable = [
      ...(own ? [] : ['watchMoves', 'watchPushes']),
      ...(run.header.level && run.header.level.set !== DRAFT ? [] : ['nextUnsolved']),
      ...(stepsTaken(run.state.past).length > 0 ? [] : ['copyMoves']),
    ]
    return TOOLS.filter(({ name }) => !unavailable.includes(name))
  }
  /** Returns a name that tells this level from any other, such as "Microban · Level 12". */
  async function levelName({ title }: Level): Promise<string> {
    const { level } = run.header
    if (!level) return localised(TEXT).modes.endless.name
    if (isName(title)) return title
    const number = messages().level(formatNumber(level.number))
    const collection = level.set === undefined ? undefined : await collectionOf(host, level.set)
    return collection ? `${collection.title} · ${number}` : number
  }

  async function showSolutions(): Promise<void> {
    const level = await thisLevel()
    openSolutions(host, level, await levelName(level), () => run.noteAssist('watched'))
  }

  async function copyLevel(): Promise<void> {
    host.copy(writeLevel({ ...(await thisLevel()), notes: '', solutions: [], snapshots: [] }))
  }

  const actions = {
    library: () => openLibrary(host),
    editor: () => openEditor(host),
    editLevel: () => void thisLevel().then((level) => openEditor(host, level)),
    solutions: () => void showSolutions(),
    nextUnsolved: () => void openNextUnsolved(host, run.header.level?.set, run.header.level?.number),
    watchMoves: () => void watchBest('moves'),
    watchPushes: () => void watchBest('pushes'),
    copyLevel: () => void copyLevel(),
    copyMoves: () => host.copy(writeMoves(stepsTaken(run.state.past))),
  }
  return { list, actions, thisLevel }
}

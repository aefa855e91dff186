import type { ControllerContext, GameController } from '#engine/controller'
import { Playback } from '#engine/input/playback'
import { DIRECTIONS } from '#engine/rules/grid'
import { stepsTaken } from '#engine/rules/puzzle'
import { prepareNext } from '../generator/endless'
import { findBuiltIn } from '../levels'
import { keepSolution } from '../library/solutions'
import { whenLoaded } from '../on-demand'
import { movesBoxes, type GameEvent, type Setup, type State } from '../rules'
import { boardId } from '../rules/board'
import { writeMoves } from '../rules/lurd'
import type { SokobanView } from '../view'
import { UPRIGHT } from '../view/orientation'
import { Banners } from './banners'
import { forwardPlay, type BoardPlay } from './board-play'
import { sokobanGesture } from './gesture'
import { DeadlockRecovery } from './hints/deadlock-recovery'
import { Hints } from './hints/hints'
import { redoPush, undoPush } from './history'
import { IdeaNote } from './idea-note'
import { backToEditor, moreMenu } from './more-menu'
import { pasteMoves } from './paste'
import { ReversePlay } from './reverse/reverse-play'
import { Snapshots } from './tools/snapshots'
import { viewSettings } from './tools/view-settings'

export function createController(
  context: ControllerContext<State, GameEvent>,
  view: SokobanView,
): GameController<GameEvent> {
  const { run, host } = context
  const { rows } = run.header.setup as Setup
  const playback = new Playback(context.input)
  const stopSilencing = playback.running.subscribe((running) => (view.silent.value = running))
  const hints = new Hints(context, view, playback)
  const recovery = new DeadlockRecovery(context, view.markers.lost, hints)
  const more = moreMenu(context, playback)
  const { shown } = view
  const id = boardId(rows)
  const snapshots = new Snapshots(context, id)
  const forward = forwardPlay(context)
  const reverse = new ReversePlay(context, view, playback, id)
  const play = (): BoardPlay => (shown.reverse.peek() ? reverse : forward)

  const builtIn = findBuiltIn(rows)
  let isClosed = false
  if (builtIn) hints.setKnownSolution(builtIn.solution)
  if (run.header.options?.difficulty) prepareNext(run.header.options.difficulty)

  /** Wraps an action that works only on the run, so that it leaves reverse play first. */
  const inRun = (action: () => void) => (): void => {
    reverse.leave()
    action()
  }
  const toolActions = {
    ...viewSettings(context, view, id),
    reverse() {
      hints.cancel()
      reverse.toggle()
    },
  }
  const actions = {
    ...more.actions,
    ...toolActions,
    tools: () =>
      whenLoaded(host, import('./tools/tools-dialog'), ({ showTools }) => {
        if (!isClosed) showTools({ context, level: more.thisLevel, shown, snapshots, actions: toolActions })
      }),
    saveSnapshot: () => void snapshots.save(),
    letGo: () => reverse.letGo(),
    rescue: () => recovery.goBack(),
    hint: inRun(() => hints.hint()),
    solve: inRun(() => hints.solve()),
  }
  const seenDirections = Object.fromEntries(
    DIRECTIONS.map((seen) => [seen, () => void play().step(performance.now(), shown.directionOf(seen))]),
  )
  const pushHistory = { undoPush: () => undoPush(context), redoPush: () => redoPush(context) }

  function keepWin(): void {
    const moves = writeMoves(stepsTaken(run.state.past))
    void keepSolution(host, id, moves, run.assists.size === 0 ? 'yours' : 'helped')
  }

  return {
    sources: [playback],
    /** Directions, Undo and Redo go straight to the rules, unless a tool gives them another meaning. */
    get actions() {
      const isReversed = shown.reverse.peek() !== undefined
      const history = isReversed ? reverse.historyActions : pushHistory
      return {
        ...actions,
        ...((isReversed || shown.orientation.peek() !== UPRIGHT) && seenDirections),
        ...history,
        ...(host.preferences().byPush === 1 && { undo: history.undoPush, redo: history.redoPush }),
        ...(!isReversed && snapshots.historyActions),
      }
    },
    can: (action) => reverse.can(action),
    gesture: (stroke) => sokobanGesture(view, play(), stroke, () => context.wake()),
    paste: (text) => pasteMoves(context, text),
    react(event) {
      playback.yieldToPlayer()
      snapshots.react()
      reverse.react(event)
      if (movesBoxes(event)) hints.cancel()
      if (event.type === 'solved') keepWin()
    },
    tools: more.list,
    nextStep: () => backToEditor(context),
    resultNote: () => builtIn?.id && <IdeaNote id={builtIn.id} />,
    overlay: () => (
      <Banners context={context} playback={playback} hints={hints} recovery={recovery} reverse={reverse} view={view} />
    ),
    close() {
      isClosed = true
      stopSilencing()
      reverse.close()
      hints.cancel()
    },
  }
}

import { effect } from '@preact/signals'
import type { JSX } from 'preact'
import { zoomControls } from '#engine/input/board-gesture'
import { localised, words } from '#engine/locale'
import { Playback } from '#engine/playback'
import { stepsTaken } from '#engine/rules/puzzle'
import { Viewport } from '#engine/stage/viewport'
import type { Seat, View } from '#engine/view'
import { Banner } from '#widgets/banner'
import { openEditor } from '../editor/editor'
import { prepareNext } from '../generator/endless'
import { LEVELS } from '../levels'
import { DRAFT } from '../library/sets'
import { keepSolution } from '../library/solutions'
import type { Event, Setup, State } from '../rules'
import { boardId } from '../rules/board'
import { liveSquares, lostBoxes } from '../rules/deadlock'
import { writeMoves } from '../rules/lurd'
import { TEXT } from '../text'
import { Advisor } from './advisor'
import { sokobanGesture } from './gesture'
import { earlierPositions } from './history'
import { newMarks } from './marks'
import { narrator } from './narrator'
import { pasteMoves } from './paste'
import { SokobanScene } from './scene'
import { tools, TOOLS } from './tools'
import './sokoban.css'

export function sokobanView(seat: Seat<State>): View<State, Event> {
  const { run, host } = seat
  const { board } = run.state
  const [viewport, marks, playback, live] = [
    new Viewport(() => board),
    newMarks(),
    new Playback(seat),
    liveSquares(board),
  ]
  const [speech, zoom, more] = [narrator(seat), zoomControls(seat, viewport), tools(seat, playback)]

  const advisor = new Advisor(seat, marks.hint, playback)
  const { rows } = run.header.setup as Setup
  const own = LEVELS.find((level) => level.rows.join() === rows.join())
  if (own) advisor.know(own.solution)
  if (seat.live && run.header.options?.difficulty) prepareNext(run.header.options.difficulty)

  function warn(): void {
    const lost = host.preferences().warnings ? lostBoxes(board, live, run.state.position) : []
    if (lost.join() !== marks.lost.peek().join()) marks.lost.value = lost
  }
  const stopWarning = effect(warn)

  /** To just before the push that lost the level. */
  function rescue(): void {
    const advice = advisor.advice.peek()
    if (advice?.kind === 'lost' && advice.backTo !== undefined)
      return void seat.input(performance.now(), 'seek', [advice.backTo])
    if (marks.lost.peek().length === 0) return
    for (const { at, position } of earlierPositions(run.state)) {
      if (lostBoxes(board, live, position).length === 0) return void seat.input(performance.now(), 'seek', [at])
    }
  }

  function Overlay(): JSX.Element | null {
    const text = localised(TEXT)
    if (seat.phase.value !== 'playing' || !seat.live) return null
    if (playback.running.value) return <Banner action={{ label: words().stop, run: () => playback.stop() }} />
    const advice = advisor.advice.value
    const stop = (label: string): { label: string; run: () => void } => ({ label, run: () => advisor.cancel() })
    if (advice?.kind === 'searching')
      return (
        <Banner action={stop(words().stop)}>
          {text.advice.searching}{' '}
          <span aria-hidden="true">{advice.positions > 0 && text.advice.positions(advice.positions)}</span>
        </Banner>
      )
    if (advice?.kind === 'gave-up') return <Banner action={stop(words().close)}>{text.advice.gaveUp}</Banner>
    if (advice?.kind === 'lost' && advice.backTo === undefined)
      return <Banner action={stop(words().close)}>{text.advice.noWayBack}</Banner>
    if (advice || marks.lost.value.length > 0)
      return (
        <Banner action={{ label: text.actions.rescue, button: host.buttonFor('rescue'), run: rescue }}>
          {text.stuck}
        </Banner>
      )
    return run.header.level?.set === DRAFT ? (
      <Banner action={{ label: text.editor.back, run: () => void openEditor(host) }} />
    ) : null
  }

  return {
    scene: (context) => new SokobanScene(context, viewport, marks),
    gesture: (stroke) => sokobanGesture(seat, viewport, marks, stroke),
    wheel: zoom.wheel,
    paste: (text) => pasteMoves(seat, text),
    react(event) {
      playback.yieldToPlayer()
      marks.picked.value = undefined
      if (event.type === 'jumped' || ('steps' in event && event.steps.some(({ push }) => push))) {
        advisor.cancel()
        warn()
      }
      if (event.type === 'solved' && seat.live && run.assists.size === 0)
        void keepSolution(host, boardId(rows), writeMoves(stepsTaken(run.state.past)))
      if (!playback.running.peek()) speech.react(event)
    },
    actions: {
      ...speech.actions,
      ...zoom.actions,
      ...more,
      rescue,
      hint: () => advisor.hint(),
      solve: () => advisor.solve(),
    },
    tools: TOOLS,
    overlay: () => <Overlay />,
    close() {
      stopWarning()
      advisor.cancel()
      playback.stop()
    },
  }
}

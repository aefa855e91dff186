import { batch, signal } from '@preact/signals'
import type { ViewContext, View } from '#engine/view'
import { LazyWorker } from '#engine/worker'
import { reasonOf } from '#shared/errors'
import { Pilot } from '../bot/pilot'
import { sightOf, type Decision, type Effort, type Sight } from '../bot/search'
import { STRENGTHS, STRONGEST } from '../bot/strengths'
import type { BotApi } from '../bot/worker'
import { RIVAL } from '../rules'
import { handlingChange, type Handling } from '../rules/handling'
import type { GameEvent, State } from '../rules/state'
import { blocksGesture } from './gesture'
import { LateDropGuard } from './late-drop-guard'
import { layOut } from './layout'
import { Overlay, type Captions } from './overlay'
import { RunReport } from './report'
import { BlocksScene } from './scene'

const CALLOUT_MS = 1800

export function blocksView(context: ViewContext<State>): View<State, GameEvent> {
  const { run } = context
  const { setup } = run.state
  const bot = new LazyWorker<BotApi>(() => new Worker(new URL('../bot/worker.ts', import.meta.url), { type: 'module' }))
  const think = (sight: Sight, effort: Effort): Promise<Decision | undefined> =>
    bot.ask((decide) => decide(sight, effort))
  const strength = setup.mode === 'versus' && context.live ? STRENGTHS[setup.strength - 1] : undefined
  const rival =
    strength &&
    new Pilot(
      strength.pieceMs,
      (sight, answer) => void think(sight, strength).then(answer, (error: unknown) => context.fail(error)),
    )
  const guard = new LateDropGuard(() => run.state)
  const captions: Captions = { frame: signal(undefined), callout: signal(undefined), hint: signal(undefined) }

  /** The player's own enters the run as play begins, and the start screen must show it already. */
  const handling = (): Handling =>
    context.phase.value === 'ready' ? { ...run.state.handling, ...context.host.preferences() } : run.state.handling

  function hint(): void {
    const { well } = run.state
    run.noteAssist('hinted')
    think(sightOf(run.state), STRONGEST).then(
      (decision) => run.state.well === well && (captions.hint.value = decision),
      (error: unknown) => context.host.notify('error', (messages) => messages.notices.hintFailed(reasonOf(error))),
    )
  }

  return {
    scene(sceneContext) {
      const layout = layOut(sceneContext.size)
      captions.frame.value = { layout, pixelRatio: sceneContext.pixelRatio }
      return new BlocksScene(sceneContext, layout, { hint: () => captions.hint.peek()?.target, handling })
    },
    gesture: (stroke) => blocksGesture(context, stroke),
    allows: (action) => guard.allows(action) || !context.host.preferences().lateDropGuard,
    enter(phase) {
      const change = phase === 'playing' && handlingChange(run.state.handling, context.host.preferences())
      if (change) context.input(0, 'handling', change)
    },
    tick(now) {
      for (const action of (run.state.rival && rival?.inputs(run.state.rival)) ?? []) context.input(now, RIVAL + action)
      if (run.time > (captions.callout.peek()?.until ?? Infinity)) captions.callout.value = undefined
    },
    react: (event) =>
      batch(() => {
        guard.react(event)
        const hinted = captions.hint.peek()
        if (event.type === 'locked' || event.type === 'rewound') captions.hint.value = undefined
        if (event.type === 'held') captions.hint.value = hinted?.useHold ? { ...hinted, useHold: false } : undefined
        if (event.type === 'locked' && (event.clear.lines > 0 || event.clear.spin !== 'none')) {
          captions.callout.value = { clear: event.clear, until: run.state.time + CALLOUT_MS }
        }
      }),
    actions: setup.mode === 'zen' ? { hint } : {},
    tools: () => (setup.mode === 'zen' ? [{ name: 'finish', icon: 'flag' }] : []),
    overlay: () => <Overlay context={context} captions={captions} previews={handling().previews} />,
    report: () => <RunReport state={run.state} />,
    close: () => bot.stop(),
  }
}

import type { ControllerContext } from '#engine/controller'
import { reasonOf } from '#shared/errors'
import { BotWorker } from '../bot/bot-worker'
import { visibleBoardOf, type Decision } from '../bot/decision'
import { HINT_STRENGTH } from '../bot/strengths'
import { FinderWorker } from '../perfect-clear/finder-worker'
import { PerfectClearGuide } from '../perfect-clear/guide'
import type { State } from '../rules/state'
import type { BlocksView } from '../view'

export interface Hints {
  /** Shows where the falling piece should go. */
  show(this: void): void
  close(): void
}

/** Works out a hint, and passes it to `show` unless the player has locked, held or undone a piece meanwhile. */
export function askForHint<Hint>(
  context: ControllerContext<State>,
  think: (state: Readonly<State>) => Promise<Hint>,
  show: (hint: Hint) => void,
): void {
  const { run, host } = context
  const { well, holdUsed, wait } = run.state
  if (wait) return
  run.noteAssist('hinted')
  think(run.state).then(
    (hint) => {
      if (run.state.well === well && run.state.holdUsed === holdUsed) show(hint)
      context.wake()
    },
    (error: unknown) => host.notify('error', (messages) => messages.notices.hintFailed(reasonOf(error))),
  )
}

/** A hint leads to a perfect clear if the pieces in view allow one. Otherwise it is the bot's placement. */
export function createHints(context: ControllerContext<State>, view: BlocksView): Hints {
  const [bot, finder] = [new BotWorker(), new FinderWorker()]
  const guide = new PerfectClearGuide(finder)

  async function think(state: Readonly<State>): Promise<Decision | undefined> {
    const visible = visibleBoardOf(state)
    const { aids, randomiser } = state.ruleSet
    const queueEnds = randomiser === 'none' && visible.types.length > state.queue.length
    return (await guide.hint({ ...visible, lacksHold: !aids.hold, queueEnds })) ?? bot.decide(visible, HINT_STRENGTH)
  }

  return {
    show: () => askForHint(context, think, (hint) => (view.hint.value = hint)),
    close() {
      bot.stop()
      finder.stop()
    },
  }
}

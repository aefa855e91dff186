import type { JSX } from 'preact'
import type { ControllerContext, GameController, Tool } from '#engine/controller'
import { localised, messages } from '#engine/locale'
import { Icon } from '#widgets/icon'
import { createController } from '../controller'
import { askForHint } from '../controller/hints'
import { isDeadEnd, questionOf } from '../rules/perfect-clear'
import type { GameEvent, State } from '../rules/state'
import { TEXT } from '../text'
import { FinderWorker } from './finder-worker'
import { PerfectClearGuide } from './guide'
import type { PerfectClearView } from './view'

const UNDO: Tool = { name: 'undo', icon: 'undo' }
const TOOLS: readonly Tool[] = [
  { name: 'restartProblem', icon: 'restart' },
  { name: 'skip', icon: 'right' },
]

function FailureButtons({ context: { run, host, input } }: { context: ControllerContext<State> }): JSX.Element {
  const labels: Readonly<Record<string, string>> = {
    ...localised(TEXT).actions,
    undo: messages().commands['game.undo'],
  }
  // An undo takes back a whole piece, and before the first one there is only the hold to take back.
  const tools = run.state.history?.at === 0 ? TOOLS : [UNDO, ...TOOLS]
  return (
    <div class="failure-buttons">
      {tools.map(({ name, icon }) => (
        // The playfield keeps the focus, so that the next Space drops a piece.
        <button
          key={name}
          class="button"
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => input(0, name)}
        >
          <Icon name={icon} />
          <span>{labels[name]}</span>
          {host.buttonFor(name) && <kbd>{host.buttonFor(name)}</kbd>}
        </button>
      ))}
    </div>
  )
}

export function createPerfectClearController(
  context: ControllerContext<State>,
  view: PerfectClearView,
): GameController<GameEvent> {
  const usual = createController(context, view)
  const finder = new FinderWorker()
  const guide = new PerfectClearGuide(finder)
  view.buttons.value = () => <FailureButtons context={context} />

  function hint(): void {
    if (isDeadEnd(context.run.state)) return
    askForHint(
      context,
      (state) => guide.hint(questionOf(state)),
      (found) => {
        view.hint.value = found
        view.isHoldWrong.value = !found
      },
    )
  }

  return {
    ...usual,
    actions: { ...usual.actions, hint },
    tools: async () => [...TOOLS, ...((await usual.tools?.()) ?? [])],
    close() {
      finder.stop()
      usual.close?.()
    },
  }
}

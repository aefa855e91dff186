import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import { messages } from '#engine/locale'
import { useLoaded } from '#engine/use-loaded'
import { Icon } from '#widgets/icon'
import { IconButton } from '#widgets/icon-button'
import { useApp } from '../../app/context'
import { actionLabel } from '../../app/controls/bindings'
import { canRace, raceResult } from '../../app/replays/race'
import { openReview } from '../../app/review/open-review'
import { codeOf } from '../../app/runs/codes'
import { CommandButton } from '../../widgets/command-button'
import { Dialog } from '../../widgets/dialog'
import { NotationButton } from '../../widgets/notation-button'
import { Tip } from '../../widgets/run/tip'
import { HistorySlider } from './history-slider'
import { NewPuzzleOptions } from './new-puzzle'
import type { GameScreenProps } from './props'
import { gameText } from './text'

/** A code that holds a whole board is too long to read out, so only its start is shown. */
const MAX_CODE_SHOWN = 60
const CODE_START_SHOWN = 22

function Tools({ screen }: GameScreenProps): JSX.Element | null {
  const app = useApp()
  const { progress, commands, files } = app
  const { game, liveRun, run } = screen
  const { notation } = screen.gameModule
  const tools = useLoaded(async () => (await liveRun.controller.tools?.()) ?? [], [liveRun])
  const code = useMemo(() => codeOf(screen, run.header), [run])
  const best = canRace(screen) && progress.bestFor(screen, run.header)
  const canReview = !run.realTime && !run.outcome && !screen.attempt && run.log.length > 0
  function review(): void {
    // A review may reveal the solution, and so counts as a hint.
    liveRun.noteAssist('hinted')
    void openReview(app, { unfinished: run })
  }
  if (!tools) return null
  return (
    <Dialog class="more" title={messages().commands['game.more']}>
      <NewPuzzleOptions screen={screen} />
      <div class="tiles">
        {tools.map(({ name, icon }) => (
          <button key={name} class="button" value={name} onClick={() => commands.perform(name)}>
            <Icon name={icon} />
            {actionLabel(game, name)}
          </button>
        ))}
        {best && (
          <button class="button" onClick={() => void raceResult(app, best)}>
            <Icon name="flag" />
            {gameText().raceBest}
          </button>
        )}
        {canReview && (
          <button class="button" onClick={review}>
            <Icon name="review" />
            {gameText().reviewUnfinished}
          </button>
        )}
        {notation && (
          <NotationButton notation={notation} of="position" write={(writer) => writer.position(run.state)} />
        )}
      </div>
      <div class="tiles">
        {(['app.records', 'game.modes', 'file.open', 'file.paste', 'app.settings'] as const).map((command) => (
          <CommandButton key={command} command={command} />
        ))}
      </div>
      <HistorySlider screen={screen} />
      {!screen.players && (
        <div class="row code">
          <span>
            {messages().challenges.code}
            <code>{code.length > MAX_CODE_SHOWN ? `${code.slice(0, CODE_START_SHOWN)}…` : code}</code>
          </span>
          <IconButton icon="copy" label={gameText().copyCode} onClick={() => void files.copy(code)} />
        </div>
      )}
      <Tip shown={{ ...screen, display: liveRun }} />
    </Dialog>
  )
}

/** Shows the More dialog, which holds all the tools that have no room beside the playfield. */
export function More(): JSX.Element | undefined {
  const { screens } = useApp()
  const screen = screens.game.value
  return screen && <Tools screen={screen} />
}

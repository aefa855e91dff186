import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import { messages } from '#engine/locale'
import { useLoaded } from '#engine/use-loaded'
import { Icon } from '#widgets/icon'
import { HistorySlider } from '../game/history-slider'
import { NextRun } from '../game/next-run'
import type { SittingProps } from '../game/props'
import { Tip } from '../game/tip'
import { codeOf } from '../replays/codes'
import { canRace, raceResult } from '../replays/open'
import { sitting as current } from '../state/screen'
import { actionLabel } from '../state/bindings'
import { perform } from '../state/commands'
import { bestAt, tableOf } from '../state/progress'
import { copyText } from '../state/sharing'
import { CommandButton } from '../widgets/command-button'
import { Dialog } from '../widgets/dialog'

function Tools({ sitting }: SittingProps): JSX.Element | null {
  const { game, play, run } = sitting
  const tools = useLoaded(async () => (await play.view.tools?.()) ?? [], [play])
  const code = useMemo(() => codeOf(sitting, run.header), [run])
  const best = canRace(sitting) && bestAt(sitting, tableOf(sitting, run.header))
  if (!tools) return null
  return (
    <Dialog class="more" title={messages().commands['game.more']}>
      <NextRun sitting={sitting} />
      <div class="tiles">
        {tools.map(({ name, icon }) => (
          <button key={name} class="button" onClick={() => perform(name)}>
            <Icon name={icon} />
            {actionLabel(game, name)}
          </button>
        ))}
        {best && (
          <button class="button" onClick={() => void raceResult(best)}>
            <Icon name="flag" />
            {messages().replays.raceBest}
          </button>
        )}
      </div>
      <div class="tiles">
        {(['app.records', 'game.modes', 'file.open', 'file.paste', 'app.settings'] as const).map((command) => (
          <CommandButton key={command} command={command} />
        ))}
      </div>
      <HistorySlider sitting={sitting} />
      <div class="row code">
        <span>{messages().challenges.code}</span>
        <code>{code.length > 60 ? `${code.slice(0, 22)}…` : code}</code>
        <button class="button icon" aria-label={messages().challenges.copy} onClick={() => void copyText(code)}>
          <Icon name="copy" />
        </button>
      </div>
      <Tip shown={sitting} />
    </Dialog>
  )
}

/** All that can be done in a game and has no room beside it. */
export const More = (): JSX.Element | undefined => current.value && <Tools sitting={current.value} />

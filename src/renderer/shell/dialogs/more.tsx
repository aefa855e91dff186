import type { JSX } from 'preact'
import { words } from '#engine/locale'
import { Icon } from '#widgets/icon'
import { HistorySlider } from '../game/history-slider'
import { NextRun } from '../game/next-run'
import { sitting } from '../state/arcade'
import { actionLabel } from '../state/bindings'
import { perform } from '../state/commands'
import { CommandButton } from '../widgets/command-button'
import { Dialog } from '../widgets/dialog'

/** All that can be done in a game and has no room beside it. */
export function More(): JSX.Element | null {
  const current = sitting.value
  if (!current) return null
  return (
    <Dialog class="more" title={words().commands['game.more']}>
      <NextRun sitting={current} />
      <div class="tiles">
        {current.play.view.tools?.map(({ name, icon }) => (
          <button key={name} class="button" onClick={() => perform(name)}>
            <Icon name={icon} />
            {actionLabel(current.game, name)}
          </button>
        ))}
        <CommandButton command="file.open" />
        <CommandButton command="file.paste" />
        <CommandButton command="game.modes" />
        <CommandButton command="app.settings" />
      </div>
      <HistorySlider sitting={current} />
    </Dialog>
  )
}

import type { JSX } from 'preact'
import type { ControllerContext } from '#engine/controller'
import { localised } from '#engine/locale'
import { Icon, type IconName } from '#widgets/icon'
import { Switch } from '#widgets/setting-rows'
import type { Level } from '../../files/collection'
import type { State } from '../../rules'
import { TEXT } from '../../text/play'
import { TOOLS_TEXT } from '../../text/tools'
import { AIDS } from '../../view/aids'
import type { ShownBoard } from '../../view/shown-board'
import { PositionPicture } from './position-picture'
import { SnapshotList } from './snapshot-list'
import type { Snapshots } from './snapshots'
import type { ViewActions } from './view-settings'
import './tools-dialog.css'

interface Props {
  readonly context: ControllerContext<State>
  readonly level: () => Promise<Level>
  readonly shown: ShownBoard
  readonly snapshots: Snapshots
  readonly actions: ViewActions & { readonly reverse: () => void }
}

function Tools({ context: { host, run }, level, shown, snapshots, actions }: Props): JSX.Element {
  const [{ actions: names, labels }, text] = [localised(TEXT), localised(TOOLS_TEXT)]
  const orientation = shown.orientation.value
  function button(action: keyof Props['actions'], icon: IconName, label: string, press = actions[action]): JSX.Element {
    const key = host.buttonFor(action)
    return (
      <button class="button" onClick={press}>
        <Icon name={icon} />
        {label}
        {key && <kbd aria-hidden="true">{key}</kbd>}
      </button>
    )
  }
  function reverse(): void {
    host.returnToPlay()
    actions.reverse()
  }
  return (
    <div class="board-tools">
      <section>
        <h3>{text.reverse.title}</h3>
        {button('reverse', 'undo', shown.reverse.value ? text.reverse.stop : text.reverse.start, reverse)}
        <p class="quiet">{text.reverse.about}</p>
        <SnapshotList
          host={host}
          level={level}
          snapshots={snapshots}
          board={run.state.board}
          orientation={orientation}
        />
      </section>
      <section>
        <h3>{text.view.title}</h3>
        <div class="orientation">
          <PositionPicture board={shown.board} position={shown.position} orientation={orientation} />
          {button('turnView', 'restart', names.turnView)}
          {button('mirrorView', 'mirror', names.mirrorView)}
          {button('resetView', 'up', text.view.reset)}
        </div>
        {[...AIDS, 'byPush' as const].map((name) => (
          <Switch
            key={name}
            label={labels[name]}
            value={host.preferences()[name] === 1}
            change={(isOn) => host.setPreferences({ [name]: Number(isOn) })}
          />
        ))}
      </section>
    </div>
  )
}

/** Opens the one dialog that holds snapshots, reverse play, the view's orientation and the aids. */
export function showTools(props: Props): void {
  props.context.host.openDialog({
    class: 'wide',
    title: () => localised(TEXT).actions.tools,
    body: () => <Tools {...props} />,
  })
}

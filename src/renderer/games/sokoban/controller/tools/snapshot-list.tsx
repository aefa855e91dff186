import type { JSX } from 'preact'
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks'
import type { Host } from '#engine/host'
import { formatNumber, localised } from '#engine/locale'
import { useLoaded } from '#engine/use-loaded'
import { Icon } from '#widgets/icon'
import { IconButton } from '#widgets/icon-button'
import { RemoveButton } from '#widgets/remove-button'
import { LIMITS, type Level } from '../../files/collection'
import { positionAfter, sokoban, type Position } from '../../rules'
import type { Board } from '../../rules/board'
import { simulateMoves } from '../../rules/lurd'
import { TEXT } from '../../text/play'
import { TOOLS_TEXT } from '../../text/tools'
import type { Orientation } from '../../view/orientation'
import { PositionPicture } from './position-picture'
import type { Snapshot, Snapshots } from './snapshots'

interface Props {
  readonly host: Host
  readonly snapshots: Snapshots
  readonly level: () => Promise<Level>
  readonly board: Board
  readonly orientation: Orientation
}

function positionOf(board: Board, moves: string): Position {
  const start = sokoban.start(board)
  return positionAfter(start, simulateMoves(board, start, moves).steps)
}

interface NameFieldProps {
  readonly name: string
  readonly rename: (name: string) => void
  readonly done: () => void
}

/** The name is saved as it is typed, so closing the dialog loses nothing. */
function NameField({ name, rename, done }: NameFieldProps): JSX.Element {
  const field = useRef<HTMLInputElement>(null)
  const [typed, setTyped] = useState(name)
  useLayoutEffect(() => {
    field.current?.focus()
    field.current?.select()
  }, [])
  return (
    <input
      ref={field}
      class="text-field"
      type="text"
      aria-label={localised(TOOLS_TEXT).snapshots.nameField}
      maxLength={LIMITS.name}
      autocomplete="off"
      value={typed}
      onInput={({ currentTarget: { value } }) => {
        setTyped(value)
        rename(value)
      }}
      onKeyDown={(event) => {
        if (event.key !== 'Enter' || event.isComposing) return
        // The focus moves to a button, which the same Enter must not press.
        event.preventDefault()
        event.stopPropagation()
        done()
      }}
    />
  )
}

function RestoreButton({
  host,
  snapshots,
  board,
  orientation,
  snapshot,
}: Props & { snapshot: Omit<Snapshot, 'id' | 'addedAt'> }): JSX.Element {
  const text = localised(TOOLS_TEXT).snapshots
  const position = useMemo(() => positionOf(board, snapshot.moves), [snapshot.moves])
  function restore(): void {
    host.returnToPlay()
    snapshots.restore(snapshot)
  }
  return (
    <button class="tile" onClick={restore}>
      <PositionPicture board={board} position={position} orientation={orientation} />
      <b>{snapshot.name}</b>
      <span>
        {text.counts(position.moves, position.pushes)}
        <br />
        {localised(TEXT).spoken.left(position.loose)}
        {snapshot.assists.length > 0 && ` · ${text.assisted}`}
      </span>
    </button>
  )
}

function Entry({ onRemove, ...props }: Props & { snapshot: Snapshot; onRemove: () => void }): JSX.Element {
  const { snapshots, snapshot } = props
  const text = localised(TOOLS_TEXT).snapshots
  const [isRenaming, setRenaming] = useState(false)
  const renameButton = useRef<HTMLButtonElement>(null)
  function stopRenaming(): void {
    setRenaming(false)
    renameButton.current?.focus()
  }
  function remove(): void {
    snapshots.remove(snapshot)
    onRemove()
  }
  return (
    <div class="entry">
      {isRenaming ? (
        <NameField name={snapshot.name} rename={(name) => snapshots.rename(snapshot, name)} done={stopRenaming} />
      ) : (
        <RestoreButton {...props} />
      )}
      <div class="entry-buttons">
        <IconButton
          ref={renameButton}
          icon={isRenaming ? 'check' : 'edit'}
          label={text.rename(snapshot.name)}
          aria-expanded={isRenaming}
          onClick={() => setRenaming(!isRenaming)}
        />
        <RemoveButton label={localised(TEXT).library.remove(snapshot.name)} remove={remove} />
      </div>
    </div>
  )
}

export function SnapshotList(props: Props): JSX.Element {
  const { host, snapshots } = props
  const text = localised(TOOLS_TEXT).snapshots
  const saveButton = useRef<HTMLButtonElement>(null)
  const list = useLoaded(() => snapshots.list(), [host.blobs.revision])
  const inFile = useLoaded(props.level, [])?.snapshots ?? []
  return (
    <>
      <h3>{text.title}</h3>
      <button ref={saveButton} class="button" onClick={() => void snapshots.save()}>
        <Icon name="bookmark" />
        {localised(TEXT).actions.saveSnapshot}
      </button>
      {list?.map((snapshot) => (
        <Entry key={snapshot.id} {...props} snapshot={snapshot} onRemove={() => saveButton.current?.focus()} />
      ))}
      {inFile.map((moves, index) => (
        <div key={index} class="entry">
          {/* A file's moves may be anyone's, so they count as its solutions do. */}
          <RestoreButton
            {...props}
            snapshot={{ name: text.fromFile(formatNumber(index + 1)), moves, assists: ['watched'] }}
          />
        </div>
      ))}
      {list?.length === 0 && <p class="quiet">{text.about}</p>}
    </>
  )
}

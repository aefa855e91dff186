import type { JSX } from 'preact'
import { useLayoutEffect, useMemo, useState } from 'preact/hooks'
import type { Host } from '#engine/host'
import { formatNumber, localised, messages } from '#engine/locale'
import type { Point } from '#engine/rules/grid'
import { theme } from '#engine/theme'
import { useLoaded } from '#engine/use-loaded'
import { Icon } from '#widgets/icon'
import { IconButton } from '#widgets/icon-button'
import { Picture } from '#widgets/picture'
import { RemoveButton } from '#widgets/remove-button'
import { Slider, TextField } from '#widgets/setting-rows'
import { art } from '../art'
import { mirror, resize, rotate, type Rows } from '../levels/rows'
import { OWN_LEVELS, type Draft } from '../library/documents'
import { exportCollection } from '../library/export'
import { DRAFT, levelOf } from '../library/sets'
import { TEXT } from '../text/play'
import { DraftStore, type GivenLevel } from './drafts'
import { EditorCanvas } from './editor-canvas'
import { LevelStatus } from './level-status'
import { BRUSHES, paint, SIDES, type Brush } from './painting'
import { useDraftHistory } from './use-draft-history'
import './editor.css'

const BRUSH_PICTURES: Readonly<Record<Exclude<Brush, 'floor'>, string>> = {
  wall: 'wall-0',
  box: 'crate',
  goal: 'goal',
  keeper: 'keeper-down-stand',
}

function Editor({ host, store, first }: { host: Host; store: DraftStore; first: Draft }): JSX.Element {
  const history = useDraftHistory(store, first)
  const { draft, canUndo, canRedo } = history
  const [brush, setBrush] = useState<Brush>('wall')
  const { rows } = draft
  const size = { width: rows[0]!.length, height: rows.length }
  const level = useMemo(() => levelOf(draft), [draft])
  const drawings = useMemo(() => art(theme.value), [theme.value])
  const stored = useLoaded(() => OWN_LEVELS.read(host, store.idOf(draft)), [draft.level, draft.saved])
  const { editor: text, spoken, library } = localised(TEXT)

  const [undo, redo] = [() => history.step(-1), () => history.step(1)]
  useLayoutEffect(() => host.offerHistory({ undo: canUndo ? undo : undefined, redo: canRedo ? redo : undefined }))
  async function reportSaved(id: string): Promise<void> {
    await OWN_LEVELS.written(host, id)
    host.notify('news', () => text.saved)
  }
  async function save(): Promise<void> {
    const id = await store.save(draft)
    history.markSaved()
    await reportSaved(id)
  }
  async function startNew(): Promise<void> {
    const id = await store.saveIfUnsaved(draft)
    // A stroke that was drawn meanwhile is not in My Levels.
    if (history.isCurrent()) history.change(store.blank(draft.author))
    if (id) await reportSaved(id)
  }
  function testPlay(): void {
    // The latest draft is the one that is played, and another window may have written one since.
    store.write(draft)
    void host.openRun({ mode: 'levels', set: DRAFT, level: 1 })
  }
  function remove(): void {
    OWN_LEVELS.write(host, store.idOf(draft), undefined)
    history.change(store.blank(draft.author))
    host.notify('news', () => text.removed)
  }
  function paintSquares(squares: readonly Point[], used: Brush, continued: boolean): void {
    if (!continued) history.endGroup()
    history.change({ rows: squares.reduce<Rows>((before, square) => paint(before, square, used), rows) }, 'stroke')
  }

  function sizeSlider(side: 'width' | 'height'): JSX.Element {
    function resizeTo(length: number): void {
      const wanted = { ...size, [side]: length }
      // Resizing starts from the rows before the drag, so that shrinking and growing again loses nothing.
      history.change({ rows: resize(history.before('resize').rows, wanted.width, wanted.height) }, 'resize')
    }
    return (
      <Slider
        label={text[side]}
        min={SIDES.min}
        max={Math.max(size[side], SIDES.max)}
        step={1}
        format={formatNumber}
        value={size[side]}
        change={resizeTo}
      />
    )
  }

  return (
    <div class="editor">
      <div class="editor-board">
        <div class="segments">
          {BRUSHES.map((each) => (
            <button
              key={each}
              class="button icon"
              aria-label={spoken[each]}
              title={spoken[each]}
              aria-pressed={each === brush}
              onClick={() => setBrush(each)}
            >
              {each === 'floor' ? (
                <Icon name="erase" />
              ) : (
                <Picture class="brush" draw={() => drawings[BRUSH_PICTURES[each]]!} />
              )}
            </button>
          ))}
          <IconButton icon="undo" label={messages().commands['game.undo']} disabled={!canUndo} onClick={undo} />
          <IconButton icon="redo" label={messages().commands['game.redo']} disabled={!canRedo} onClick={redo} />
          <IconButton icon="restart" label={text.rotate} onClick={() => history.change({ rows: rotate(rows) })} />
          <IconButton icon="mirror" label={text.mirror} onClick={() => history.change({ rows: mirror(rows) })} />
        </div>
        <EditorCanvas
          host={host}
          rows={rows}
          brush={brush}
          choose={setBrush}
          stepHistory={(by) => history.step(by)}
          paint={paintSquares}
        />
        <LevelStatus level={level} />
      </div>
      <div class="editor-side">
        <TextField label={text.title} value={draft.title} change={(title) => history.change({ title }, 'title')} />
        <TextField label={text.author} value={draft.author} change={(author) => history.change({ author }, 'author')} />
        {sizeSlider('width')}
        {sizeSlider('height')}
        <button class="button" disabled={level.flaw !== null} onClick={testPlay}>
          <Icon name="play" />
          {text.test}
        </button>
        <button class="button" disabled={draft.saved} onClick={() => void save()}>
          <Icon name="check" />
          {text.save}
        </button>
        <div class="pair">
          <button class="button" onClick={() => void startNew()}>
            <Icon name="plus" />
            {text.new}
          </button>
          <IconButton
            icon="export"
            label={library.export}
            onClick={() => void exportCollection(host, { ...level, levels: [level] })}
          />
          {stored && <RemoveButton label={text.remove} remove={remove} />}
        </div>
        <p class="quiet">{text.keys}</p>
      </div>
    </div>
  )
}

/** Opens the editor on the draft, or on the given level. A draft that this replaces goes to My Levels first. */
export async function showEditor(host: Host, given?: GivenLevel): Promise<void> {
  const store = new DraftStore(host)
  const first = await store.open(given)
  host.openDialog({
    class: 'editing',
    title: () => localised(TEXT).actions.editor,
    body: () => <Editor host={host} store={store} first={first} />,
  })
}

import type { JSX } from 'preact'
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks'
import type { Host } from '#engine/host'
import { formatNumber, localised, messages } from '#engine/locale'
import { theme } from '#engine/theme'
import { useLoaded } from '#engine/use-loaded'
import { Icon, type IconName } from '#widgets/icon'
import { Picture } from '#widgets/picture'
import { RemoveButton } from '#widgets/remove-button'
import { Slider, TextField } from '#widgets/setting-rows'
import { art } from '../art'
import { mirror, resize, rotate, type Rows } from '../levels/rows'
import { OWN_LEVELS, type Draft } from '../library/documents'
import { DRAFT, exportCollection, levelOf } from '../library/sets'
import { TEXT } from '../text/play'
import { DraftStore, type GivenLevel } from './drafts'
import { EditorCanvas } from './editor-canvas'
import { LevelStatus } from './level-status'
import { BRUSHES, paint, SIDES, type Brush } from './painting'
import './editor.css'

const PICTURES: Readonly<Record<Exclude<Brush, 'floor'>, string>> = {
  wall: 'wall-0',
  box: 'crate',
  goal: 'goal',
  keeper: 'keeper-down-stand',
}

function Editor({ host, store, first }: { host: Host; store: DraftStore; first: Draft }): JSX.Element {
  const [history, setHistory] = useState({ drafts: [first], at: 0 })
  const latestHistory = useRef(history)
  const { drafts, at } = history
  const [brush, setBrush] = useState<Brush>('wall')
  const lastUndoGroup = useRef<string>(undefined)
  const draft = drafts[at]!
  const { rows } = draft
  const [width, height] = [rows[0]!.length, rows.length]
  const level = useMemo(() => levelOf(draft), [draft])
  const drawings = useMemo(() => art(theme.value), [theme.value])
  const stored = useLoaded(() => OWN_LEVELS.read(host, store.idOf(draft)), [draft.level, draft.saved])
  const { editor: text, spoken, library } = localised(TEXT)

  function updateHistory(next: { drafts: Draft[]; at: number }): void {
    store.write(next.drafts[next.at]!)
    latestHistory.current = next
    setHistory(next)
  }
  /** Changes the draft. Consecutive changes with the same `undoGroup` are one step of undo. */
  function change(changes: Partial<Draft>, undoGroup?: string): void {
    if (changes.rows?.join() === rows.join() && !changes.level) return
    const kept = drafts.slice(0, undoGroup && undoGroup === lastUndoGroup.current ? at : at + 1)
    lastUndoGroup.current = undoGroup
    updateHistory({ drafts: [...kept, { ...draft, saved: false, ...changes }], at: kept.length })
  }
  function stepHistory(step: number): void {
    lastUndoGroup.current = undefined
    if (drafts[at + step]) updateHistory({ drafts: drafts.map((each) => ({ ...each, saved: false })), at: at + step })
  }
  const [canUndo, canRedo] = [at > 0, at < drafts.length - 1]
  useLayoutEffect(() =>
    host.offerHistory({
      undo: canUndo ? () => stepHistory(-1) : undefined,
      redo: canRedo ? () => stepHistory(1) : undefined,
    }),
  )
  async function reportSaved(id: string): Promise<void> {
    await OWN_LEVELS.written(host, id)
    host.notify('news', () => text.saved)
  }
  async function save(): Promise<void> {
    const id = await store.save(draft)
    const now = latestHistory.current
    updateHistory({ ...now, drafts: now.drafts.map((each) => (each === draft ? { ...draft, saved: true } : each)) })
    await reportSaved(id)
  }
  async function startNew(): Promise<void> {
    const id = await store.saveIfUnsaved(draft)
    // A stroke that was drawn meanwhile is not in My Levels.
    if (latestHistory.current === history) change(store.blank(draft.author))
    if (id) await reportSaved(id)
  }
  function test(): void {
    // The latest draft is the one that is played, and another window may have written one since.
    store.write(draft)
    void host.openRun({ mode: 'levels', set: DRAFT, level: 1 })
  }
  function remove(): void {
    OWN_LEVELS.write(host, store.idOf(draft), undefined)
    change(store.blank(draft.author))
    host.notify('news', () => text.removed)
  }
  // Shrinking and growing again in one drag of a slider loses nothing.
  const resized = (across: number, down: number): void =>
    change({ rows: resize(lastUndoGroup.current === 'resize' ? drafts[at - 1]!.rows : rows, across, down) }, 'resize')
  const tool = (
    icon: IconName,
    label: string,
    run: () => void,
    { enabled = true, showLabel = false } = {},
  ): JSX.Element => (
    <button
      class={showLabel ? 'button' : 'button icon'}
      aria-label={label}
      title={label}
      disabled={!enabled}
      onClick={run}
    >
      <Icon name={icon} />
      {showLabel && label}
    </button>
  )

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
                <Picture class="brush" draw={() => drawings[PICTURES[each]]!} />
              )}
            </button>
          ))}
          {tool('undo', messages().commands['game.undo'], () => stepHistory(-1), { enabled: canUndo })}
          {tool('redo', messages().commands['game.redo'], () => stepHistory(1), { enabled: canRedo })}
          {tool('restart', text.rotate, () => change({ rows: rotate(rows) }))}
          {tool('mirror', text.mirror, () => change({ rows: mirror(rows) }))}
        </div>
        <EditorCanvas
          host={host}
          rows={rows}
          brush={brush}
          choose={setBrush}
          stepHistory={stepHistory}
          paint={(squares, used, continued) => {
            if (!continued) lastUndoGroup.current = undefined
            change({ rows: squares.reduce<Rows>((before, square) => paint(before, square, used), rows) }, 'stroke')
          }}
        />
        <LevelStatus level={level} />
      </div>
      <div class="editor-side">
        <TextField label={text.title} value={draft.title} change={(title) => change({ title }, 'title')} />
        <TextField label={text.author} value={draft.author} change={(author) => change({ author }, 'author')} />
        <Slider
          label={text.width}
          min={SIDES.min}
          max={Math.max(width, SIDES.max)}
          step={1}
          format={formatNumber}
          value={width}
          change={(across) => resized(across, height)}
        />
        <Slider
          label={text.height}
          min={SIDES.min}
          max={Math.max(height, SIDES.max)}
          step={1}
          format={formatNumber}
          value={height}
          change={(down) => resized(width, down)}
        />
        {tool('play', text.test, test, {
          enabled: !level.flaw,
          showLabel: true,
        })}
        {tool('check', text.save, () => void save(), { enabled: !draft.saved, showLabel: true })}
        <div class="pair">
          {tool('plus', text.new, () => void startNew(), { showLabel: true })}
          {tool('export', library.export, () => void exportCollection(host, { ...level, levels: [level] }))}
          {stored && <RemoveButton label={text.remove} remove={remove} />}
        </div>
        <p class="quiet">{text.keys}</p>
      </div>
    </div>
  )
}

/** Opens the editor on the draft, or on the given level. A draft that this replaces goes to My Levels first. */
export async function openEditor(host: Host, given?: GivenLevel): Promise<void> {
  const store = new DraftStore(host)
  const first = await store.open(given)
  host.openDialog({
    class: 'editing',
    title: () => localised(TEXT).actions.editor,
    body: () => <Editor host={host} store={store} first={first} />,
  })
}

import { useRef, useState } from 'preact/hooks'
import type { Draft } from '../library/documents'
import type { DraftStore } from './drafts'

export interface DraftHistory {
  readonly draft: Draft
  readonly canUndo: boolean
  readonly canRedo: boolean
  /** Changes the draft. Consecutive changes with the same `undoGroup` are one step of undo. */
  change(changes: Partial<Draft>, undoGroup?: string): void
  /** Makes the next change a new step of undo, whatever its group. */
  endGroup(): void
  /** Returns the draft as it was before an undo group began, or the present one if that group is not under way. */
  before(undoGroup: string): Draft
  /** Undoes with -1, and redoes with 1. */
  step(by: -1 | 1): void
  /** Notes that `draft` is in My Levels, even if it has been changed since this render. */
  markSaved(): void
  /** Returns whether nothing has changed since this render. */
  isCurrent(): boolean
}

/** Holds the editor's undo history, and stores the draft at each change. */
export function useDraftHistory(store: DraftStore, first: Draft): DraftHistory {
  const [state, setState] = useState({ drafts: [first], at: 0 })
  const latest = useRef(state)
  const lastGroup = useRef<string>(undefined)
  const { drafts, at } = state
  const draft = drafts[at]!

  function update(next: typeof state): void {
    store.write(next.drafts[next.at]!)
    latest.current = next
    setState(next)
  }

  return {
    draft,
    canUndo: at > 0,
    canRedo: at < drafts.length - 1,
    change(changes, undoGroup) {
      if (changes.rows?.join() === draft.rows.join() && !changes.level) return
      const kept = drafts.slice(0, undoGroup && undoGroup === lastGroup.current ? at : at + 1)
      lastGroup.current = undoGroup
      update({ drafts: [...kept, { ...draft, saved: false, ...changes }], at: kept.length })
    },
    endGroup() {
      lastGroup.current = undefined
    },
    before: (undoGroup) => (lastGroup.current === undoGroup ? drafts[at - 1]! : draft),
    step(by) {
      lastGroup.current = undefined
      if (drafts[at + by]) update({ drafts: drafts.map((each) => ({ ...each, saved: false })), at: at + by })
    },
    markSaved() {
      const now = latest.current
      update({ ...now, drafts: now.drafts.map((each) => (each === draft ? { ...draft, saved: true } : each)) })
    },
    isCurrent: () => latest.current === state,
  }
}

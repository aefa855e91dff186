import type { ControllerContext } from '#engine/controller'
import { formatNumber, localised } from '#engine/locale'
import { hashText } from '#engine/rules/hash'
import { stepsTaken } from '#engine/rules/puzzle'
import { sokoban, type State } from '../../rules'
import { writeMoves } from '../../rules/lurd'
import { TOOLS_TEXT } from '../../text/tools'
import { SNAPSHOTS } from '../documents'
import { playAtOnce } from '../history'

export type Snapshot = Awaited<ReturnType<typeof SNAPSHOTS.all>>[number]

const text = (): (typeof TOOLS_TEXT)['en']['snapshots'] => localised(TOOLS_TEXT).snapshots

/** Keeps one board's named positions, each as the moves that lead to it. */
export class Snapshots {
  readonly #context: Pick<ControllerContext<State>, 'run' | 'input' | 'host'>
  readonly #boardId: string
  /** These are the points in the history on either side of a restore, until the player does anything else. */
  #restore?: { readonly undo: number; readonly redo: number }
  /** Each save waits for the one before it, or two quick saves would take the same number. */
  #lastAdded: Promise<unknown> = Promise.resolve()

  constructor(context: Pick<ControllerContext<State>, 'run' | 'input' | 'host'>, boardId: string) {
    this.#context = context
    this.#boardId = boardId
  }

  get #canSave(): boolean {
    const { board, position } = this.#context.run.state
    return position.moves > 0 && !sokoban.isSolved(board, position)
  }

  /** A restore is a restart and many moves. Straight after it, these actions take it back and redo it as one. */
  get historyActions(): { undo?: () => void; redo?: () => void } {
    const restore = this.#restore
    if (!restore) return {}
    const action = this.#context.run.state.past.length === restore.redo ? 'undo' : 'redo'
    return {
      [action]: () => {
        this.#context.input(performance.now(), 'seek', [restore[action]])
        this.#restore = restore
      },
    }
  }

  /** Returns the board's snapshots, the latest first. */
  async list(): Promise<Snapshot[]> {
    const { host } = this.#context
    const ids = (await SNAPSHOTS.ids(host)).filter((id) => id.startsWith(`${this.#boardId}.`))
    const read = await Promise.all(ids.map(async (id) => ({ id, stored: await SNAPSHOTS.read(host, id) })))
    return read.flatMap(({ id, stored }) => (stored ? [{ ...stored, id }] : [])).sort((a, b) => b.addedAt - a.addedAt)
  }

  /** Saves the present position under the first free number, unless the same moves are saved already. */
  async save(): Promise<void> {
    const { host, run } = this.#context
    if (!this.#canSave) return host.notify('news', () => text().nothingToSave)
    const [moves, assists] = [writeMoves(stepsTaken(run.state.past)), [...run.assists]]
    const id = `${this.#boardId}.${hashText(moves)}`
    const added = this.#lastAdded.then(() => this.#add(id, { moves, assists }))
    this.#lastAdded = added
    const { name, isNew } = await added
    await SNAPSHOTS.written(host, id)
    host.notify('news', () => text()[isNew ? 'saved' : 'known'](name))
  }

  rename({ id, ...stored }: Snapshot, name: string): void {
    if (name.trim()) SNAPSHOTS.write(this.#context.host, id, { ...stored, name: name.trim() })
  }

  remove({ id }: Snapshot): void {
    SNAPSHOTS.write(this.#context.host, id, undefined)
  }

  restore({ moves, assists }: Pick<Snapshot, 'moves' | 'assists'>): void {
    const { run, input } = this.#context
    const undo = run.state.past.length
    for (const assist of assists) run.noteAssist(assist)
    input(performance.now(), 'restart')
    playAtOnce(this.#context, moves)
    this.#restore = { undo, redo: run.state.past.length }
  }

  /** The controller calls this at each of the run's events. */
  react(): void {
    this.#restore = undefined
  }

  async #add(id: string, line: Pick<Snapshot, 'moves' | 'assists'>): Promise<{ name: string; isNew: boolean }> {
    const others = await this.list()
    const same = others.find((other) => other.id === id)
    if (same) return { name: same.name, isNew: false }
    let number = others.length + 1
    while (others.some(({ name }) => name === text().name(formatNumber(number)))) number++
    const name = text().name(formatNumber(number))
    const addedAt = Math.max(Date.now(), (others[0]?.addedAt ?? 0) + 1)
    SNAPSHOTS.write(this.#context.host, id, { ...line, name, addedAt })
    return { name, isNew: true }
  }
}

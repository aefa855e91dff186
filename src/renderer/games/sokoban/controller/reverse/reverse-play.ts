import { signal } from '@preact/signals'
import { announce } from '#engine/announce'
import type { ControllerContext } from '#engine/controller'
import { follow } from '#engine/follow'
import type { Playback } from '#engine/input/playback'
import { localised } from '#engine/locale'
import { DIRECTIONS, neighbour, type Direction } from '#engine/rules/grid'
import { directionArgs, stepsTaken } from '#engine/rules/puzzle'
import type { HistoryAction } from '#engine/rules/rules'
import { movesBoxes, sokoban, type GameEvent, type State, type Step } from '../../rules'
import { letterOf, pushesIn, writeWalk } from '../../rules/lurd'
import { attemptsOf, findMeeting } from '../../rules/meeting'
import { opposite, ReverseLine } from '../../rules/reverse'
import { walkingDistances, walkTo } from '../../rules/routes'
import { TOOLS_TEXT } from '../../text/tools'
import type { SokobanView } from '../../view'
import type { BoardPlay } from '../board-play'
import { REVERSE_LINES } from '../documents'
import { playMeeting } from './play-meeting'

/** Lets the player pull boxes from the goals. Nothing enters the run until the two halves meet. */
export class ReversePlay implements BoardPlay {
  /** This is set while the run has been pushed onto a position of the reverse line. */
  readonly isMet = signal(false)
  readonly #context: ControllerContext<State, GameEvent>
  readonly #view: Pick<SokobanView, 'shown' | 'markers'>
  readonly #playback: Playback
  readonly #boardId: string
  /** This goes up at each change to the line. */
  readonly #revision = signal(0)
  #line?: ReverseLine
  #assists: readonly string[] = []
  #isJoined = false
  #isClosed = false

  constructor(
    context: ControllerContext<State, GameEvent>,
    view: Pick<SokobanView, 'shown' | 'markers'>,
    playback: Playback,
    boardId: string,
  ) {
    this.#context = context
    this.#view = view
    this.#playback = playback
    this.#boardId = boardId
    void this.#load()
  }

  /** Returns the line while it is on screen. A component that reads it follows each change. */
  get shownLine(): ReverseLine | undefined {
    follow(this.#revision)
    return this.#view.shown.reverse.value && this.#line
  }

  /** These take the place of the run's own while the line is on screen. */
  readonly historyActions = {
    undo: (): void => void this.#changed('stepped-back', this.#line!.undo()),
    redo: (): void => void this.#changed('stepped', this.#line!.redo()),
    undoPush: (): void => this.#repeatUntilPull('undo'),
    redoPush: (): void => this.#repeatUntilPull('redo'),
    restart: (): void => {
      while (this.#line!.past.length > 0) this.#line!.undo()
      this.#jumped()
    },
  }

  can(action: HistoryAction): boolean | undefined {
    const line = this.shownLine
    return line && (action === 'redo' ? line.future : line.past).length > 0
  }

  toggle(): void {
    if (this.shownLine) {
      this.leave()
      return announce(localised(TOOLS_TEXT).reverse.left)
    }
    const { board, position } = this.#context.run.state
    if (sokoban.isSolved(board, position)) this.#context.input(performance.now(), 'restart')
    this.#playback.stop()
    this.#line ??= new ReverseLine(board)
    if (this.#join()) return
    this.#view.shown.reverse.value = this.#line
    this.#save()
    if (this.#line.pulls === 0) this.#context.host.notify('news', () => localised(TOOLS_TEXT).reverse.howTo)
    else announce(localised(TOOLS_TEXT).reverse.title)
  }

  leave(): void {
    if (!this.#view.shown.reverse.peek()) return
    this.#view.markers.held.value = undefined
    this.#view.shown.reverse.value = undefined
    this.#save()
  }

  /** Walking into a box takes hold of it, and backing straight away from it then pulls it. */
  step(_now: number, direction: Direction): boolean {
    const { board, position } = this.#line!
    const { held } = this.#view.markers
    const pulls = held.peek() !== undefined && held.peek() === neighbour(board, position.keeper, opposite(direction))
    if (this.#play(letterOf(direction, pulls))) return true
    this.#context.present({ type: 'blocked', direction })
    const ahead = neighbour(board, position.keeper, direction)
    if (ahead !== undefined && position.boxes[ahead]) {
      held.value = ahead
      announce(localised(TOOLS_TEXT).reverse.holding)
    }
    return false
  }

  /** Until the first pull, the keeper can be put where no walk leads. */
  goTo(_now: number, square: number): boolean {
    const line = this.#line!
    const walk = walkTo(line.board, line.position, square)
    return walk ? this.#play(writeWalk(walk)) : this.#place(square)
  }

  send(_now: number, moves: string): boolean {
    return this.#play(moves)
  }

  /** Lets go of the box. With none held, it puts the keeper in the next area, until the first pull. */
  letGo(): void {
    const line = this.shownLine
    const { held } = this.#view.markers
    if (held.peek() !== undefined) {
      held.value = undefined
      this.#context.wake()
      announce(localised(TOOLS_TEXT).reverse.released)
    } else if (line) {
      const [areas, walked] = [line.areas(), walkingDistances(line.board, line.position)]
      this.#place(areas[(areas.findIndex((square) => walked[square] !== -1) + 1) % areas.length] ?? -1)
    }
  }

  /** The controller calls this at each of the run's events, any of which brings the run back on screen. */
  react(event: GameEvent): void {
    this.leave()
    if (event.type === 'solved' && this.#isJoined) {
      this.#line = undefined
      this.#isJoined = false
      REVERSE_LINES.write(this.#context.host, this.#boardId, undefined)
    }
    if (!movesBoxes(event)) return
    const { board, position, past } = this.#context.run.state
    const meeting = this.#line?.pulls ? findMeeting(board, [stepsTaken(past)], this.#line.steps) : undefined
    this.isMet.value = meeting !== undefined && pushesIn(meeting.forward) === position.pushes
  }

  close(): void {
    this.#isClosed = true
  }

  get #pointInRun(): string {
    return `${this.#context.run.header.id} ${this.#context.run.time}`
  }

  async #load(): Promise<void> {
    const stored = await REVERSE_LINES.read(this.#context.host, this.#boardId)
    if (!stored || this.#line || this.#isClosed) return
    const line = new ReverseLine(this.#context.run.state.board)
    if (!line.place(stored.keeper)) return
    for (const move of stored.moves) if (line.play(move).length === 0) break
    this.#line = line
    this.#assists = stored.assists
    if (stored.shownIn === this.#pointInRun) this.#view.shown.reverse.value = line
  }

  #save(): void {
    const { run, host } = this.#context
    const line = this.#line!
    const isEmpty = line.past.length + line.future.length === 0
    this.#assists = [...new Set([...(isEmpty ? [] : this.#assists), ...run.assists])]
    const isShown = this.#view.shown.reverse.peek() !== undefined
    if (isShown && line.pulls > 0) this.#keepRun()
    const stored = { ...line.record, assists: [...this.#assists], shownIn: isShown ? this.#pointInRun : undefined }
    REVERSE_LINES.write(host, this.#boardId, isShown || line.pulls > 0 ? stored : undefined)
    this.#revision.value = this.#revision.peek() + 1
  }

  /**
   * Makes sure that Continue leads back here. A run with no inputs is not saved, so this queues a step, which moves
   * nothing.
   */
  #keepRun(): void {
    const { run, input } = this.#context
    if (run.state.past.length + run.state.future.length > 0) return
    DIRECTIONS.some((direction) => input(performance.now(), 'queue', directionArgs([direction])))
  }

  #play(moves: string): boolean {
    return this.#changed('stepped', this.#line!.play(moves))
  }

  #place(square: number): boolean {
    const isPlaced = this.#line!.place(square)
    if (isPlaced) this.#jumped()
    return isPlaced
  }

  #repeatUntilPull(action: 'undo' | 'redo'): void {
    const line = this.#line!
    const { pulls } = line
    while (line.pulls === pulls) if (line[action]().length === 0) break
    this.#jumped()
  }

  #jumped(): void {
    this.#view.markers.held.value = undefined
    this.#context.present({ type: 'jumped' })
    this.#save()
  }

  /** Shows and saves some steps, and returns whether there were any. The keeper keeps hold of a box just pulled. */
  #changed(type: 'stepped' | 'stepped-back', steps: readonly Step[]): boolean {
    const last = steps.at(-1)
    if (!last) return false
    this.#view.markers.held.value = type === 'stepped' ? last.pull?.to : last.pull?.push?.to
    this.#context.present({ type, steps })
    this.#save()
    if (type === 'stepped' && steps.some(({ pull }) => pull)) this.#join()
    return true
  }

  /**
   * Plays the solution into the run if the halves meet, and returns whether they do. The line is kept until the win.
   */
  #join(): boolean {
    const { run, host, controls } = this.#context
    const meeting = findMeeting(run.state.board, attemptsOf(run.state), this.#line!.steps)
    if (!meeting) return false
    this.leave()
    this.#isJoined = true
    for (const assist of this.#assists) run.noteAssist(assist)
    // A key that is still down from the last pull would stop the playback.
    controls.stop(performance.now())
    playMeeting(this.#context, this.#playback, meeting)
    host.notify('news', () => localised(TOOLS_TEXT).reverse.joined)
    return true
  }
}

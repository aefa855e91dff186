import { computed, signal, type ReadonlySignal, type Signal } from '@preact/signals'
import { FIRST_PLAYER } from '#shared/stored/input'
import type { SavedRun } from '#shared/stored/run'
import type { Images } from '../art/images'
import { heardMilestone } from '../audio/music/heard'
import { RunSound } from '../audio/run-sound'
import type { Volumes } from '../audio/speaker'
import type { GameController } from '../controller'
import { follow } from '../follow'
import type { GameModule } from '../game'
import type { Host } from '../host'
import type { Actions } from '../input/actions'
import { Controls } from '../input/controls'
import type { InputSource, SendInput } from '../input/source'
import type { Gesture, Stroke } from '../input/stroke'
import type { Numbers } from '../mode'
import type { Attempt } from '../review/attempt'
import { range } from '../rules/numbers'
import type { HistoryAction, Outcome, Values } from '../rules/rules'
import { Autosave } from '../session/autosave'
import { IN_FLIGHT_MS } from '../session/clock'
import type { Run } from '../session/run'
import { Session, type Phase } from '../session/session'
import type { Stage } from '../stage/stage'
import type { View, ViewContext } from '../view'
import { dispatchGameEvent } from './dispatch-event'
import { FrameLoop } from './frame-loop'
import type { ReplayTimeline } from './replay-timeline'
import type { RunDisplay } from './run-display'

/** A puzzle's clock waits for a player who has stopped this long, and so does a ghost. */
const GHOST_WAIT_MS = 30_000

const HISTORY_COMMANDS: readonly HistoryAction[] = ['undo', 'redo', 'restart']

export interface LiveRunOptions {
  readonly run: Run
  readonly gameModule: GameModule
  readonly actions: Actions
  readonly host: Host
  readonly stage: Stage
  /** The images are the game's art, in the theme that the player has chosen. */
  readonly images: ReadonlySignal<Images>
  readonly volumes: ReadonlySignal<Volumes>
  /** These are the values of the record to beat. */
  readonly best: Values | undefined
  readonly racedReplay?: ReplayTimeline
  /** Play stops once this try at a reviewed moment has ended. */
  readonly attempt?: Attempt
  readonly preferences: (player: number) => Numbers
  readonly playerName: (player: number) => string
  /** Returns the speed of real-time play, of which 1 is full. */
  readonly speed: () => number
  /** Returns a player's buttons that are down just now, each with the action that it is bound to. */
  readonly held: (player: number) => Iterable<readonly [button: string, action: string | undefined]>
  readonly save: (saved: SavedRun) => void
  /** An event that is one player's alone names them. */
  readonly rumble: (strength: number, player?: number) => void
  readonly onEnd: (outcome: Outcome) => void
  /** This is called if the game's own code throws. Nothing more is saved or drawn after it. */
  readonly onError: (error: unknown) => void
}

/** Plays a run: joins its session to the input sources, the game's view and controller, and the autosave. */
export class LiveRun implements RunDisplay {
  readonly run: Run
  readonly session: Session
  readonly view: View
  readonly controller: GameController
  readonly frames: FrameLoop
  readonly #options: LiveRunOptions
  readonly #controls = new Map<number, Controls>()
  readonly #values: Signal<Values>
  /** The possible actions are joined as text, so that those who follow them hear only of a real change. */
  readonly #possible = computed(() => {
    follow(this.#values)
    const { rules, state } = this.run
    return HISTORY_COMMANDS.filter((action) => this.controller.can?.(action) ?? rules.can?.(state, action)).join()
  })
  readonly #autosave: Autosave
  readonly #sound: RunSound
  readonly #subscriptions: (() => void)[]
  #closed = false
  #lastPhase?: Phase

  constructor(options: LiveRunOptions) {
    const { run, stage, gameModule, images, host } = options
    this.run = run
    this.#options = options
    this.session = new Session(run, performance.now(), options.speed)
    this.frames = new FrameLoop((now, elapsed) => this.#guard(() => this.#frame(now, elapsed)) ?? false)
    this.#values = signal(run.values)
    this.#autosave = new Autosave(run, options.save)
    this.#sound = new RunSound({
      soundtrack: gameModule.soundtrack,
      volumes: options.volumes,
      run: () => run,
      onHeard: (piece) => host.reachMilestone(heardMilestone(piece), 1),
    })

    const common = {
      run,
      phase: this.phase,
      wake: () => this.#wake(),
      preferences: (player = FIRST_PLAYER) => options.preferences(player),
    }
    this.view = gameModule.createView({
      ...common,
      values: this.#values,
      best: options.best,
      playerName: options.playerName,
      ghost: () => this.#ghost(),
      rebuild: () => {
        stage.discardScene()
        this.#wake()
      },
    })
    this.controller = gameModule.createController(
      {
        ...common,
        host,
        input: this.inputFor(FIRST_PLAYER),
        controls: this.controlsOf(FIRST_PLAYER),
        inputFor: (player) => this.inputFor(player),
        controlsOf: (player) => this.controlsOf(player),
        present: (event) => this.#present(event),
        fail: (error) => this.fail(error),
      },
      this.view,
    )

    run.onEvent = (event) => {
      options.attempt?.react(event)
      this.controller.react?.(event)
      this.#present(event)
      const strength = gameModule.rumble?.(event)
      if (strength) options.rumble(strength, gameModule.playerOf?.(event))
    }
    this.#subscriptions = [
      images.subscribe(() => {
        stage.show({ view: this.view, images, run })
        this.frames.wake()
      }),
      this.phase.subscribe((phase) => this.#enter(phase)),
    ]
  }

  get phase(): ReadonlySignal<Phase> {
    return this.session.phase
  }

  get values(): ReadonlySignal<Values> {
    return this.#values
  }

  /** Returns whether a game with a history could do this now. A component that asks follows the answer. */
  can(action: HistoryAction): boolean {
    return this.#possible.value.includes(action)
  }

  /** Returns the way for an input source to act as a player. */
  inputFor(player: number): SendInput {
    return (now, action, args) => this.#count(() => this.session.input(now, action, args, player))
  }

  /** Returns the source that a person's keys and pad buttons go to. */
  controlsOf(player: number): Controls {
    const controls =
      this.#controls.get(player) ??
      new Controls(this.#options.actions, (now, action) => this.#press(now, action, player))
    this.#controls.set(player, controls)
    return controls
  }

  gesture(stroke: Stroke, player: number): Gesture {
    return this.controller.gesture(stroke, player)
  }

  /** Carries out an action from a menu or a button on the screen, and resumes play. */
  command(action: string, args?: readonly number[]): void {
    this.session.resume(performance.now())
    if (!this.#answer(action, FIRST_PLAYER)) this.#count(() => this.session.command(performance.now(), action, args))
  }

  /** Notes some help that the player has had, and saves that. */
  noteAssist(name: string): void {
    this.run.noteAssist(name)
    this.#changed()
  }

  /** Lets go of every player's buttons. */
  releaseButtons(): void {
    for (const controls of this.#controls.values()) controls.stop(performance.now())
  }

  fail(error: unknown): void {
    if (this.#closed) return
    this.#autosave.cancel()
    this.#options.onError(error)
  }

  pause(): void {
    this.#guard(() => this.session.pause(performance.now()))
  }

  redraw(): void {
    this.#guard(() => {
      this.#options.stage.draw(this.#drawnPhase, 0)
      this.frames.wake()
    })
  }

  /** Saves at once, if a change is waiting for the autosave. */
  flush(): void {
    this.#autosave.flush()
  }

  close(): void {
    if (this.#closed) return
    this.flush()
    this.#closed = true
    for (const stop of this.#subscriptions) stop()
    this.#stopSources()
    this.frames.stop()
    this.#sound.close()
    this.controller.close?.()
    this.view.close?.()
  }

  get #sources(): InputSource[] {
    return [...this.#controls.values(), ...(this.controller.sources ?? [])]
  }

  /** Some games hide their board in a pause. A try at a moment is practice, and its board may be studied. */
  get #drawnPhase(): Phase {
    return this.#options.attempt ? (this.run.outcome ?? 'playing') : this.phase.peek()
  }

  #present(event: unknown): void {
    dispatchGameEvent(event, this.run.state, { stage: this.#options.stage, view: this.view, sound: this.#sound })
  }

  #stopSources(): void {
    for (const source of this.#sources) source.stop?.(performance.now())
  }

  #press(now: number, action: string, player: number): void {
    if (this.#answer(action, player)) return
    this.#count(() => {
      // The controller must judge the run as it stands at the press, and not as it stood at the last frame.
      if (this.controller.allows && this.phase.peek() === 'playing') this.session.frame(now)
      return this.controller.allows?.(action, player) !== false && this.session.input(now, action, [], player)
    })
  }

  /** Carries out an action that belongs to the controller or the view. Returns whether it was one. */
  #answer(action: string, player: number): boolean {
    const answer = this.controller.actions?.[action] ?? this.view.actions?.[action]
    if (!answer) return false
    this.#guard(() => answer(player))
    this.#wake()
    return true
  }

  /** Sends an input, and if it counts, shows and saves what has changed. */
  #count(send: () => boolean): boolean {
    const counted = this.#guard(send) === true
    if (counted) this.#changed()
    this.#wake()
    return counted
  }

  #enter(phase: Phase): void {
    // A direction that is still down from winning one puzzle must not walk into the next.
    const waited = this.#lastPhase === 'ready' || this.#lastPhase === 'countdown' || this.#lastPhase === 'paused'
    this.#lastPhase = phase
    const { outcome } = this.run
    if (phase === 'paused' || outcome) this.#stopSources()
    this.controller.enter?.(phase)
    this.#publish()
    this.#sound.set({ paused: phase === 'paused' || phase === 'countdown', music: phase === 'playing' })
    this.frames.wake()
    if (phase === 'playing') {
      for (const player of waited ? range(FIRST_PLAYER, this.run.playerCount) : [])
        this.controlsOf(player).pressHeld(this.session.playingSince, this.#options.held(player))
      this.#autosave.changed()
    } else if (phase === 'paused') {
      this.#autosave.save()
    } else if (outcome) {
      this.#autosave.cancel()
      this.#checkAttempt()
      this.#options.onEnd(outcome)
    }
  }

  #frame(now: number, elapsed: number): boolean {
    const { session } = this
    const isRunning = (): boolean => session.ticking && this.phase.peek() === 'playing'
    if (session.ticking) session.frame(now - IN_FLIGHT_MS)
    if (isRunning()) {
      for (const source of this.#sources) source.poll?.(now - IN_FLIGHT_MS)
      this.view.frame?.()
    }
    if (isRunning()) this.#changed()
    const phase = this.phase.peek()
    // The move that ended an attempt plays out.
    const frozen = (phase === 'paused' && !this.#options.attempt?.ended.peek()) || phase === 'countdown'
    const moving = this.#options.stage.draw(this.#drawnPhase, frozen ? 0 : elapsed)
    return session.ticking || (moving && !frozen)
  }

  #ghost(): ReturnType<ViewContext['ghost']> {
    const { racedReplay } = this.#options
    if (!racedReplay) return undefined
    const time = this.session.timeAt(performance.now())
    return {
      place: racedReplay.traceAt(time)?.[2] ?? -1,
      moving: time < racedReplay.replay.time && time < this.run.time + GHOST_WAIT_MS && !this.run.outcome,
    }
  }

  #wake(): void {
    if (!this.#closed) this.frames.wake()
  }

  #publish(): void {
    this.#values.value = this.run.values
  }

  #changed(): void {
    this.#publish()
    if (!this.run.outcome) this.#autosave.changed()
    this.#checkAttempt()
  }

  #checkAttempt(): void {
    if (this.#options.attempt?.check()) this.session.stop(performance.now())
  }

  #guard<T>(work: () => T): T | undefined {
    if (this.#closed) return undefined
    try {
      return work()
    } catch (error) {
      this.fail(error)
      return undefined
    }
  }
}

import { computed, signal, type ReadonlySignal, type Signal } from '@preact/signals'
import type { SavedRun } from '#shared/stored/run'
import type { Settings } from '#shared/stored/settings'
import { Speaker } from '../audio/speaker'
import { follow } from '../follow'
import { FrameLoop } from './frame-loop'
import type { GameModule } from '../game'
import type { Host } from '../host'
import type { Actions } from '../input/actions'
import { Controls } from '../input/controls'
import { dispatchGameEvent } from './dispatch-event'
import type { ReplayTimeline } from './replay-timeline'
import type { HistoryAction, Outcome, Values } from '../rules/rules'
import { Autosave } from '../session/autosave'
import { IN_FLIGHT_MS } from '../session/clock'
import type { Run } from '../session/run'
import { Session, type Phase } from '../session/session'
import type { Stage } from '../stage/stage'
import type { Images } from '../art/images'
import type { RunDisplay, ViewContext, View } from '../view'

/** A puzzle's clock waits for a player who has stopped this long, and so does a ghost. */
const GHOST_PATIENCE_MS = 30_000

const HISTORY_COMMANDS: readonly HistoryAction[] = ['undo', 'redo', 'restart']

export interface LiveRunOptions {
  readonly host: Host
  readonly best: Values | undefined
  /** The replay that is being raced. */
  readonly rival?: ReplayTimeline
  readonly run: Run
  /** The game's art, in the look that the player has chosen. */
  readonly images: ReadonlySignal<Images>
  readonly gameModule: GameModule
  readonly stage: Stage
  readonly actions: Actions
  readonly settings: ReadonlySignal<Settings>
  /** The buttons that are down just now, each with the action that it is bound to. */
  readonly held: () => Iterable<readonly [button: string, action: string | undefined]>
  readonly save: (saved: SavedRun) => void
  readonly rumble: (strength: number) => void
  readonly onEnd: (outcome: Outcome) => void
  /** The game's own code has thrown. Nothing more is saved or drawn. */
  readonly onError: (error: unknown) => void
}

/** A run on screen: joins its session to the controls, the stage, the sound and the autosave. */
export class LiveRun implements ViewContext, RunDisplay {
  readonly live = true
  readonly run: Run
  readonly host: Host
  readonly best: Values | undefined
  readonly view: View
  readonly session: Session
  readonly controls: Controls
  readonly frames: FrameLoop
  readonly #options: LiveRunOptions
  readonly #values: Signal<Values>
  /** As text, so that those who follow it hear only of a real change. */
  readonly #possible = computed(() => {
    follow(this.#values)
    return HISTORY_COMMANDS.filter((action) => this.run.rules.can?.(this.run.state, action)).join()
  })
  readonly #autosave: Autosave
  readonly #speaker: Speaker
  readonly #subscriptions: (() => void)[]
  #closed = false
  #lastPhase?: Phase

  constructor(options: LiveRunOptions) {
    const { run, stage, gameModule, images } = options
    this.run = run
    this.host = options.host
    this.best = options.best
    this.#options = options
    this.session = new Session(run, performance.now(), () => options.settings.peek().gameSpeed / 100)
    this.controls = new Controls(options.actions, (now, action) => this.input(now, action))
    this.frames = new FrameLoop((now, elapsed) => this.#guard(() => this.#frame(now, elapsed)) ?? false)
    this.#values = signal(run.values)
    this.#autosave = new Autosave(run, options.save)
    this.#speaker = new Speaker(options.settings)

    this.view = gameModule.view(this)

    run.onEvent = (event) => {
      dispatchGameEvent(event, { gameModule, stage, view: this.view, speaker: this.#speaker })
      const strength = gameModule.rumble?.(event)
      if (strength) options.rumble(strength)
    }
    this.#subscriptions = [
      images.subscribe((latest) => {
        stage.show({ view: this.view, images: latest, run })
        this.frames.wake()
      }),

      this.session.phase.subscribe((phase) => this.#enter(phase)),
    ]
  }

  get phase(): ReadonlySignal<Phase> {
    return this.session.phase
  }

  get values(): ReadonlySignal<Values> {
    return this.#values
  }

  /** Whether a game with a history could do this now. A component that asks follows the answer. */
  can(action: HistoryAction): boolean {
    return this.#possible.value.includes(action)
  }

  input(now: number, action: string, args?: readonly number[]): boolean {
    return this.#act(action, () => {
      // The view must judge the run as it stands at the press, and not as it stood at the last frame.
      if (this.view.allows && this.phase.peek() === 'playing') this.session.frame(now)
      return this.view.allows?.(action) !== false && this.session.input(now, action, args)
    })
  }

  /** An input from a menu or a button. */
  command(action: string, args?: readonly number[]): void {
    this.session.resume(performance.now())
    this.#act(action, () => this.session.command(performance.now(), action, args))
  }

  ghost(): ReturnType<ViewContext['ghost']> {
    const { rival } = this.#options
    const time = this.session.timeAt(performance.now())
    const place = rival?.traceAt(time)?.[2]
    return (
      rival && {
        place: place ?? -1,
        moving: time < rival.replay.time && time < this.run.time + GHOST_PATIENCE_MS && !this.run.outcome,
      }
    )
  }

  wake(): void {
    if (!this.#closed) this.frames.wake()
  }

  rebuild(): void {
    this.#options.stage.discardScene()
    this.wake()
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
      this.#options.stage.draw(this.session.phase.peek(), 0)
      this.frames.wake()
    })
  }

  flush(): void {
    this.#autosave.flush()
  }

  close(): void {
    if (this.#closed) return
    this.flush()
    this.#closed = true
    for (const stop of this.#subscriptions) stop()
    this.frames.stop()
    this.#speaker.close()
    this.view.close?.()
  }

  #act(action: string, send: () => boolean): boolean {
    const answer = this.view.actions?.[action]
    const counted = this.#guard<unknown>(answer ?? send) === true && !answer
    if (counted) this.#changed()
    this.wake()
    return counted
  }

  #enter(phase: Phase): void {
    // A direction that is still down from winning one puzzle must not walk into the next.
    const waited = this.#lastPhase === 'ready' || this.#lastPhase === 'countdown' || this.#lastPhase === 'paused'
    this.#lastPhase = phase
    this.view.enter?.(phase)
    const { outcome } = this.session.run
    this.#publish()
    this.#speaker.set({ paused: phase === 'paused' || phase === 'countdown', music: phase === 'playing' })
    this.frames.wake()
    if (phase === 'playing') {
      if (waited) this.controls.pressHeld(this.session.playingSince, this.#options.held())
      this.#autosave.changed()
    } else if (phase === 'paused') {
      this.controls.forget(performance.now())
      this.#autosave.save()
    } else if (outcome) {
      this.#autosave.cancel()
      this.#options.onEnd(outcome)
    }
  }

  #frame(now: number, elapsed: number): boolean {
    const { session } = this
    if (session.ticking) session.frame(now - IN_FLIGHT_MS)
    if (session.ticking && this.phase.peek() === 'playing') this.view.tick?.(now - IN_FLIGHT_MS)
    const phase = session.phase.peek()
    if (session.ticking && phase === 'playing') this.#changed()
    const frozen = phase === 'paused' || phase === 'countdown'
    const moving = this.#options.stage.draw(phase, frozen ? 0 : elapsed)
    return session.ticking || (moving && !frozen)
  }

  #publish(): void {
    const { gameModule } = this.#options
    this.#values.value = this.run.values
    this.#speaker.setTune(gameModule.tuneOf?.(this.run.state) ?? gameModule.soundtrack.music)
  }

  #changed(): void {
    this.#publish()
    if (!this.session.run.outcome) this.#autosave.changed()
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

import { signal, type ReadonlySignal, type Signal } from '@preact/signals'
import type { Images } from '../art/images'
import { RunSound } from '../audio/run-sound'
import type { Volumes } from '../audio/speaker'
import type { GameModule } from '../game'
import type { Numbers } from '../mode'
import { clamp } from '../rules/numbers'
import type { Values } from '../rules/rules'
import type { Run } from '../session/run'
import type { Phase } from '../session/session'
import type { Stage } from '../stage/stage'
import { dispatchGameEvent } from './dispatch-event'
import { FrameLoop } from './frame-loop'
import type { ReplayTimeline } from './replay-timeline'
import type { RunDisplay } from './run-display'

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8]
/** At any higher speed the sound effects are only noise. */
const FASTEST_WITH_SOUND = 2

/** A player needs this much of a replay, or of an excerpt from one. */
export type Timeline = Pick<ReplayTimeline, 'length' | 'runAt' | 'advance' | 'step'>

export interface ReplayPlayerOptions {
  readonly timeline: Timeline
  readonly gameModule: GameModule
  readonly stage: Stage
  readonly images: ReadonlySignal<Images>
  readonly preferences: () => Numbers
  readonly playerName: (player: number) => string
  readonly volumes: ReadonlySignal<Volumes>
  readonly onError: (error: unknown) => void
}

/** Plays a replay on screen. A seek makes a new run and a new view, so that no view has to go backward. */
export class ReplayPlayer {
  readonly playing = signal(true)
  readonly speed = signal(1)
  readonly position = signal(0)
  readonly current: Signal<{ readonly run: Run; readonly display: RunDisplay }>
  readonly #options: ReplayPlayerOptions
  readonly #values = signal<Values>({})
  readonly #phase = signal<Phase>('playing')
  readonly #frames = new FrameLoop((_now, elapsed) => this.#frame(elapsed))
  readonly #sound: RunSound
  readonly #stopFollowing: () => void
  #wanted?: number
  #exact = 0

  constructor(options: ReplayPlayerOptions) {
    this.#options = options
    this.#sound = new RunSound({
      soundtrack: options.gameModule.soundtrack,
      volumes: options.volumes,
      run: () => this.current.peek().run,
      hasEffects: () => this.speed.peek() <= FASTEST_WITH_SOUND,
    })
    this.current = signal(this.#displayAt(0))
    this.#stopFollowing = options.images.subscribe(() => this.seek(this.position.peek()))
    this.setPlaying(true)
  }

  setPlaying(playing: boolean): void {
    if (playing && this.position.peek() >= this.#options.timeline.length) this.seek(0)
    this.playing.value = playing
    this.#sound.set({ paused: !playing, music: playing })
    this.#frames.wake()
  }

  /** The seek happens at the next frame, so a drag costs one seek a frame at most. */
  seek(position: number): void {
    this.#wanted = clamp(Math.round(position), 0, this.#options.timeline.length)
    this.position.value = this.#wanted
    this.#frames.wake()
  }

  step(way: 1 | -1): void {
    this.setPlaying(false)
    this.seek(this.#options.timeline.step(this.position.peek(), way))
  }

  close(): void {
    this.#stopFollowing()
    this.#frames.stop()
    this.#sound.close()
    this.current.peek().display.view.close?.()
  }

  #displayAt(position: number): { run: Run; display: RunDisplay } {
    const { timeline, gameModule, stage, images, preferences, playerName } = this.#options
    const run = timeline.runAt(position)
    const wake = (): void => this.#frames.wake()
    const shared = { phase: this.#phase, values: this.#values }
    const view = gameModule.createView({
      ...shared,
      run,
      preferences,
      playerName,
      best: undefined,
      ghost: () => undefined,
      wake,
      rebuild: () => stage.discardScene(),
    })
    stage.show({ view, images, run })
    run.onEvent = (event) => dispatchGameEvent(event, run.state, { stage, view, sound: this.#sound })
    this.#exact = position
    this.#publish(run)
    return {
      run,
      display: {
        ...shared,
        view,
        frames: this.#frames,
        gesture: (stroke) => view.gesture?.(stroke) ?? {},
        redraw: () => {
          stage.draw(this.#phase.peek(), 0)
          wake()
        },
      },
    }
  }

  #frame(elapsed: number): boolean {
    const { timeline, stage, onError } = this.#options
    const passed = elapsed * this.speed.peek()
    try {
      if (this.#wanted !== undefined) {
        this.current.peek().display.view.close?.()
        this.current.value = this.#displayAt(this.#wanted)
        this.#wanted = undefined
      } else if (this.playing.peek()) {
        const { run, display } = this.current.peek()
        this.#exact = Math.min(timeline.length, this.#exact + passed)
        timeline.advance(run, (this.position.value = Math.floor(this.#exact)))
        display.view.frame?.()
        this.#publish(run)
        if (this.#exact === timeline.length) this.playing.value = false
      }
      // At the end the last move plays out, and in a pause nothing moves.
      const frozen = !this.playing.peek() && this.#exact < timeline.length
      if (this.#exact === timeline.length) this.#sound.set({ paused: false, music: false })
      return (stage.draw(this.#phase.peek(), frozen ? 0 : passed) && !frozen) || this.playing.peek()
    } catch (error) {
      onError(error)
      return false
    }
  }

  #publish(run: Run): void {
    this.#values.value = run.values
    this.#phase.value = run.outcome ?? 'playing'
  }
}

import { connectedPads } from '#engine/input/connected-pads'
import { PadReader, type PadOptions } from '#engine/input/pad-reader'
import type { PadLayout } from '#shared/stored/settings'
import { gameOf } from '../../games'
import type { App } from '../app/create-app'
import { press, release } from './buttons'

/** A pad sends no events, so it is polled: often in a run, and elsewhere still several times in the briefest tap. */
const POLL_MS = { running: 4, still: 12 }
const REPEAT_MS = { first: 320, later: 110 }
/** Asking for pads starts a service of the browser's, which the first screen need not wait for. */
const START_MS = 250

/** A setting's key has at most 100 characters. */
const nameOf = (pad: Gamepad): string => pad.id.slice(0, 100)
const slotOf = (pad: Gamepad): string => `${pad.index} ${pad.id}`

/** This reads the pads, and turns their buttons into presses, repeats and releases. */
export class PadListener {
  readonly #app: App
  /** Each connected pad has a reader, kept by its slot and its name. */
  #readers = new Map<string, PadReader>()
  /** This holds when each button that is down, on any pad, next repeats. */
  readonly #down = new Map<string, number>()
  #timer?: ReturnType<typeof setTimeout>

  constructor(app: App) {
    this.#app = app
  }

  /** Listens for as long as the window has the focus. */
  listen(): void {
    addEventListener('focus', () => this.#start())
    addEventListener('blur', () => this.#stop())
    setTimeout(() => document.hasFocus() && this.#start(), START_MS)
  }

  #start(): void {
    addEventListener('gamepadconnected', this.#poll)
    addEventListener('gamepaddisconnected', this.#onDisconnected)
    this.#poll()
  }

  /**
   * Stops listening. Chromium spends 2% of a core while a page listens, and reports presses meant for other programs.
   */
  #stop(): void {
    removeEventListener('gamepadconnected', this.#poll)
    removeEventListener('gamepaddisconnected', this.#onDisconnected)
    clearTimeout(this.#timer)
    this.#report(new Set(), performance.now())
  }

  readonly #poll = (): void => {
    clearTimeout(this.#timer)
    const [time, pads, options] = [performance.now(), connectedPads(), this.#gameOptions()]
    this.#followConnections(pads)
    if (pads.length > 0) this.#timer = setTimeout(this.#poll, options ? POLL_MS.running : POLL_MS.still)
    this.#report(new Set(pads.flatMap((pad) => this.#buttonsOf(pad, time, options))), time)
  }

  readonly #onDisconnected = (): void => {
    const { navigator, input, notices } = this.#app
    this.#poll()
    navigator.interrupt()
    if (input.device.peek() === 'pad') notices.notify('news', 'pad', (messages) => messages.notices.padLost)
  }

  #followConnections(pads: readonly Gamepad[]): void {
    const { input, notices, navigator } = this.#app
    const added = pads.filter((pad) => !this.#readers.has(slotOf(pad)))
    if (added.length === 0 && pads.length === this.#readers.size) return
    this.#readers = new Map(pads.map((pad) => [slotOf(pad), this.#readers.get(slotOf(pad)) ?? new PadReader()]))
    input.padNames.value = pads.map(nameOf)
    if (added.some((pad) => pad.mapping !== 'standard' && !this.#layoutOf(pad))) {
      notices.notify('news', 'pad', ({ padSetup }) => padSetup.unknown, {
        label: ({ padSetup }) => padSetup.start,
        run: () => navigator.openDialog('pad'),
      })
    }
  }

  /** Returns what the real-time run in play, if there is one, asks of a pad's directions. */
  #gameOptions(): PadOptions | undefined {
    const screen = this.#app.screens.game.peek()
    if (!screen?.liveRun.session.ticking) return undefined
    const actions = Object.values(this.#app.bindings.actionsOf(screen.game))
    return {
      diagonals: gameOf(screen.game).diagonals,
      straightOnly: actions.flatMap(({ straightOnly, buttons }) => (straightOnly ? buttons : [])),
    }
  }

  #layoutOf(pad: Gamepad): PadLayout | undefined {
    return this.#app.deviceSettings.values.peek().padLayouts[nameOf(pad)]
  }

  #buttonsOf(pad: Gamepad, time: number, options: PadOptions | undefined): string[] {
    const reader = this.#readers.get(slotOf(pad))!
    const capture = this.#app.input.padCapture.peek()
    if (!capture) return reader.read(pad, time, { ...options, layout: this.#layoutOf(pad) })
    for (const control of reader.newControls(pad, time)) capture(nameOf(pad), control)
    return []
  }

  #report(pressed: ReadonlySet<string>, time: number): void {
    const app = this.#app
    for (const button of this.#down.keys())
      if (!pressed.has(button) && this.#down.delete(button)) release(app, { button, time })
    for (const button of pressed) {
      const repeatsAt = this.#down.get(button)
      if (repeatsAt !== undefined && time < repeatsAt) continue
      const repeat = repeatsAt !== undefined
      this.#down.set(button, time + (repeat ? REPEAT_MS.later : REPEAT_MS.first))
      if (!repeat) app.input.device.value = 'pad'
      app.daily.checkDate()
      press(app, { button, time, repeat })
    }
  }
}

import { connectedPads } from '#engine/input/connected-pads'
import { PadReader, type PadOptions } from '#engine/input/pad-reader'
import { FIRST_PLAYER } from '#shared/stored/input'
import type { PadLayout } from '#shared/stored/settings'
import { gameOf } from '../../games'
import { ownActions } from '../app/controls/player-buttons'
import type { App } from '../app/create-app'
import { press, release } from './buttons'

/** A pad sends no events, so it is polled: often in a run, and elsewhere still several times in the briefest tap. */
const POLL_MS = { running: 4, still: 12 }
const REPEAT_MS = { first: 320, later: 110 }

/** A setting's key has at most 100 characters. */
const nameOf = (pad: Gamepad): string => pad.id.slice(0, 100)
const slotOf = (pad: Gamepad): string => `${pad.index} ${pad.id}`

interface PadButton {
  readonly pad: number
  readonly button: string
}

const idOf = ({ pad, button }: PadButton): string => `${pad} ${button}`

/** This reads the pads, and turns their buttons into presses, repeats and releases. */
export class PadListener {
  readonly #app: App
  /** Each connected pad has a reader, kept by its slot and its name. */
  #readers = new Map<string, PadReader>()
  /** This holds each button that is down, with when it next repeats. */
  readonly #down = new Map<string, PadButton & { readonly repeatsAt: number }>()
  #timer?: ReturnType<typeof setTimeout>

  constructor(app: App) {
    this.#app = app
  }

  /** Listens for as long as the window has the focus. */
  listen(): void {
    addEventListener('focus', () => this.#start())
    addEventListener('blur', () => this.#stop())
    if (document.hasFocus()) this.#start()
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
    this.#report([], performance.now())
  }

  readonly #poll = (): void => {
    clearTimeout(this.#timer)
    const [time, pads] = [performance.now(), connectedPads()]
    this.#followConnections(pads)
    const isRunning = this.#app.screens.game.peek()?.liveRun.session.ticking
    if (pads.length > 0) this.#timer = setTimeout(this.#poll, isRunning ? POLL_MS.running : POLL_MS.still)
    const pressed = pads.flatMap((pad) => this.#buttonsOf(pad, time).map((button) => ({ pad: pad.index, button })))
    this.#report(pressed, time)
  }

  readonly #onDisconnected = (): void => {
    const { navigator, input, notices, screens } = this.#app
    navigator.interrupt()
    this.#poll()
    // In a run for two, the panel says whose pad it is.
    if (input.device.peek() === 'pad' && !screens.game.peek()?.players)
      notices.notify('news', 'pad', (messages) => messages.notices.padLost)
  }

  #followConnections(pads: readonly Gamepad[]): void {
    const { input, notices, navigator } = this.#app
    const added = pads.filter((pad) => !this.#readers.has(slotOf(pad)))
    if (added.length === 0 && pads.length === this.#readers.size) return
    this.#readers = new Map(pads.map((pad) => [slotOf(pad), this.#readers.get(slotOf(pad)) ?? new PadReader()]))
    input.padNames.value = pads.map(nameOf)
    this.#app.seats.followPads(pads.map((pad) => ({ index: pad.index, name: nameOf(pad) })))
    if (added.some((pad) => pad.mapping !== 'standard' && !this.#layoutOf(pad))) {
      notices.notify('news', 'pad', (messages) => messages.notices.padUnknown, {
        label: (messages) => messages.notices.setUpPad,
        run: () => navigator.openDialog('pad'),
      })
    }
  }

  /** Returns what the real-time run in play, if there is one, asks of a pad's directions. */
  #gameOptions(pad: Gamepad): PadOptions | undefined {
    const screen = this.#app.screens.game.peek()
    if (!screen?.liveRun.session.ticking) return undefined
    const player = (screen.players && this.#app.seats.playerWithPad(pad.index)) ?? FIRST_PLAYER
    const actions = Object.values(ownActions(this.#app, screen, player))
    return {
      diagonals: gameOf(screen.game).diagonals,
      straightOnly: actions.flatMap(({ straightOnly, buttons }) => (straightOnly ? buttons : [])),
    }
  }

  #layoutOf(pad: Gamepad): PadLayout | undefined {
    return this.#app.deviceSettings.values.peek().padLayouts[nameOf(pad)]
  }

  #buttonsOf(pad: Gamepad, time: number): string[] {
    const reader = this.#readers.get(slotOf(pad))!
    const capture = this.#app.input.padCapture.peek()
    if (!capture) return reader.read(pad, time, { ...this.#gameOptions(pad), layout: this.#layoutOf(pad) })
    for (const control of reader.newControls(pad, time)) capture(nameOf(pad), control)
    return []
  }

  #report(pressed: readonly PadButton[], time: number): void {
    const app = this.#app
    const ids = new Set(pressed.map(idOf))
    for (const [id, { pad, button }] of this.#down)
      if (!ids.has(id) && this.#down.delete(id)) release(app, { pad, button, time })
    for (const each of pressed) {
      const repeatsAt = this.#down.get(idOf(each))?.repeatsAt
      if (repeatsAt !== undefined && time < repeatsAt) continue
      const repeat = repeatsAt !== undefined
      this.#down.set(idOf(each), { ...each, repeatsAt: time + (repeat ? REPEAT_MS.later : REPEAT_MS.first) })
      if (!repeat) app.input.device.value = 'pad'
      app.daily.checkDate()
      press(app, { ...each, time, repeat })
    }
  }
}

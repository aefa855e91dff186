import type { Actions } from './actions'
import type { InputSource } from './source'

/** Turns one person's buttons going down and up, on any device, into the inputs that the rules hear. */
export class Controls implements InputSource {
  readonly #actions: Actions
  readonly #send: (now: number, input: string) => void
  /** This holds the action of each button that is down, oldest first. */
  readonly #down = new Map<string, string>()

  constructor(actions: Actions, send: (now: number, input: string) => void) {
    this.#actions = actions
    this.#send = send
  }

  press(now: number, button: string, action: string): void {
    if (this.#down.has(button)) this.release(now, button)
    const held = this.#isDown(action)
    this.#down.set(button, action)
    if (!this.#holds(action)) this.#send(now, action)
    else if (!held || this.#actions[action]?.kind === 'retrigger') this.#send(now, `+${action}`)
  }

  /** Presses and releases an action at once, for a gesture or a button on the screen. */
  tap(now: number, action: string): void {
    this.press(now, 'tap', action)
    this.release(now, 'tap')
  }

  /** Handles the device's own auto-repeat, which also presses again a held action that a pause has released. */
  repeat(now: number, button: string, action: string): void {
    if (this.#actions[action]?.kind === 'hold' && !this.#down.has(button)) this.press(now, button, action)
    else if (this.#actions[action]?.kind === 'repeat' && this.#down.has(button)) this.#send(now, action)
  }

  release(now: number, button: string): void {
    const action = this.#down.get(button)
    this.#down.delete(button)
    if (action && this.#holds(action) && !this.#isDown(action)) this.#send(now, `-${action}`)
  }

  /** As play begins, a `hold` action whose button is already down counts from now. A drop or a turn does not. */
  pressHeld(now: number, held: Iterable<readonly [button: string, action: string | undefined]>): void {
    for (const [button, action] of held)
      if (action && this.#actions[action]?.kind === 'hold') this.#down.set(button, action)
    for (const action of new Set(this.#down.values()))
      if (this.#actions[action]?.kind === 'hold') this.#send(now, `+${action}`)
  }

  /** Releases every button, since after a pause their own releases may never arrive. */
  stop(now: number): void {
    for (const button of this.#down.keys()) this.release(now, button)
  }

  #holds(action: string): boolean {
    return this.#actions[action]?.kind === 'hold' || this.#actions[action]?.kind === 'retrigger'
  }

  #isDown(action: string): boolean {
    return [...this.#down.values()].includes(action)
  }
}

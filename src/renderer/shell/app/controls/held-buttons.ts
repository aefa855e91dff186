import type { Press } from '#engine/host'

const idOf = ({ pad, button }: Press): string => `${pad} ${button}`

/** Knows which keys and pad buttons are down, whichever screen they were pressed on. */
export class HeldButtons {
  readonly #down = new Map<string, Press>()

  /** The button that has been down longest comes first. */
  get all(): Press[] {
    return [...this.#down.values()]
  }

  add(press: Press): void {
    this.#down.set(idOf(press), press)
  }

  delete(press: Press): void {
    this.#down.delete(idOf(press))
  }

  clear(): void {
    this.#down.clear()
  }

  /** Returns whether another pad pressed the same button first, and still holds it. */
  isOnAnotherPad({ button, pad }: Press): boolean {
    const first = this.all.find((press) => press.button === button)
    return first !== undefined && first.pad !== pad
  }
}

import type { Press } from '#engine/host'

const idOf = ({ pad, button }: Press): string => `${pad} ${button}`

/** Knows which keys and pad buttons are down, whichever screen they were pressed on. */
export class HeldButtons {
  readonly #down = new Map<string, Press>()

  /** The oldest comes first. */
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

  /** Returns whether this is a pad's button that another pad has held for longer, or holds still. */
  isOnAnotherPad({ button, pad }: Press): boolean {
    const first = this.all.find((press) => press.button === button)
    return first !== undefined && first.pad !== pad
  }
}

export const RETRY_MS = 3000

type Write = () => Promise<void>

/** Does writes one at a time, in order, and keeps at those that fail until they succeed. */
export class WriteQueue {
  readonly #waiting = new Map<string, Write>()
  readonly #onTrouble: (error: unknown) => void
  readonly #onRecovery: () => void
  #working?: Promise<void>
  #retry?: ReturnType<typeof setTimeout>
  #troubled = false

  /** Each listener is called once for a spell of trouble, however many writes fail in it. */
  constructor(onTrouble: (error: unknown) => void, onRecovery: () => void) {
    this.#onTrouble = onTrouble
    this.#onRecovery = onRecovery
  }

  /** A write that is still waiting under the same name is dropped for this one. */
  add(name: string, write: Write): void {
    this.#waiting.delete(name)
    this.#waiting.set(name, write)
    if (!this.#retry) void this.flush()
  }

  /** Resolves once all that is waiting has been tried. */
  flush(): Promise<void> {
    clearTimeout(this.#retry)
    this.#retry = undefined
    return (this.#working ??= Promise.resolve().then(() => this.#work()))
  }

  async #work(): Promise<void> {
    const failed = new Set<Write>()
    // A map's iterator also visits what is added on the way.
    for (const [name, write] of this.#waiting) {
      try {
        await write()
        if (this.#waiting.get(name) === write) this.#waiting.delete(name)
      } catch (error) {
        failed.add(write)
        if (!this.#troubled) this.#onTrouble(error)
        this.#troubled = true
      }
    }
    this.#working = undefined
    if (failed.size > 0) this.#retry = setTimeout(() => void this.flush(), RETRY_MS)
    else if (this.#troubled) {
      this.#troubled = false
      this.#onRecovery()
    }
  }
}

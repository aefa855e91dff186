import { signal } from '@preact/signals'

export const RETRY_MS = 3000

interface Job {
  readonly write: () => Promise<void>
  /** The writes with these names must have succeeded first. */
  readonly after: readonly string[]
}

/** Does writes one at a time, in order, and keeps at those that fail until they succeed. */
export class WriteQueue {
  /** This holds the first error of a spell of failed writes, until every write has succeeded. */
  readonly failure = signal<{ readonly error: unknown } | undefined>(undefined)
  readonly #waiting = new Map<string, Job>()
  #working?: Promise<void>
  #retry?: ReturnType<typeof setTimeout>

  /** A write that is still waiting under the same name is dropped for this one. */
  add(name: string, write: Job['write'], after: Job['after'] = []): void {
    this.#waiting.delete(name)
    this.#waiting.set(name, { write, after })
    if (!this.#retry) void this.flush()
  }

  /** Resolves once all that is waiting has been tried. */
  flush(): Promise<void> {
    clearTimeout(this.#retry)
    this.#retry = undefined
    return (this.#working ??= Promise.resolve().then(() => this.#work()))
  }

  async #work(): Promise<void> {
    const failed = new Set<string>()
    for (let next = this.#next(failed); next; next = this.#next(failed)) {
      const [name, job] = next
      try {
        await job.write()
        if (this.#waiting.get(name) === job) this.#waiting.delete(name)
      } catch (error) {
        failed.add(name)
        this.failure.value = this.failure.peek() ?? { error }
      }
    }
    this.#working = undefined
    if (failed.size > 0) this.#retry = setTimeout(() => void this.flush(), RETRY_MS)
    else this.failure.value = undefined
  }

  #next(failed: ReadonlySet<string>): [string, Job] | undefined {
    return [...this.#waiting].find(
      ([name, { after }]) => !failed.has(name) && !after.some((other) => this.#waiting.has(other)),
    )
  }
}

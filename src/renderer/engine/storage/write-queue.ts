import { signal } from '@preact/signals'

export const RETRY_MS = 3000

interface Job {
  readonly write: () => Promise<void>
  /** The writes with these names must have succeeded first. */
  readonly after: readonly string[]
  /** These are called once this write, or one that has replaced it, has succeeded. */
  readonly listeners: (() => void)[]
  hasFailed: boolean
}

/** Does writes one at a time, in order. One that fails holds up no other, and is tried again until it succeeds. */
export class WriteQueue {
  /** This holds the first error of a spell of failed writes, until every write has succeeded. */
  readonly failure = signal<{ readonly error: unknown } | undefined>(undefined)
  readonly #waiting = new Map<string, Job>()
  #working?: Promise<void>
  #retry?: ReturnType<typeof setTimeout>

  /** A write that is still waiting under the same name is dropped for this one. */
  add(name: string, write: Job['write'], after: Job['after'] = []): void {
    const listeners = this.#waiting.get(name)?.listeners.splice(0) ?? []
    this.#waiting.delete(name)
    this.#waiting.set(name, { write, after, listeners, hasFailed: false })
    void this.tried()
  }

  /** Resolves once what is waiting under this name is on the disk, however long that takes. */
  written(name: string): Promise<void> {
    const job = this.#waiting.get(name)
    return job ? new Promise((resolve) => job.listeners.push(resolve)) : Promise.resolve()
  }

  /** Resolves once all that is waiting now is on the disk. */
  async allWritten(): Promise<void> {
    await Promise.all([...this.#waiting.keys()].map((name) => this.written(name)))
  }

  /** Resolves once every write has been tried. */
  tried(): Promise<void> {
    return (this.#working ??= Promise.resolve().then(() => this.#work()))
  }

  /** Tries the failed writes again at once, and resolves as `tried` does. */
  flush(): Promise<void> {
    clearTimeout(this.#retry)
    this.#retry = undefined
    for (const job of this.#waiting.values()) job.hasFailed = false
    return this.tried()
  }

  async #work(): Promise<void> {
    // A write may have waited for one behind it, so the passes go on until one finds nothing to do.
    for (let isBusy = true; isBusy;) {
      isBusy = false
      for (const [name, job] of this.#waiting) {
        if (job.hasFailed || job.after.some((other) => this.#waiting.has(other))) continue
        isBusy = true
        await this.#attempt(name, job)
      }
    }
    this.#working = undefined
    if (this.#waiting.size > 0) this.#retry ??= setTimeout(() => void this.flush(), RETRY_MS)
    else this.failure.value = undefined
  }

  async #attempt(name: string, job: Job): Promise<void> {
    try {
      await job.write()
      if (this.#waiting.get(name) === job) this.#waiting.delete(name)
      for (const listener of job.listeners) listener()
    } catch (error) {
      job.hasFailed = true
      this.failure.value = this.failure.peek() ?? { error }
    }
  }
}

import { afterDrawing } from './after-drawing'

/** Does small tasks one at a time once the screen is drawn, so that keys and frames can come between them. */
export class BackgroundWork {
  #tasks: (() => void)[] = []
  #isRunning = false

  add(task: () => void): void {
    this.#tasks.push(task)
    if (!this.#isRunning) afterDrawing(this.#runNext)
    this.#isRunning = true
  }

  cancel(): void {
    this.#tasks = []
  }

  readonly #runNext = (): void => {
    const task = this.#tasks.shift()
    this.#isRunning = task !== undefined
    if (!task) return
    setTimeout(this.#runNext)
    task()
  }
}

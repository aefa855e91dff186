import { wrap, type Remote } from 'comlink'

/** This worker starts when it is first asked something. A question asked before `stop` is never answered. */
export class LazyWorker<Api> {
  readonly #start: () => Worker
  #running?: { readonly worker: Worker; readonly api: Remote<Api>; readonly failure: Promise<never> }

  constructor(start: () => Worker) {
    this.#start = start
  }

  /**
   * Asks the worker something. It rejects if the worker cannot load or dies, where Comlink alone would wait for ever.
   */
  ask<Answer>(question: (api: Remote<Api>) => Promise<Answer>): Promise<Answer> {
    if (!this.#running) {
      const worker = this.#start()
      const failure = new Promise<never>((_resolve, reject) =>
        worker.addEventListener('error', ({ message }) => {
          this.stop()
          reject(new Error(message || 'a worker could not start'))
        }),
      )
      this.#running = { worker, api: wrap<Api>(worker), failure }
    }
    return Promise.race([question(this.#running.api), this.#running.failure])
  }

  stop(): void {
    this.#running?.worker.terminate()
    this.#running = undefined
  }
}

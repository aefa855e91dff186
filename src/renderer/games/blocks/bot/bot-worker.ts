import { LazyWorker } from '#engine/worker'
import type { Decision, VisibleBoard } from './decision'
import type { SearchOptions } from './search'
import type { BotApi } from './worker'

/** Runs the bot's search off the page's thread. The worker starts at the first question. */
export class BotWorker {
  readonly #worker = new LazyWorker<BotApi>(
    () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
  )

  decide(visible: VisibleBoard, options: SearchOptions): Promise<Decision | undefined> {
    return this.#worker.ask((decide) => decide(visible, options))
  }

  stop(): void {
    this.#worker.stop()
  }
}

import { signal } from '@preact/signals'
import { proxy } from 'comlink'
import { EMPTY_REVIEW, type Review } from '#engine/review/review'
import type { OpenedReplay, ReplayFault } from '#engine/runtime/parse-replay'
import { refusalOf } from '#engine/runtime/replay-refusal'
import { LazyWorker } from '#engine/worker'
import { reasonOf } from '#shared/errors'
import type { Refusal } from '#shared/messages/en'
import { startReviewWorker, type ReviewListener, type ReviewWorkerApi } from '../../../games'

type ReviewedReplay = Pick<OpenedReplay, 'game' | 'replay'>

/** A job that has failed has the reason as its status. */
type ReviewStatus = 'working' | 'done' | 'stopped' | Refusal

/** Reviews one replay in a worker of its own, and shows each stage of the review as it comes. */
export class ReviewJob {
  readonly review = signal<Review>(EMPTY_REVIEW)
  readonly status = signal<ReviewStatus>('working')
  /** This resolves once the file has been read, or with the reason why it cannot be. */
  readonly opened: Promise<ReviewedReplay | Refusal>
  /** This resolves when the job has ended in any way. */
  readonly ended: Promise<void>
  readonly #worker = new LazyWorker<ReviewWorkerApi>(startReviewWorker)
  #onEnd = (): void => {}

  constructor(bytes: Uint8Array, player: number) {
    this.ended = new Promise((resolve) => (this.#onEnd = resolve))
    this.opened = new Promise((resolve) => {
      const listener: ReviewListener = {
        onOpen: resolve,
        onChange: (review) => {
          if (this.status.peek() === 'working') this.review.value = review
        },
      }
      const fail = (refusal: Refusal): void => {
        resolve(refusal)
        this.#end(refusal)
      }
      this.#worker
        .ask<Review | ReplayFault>((review) => review(bytes, player, proxy(listener)))
        .then((answer) => {
          if ('problem' in answer) return fail(refusalOf(answer))
          this.review.value = answer
          this.#end('done')
        })
        .catch((error: unknown) => fail(() => reasonOf(error)))
    })
  }

  stop(): void {
    this.#end('stopped')
  }

  #end(status: ReviewStatus): void {
    if (this.status.peek() !== 'working') return
    this.#worker.stop()
    this.status.value = status
    this.#onEnd()
  }
}

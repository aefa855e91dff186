import { reasonOf } from '#shared/errors'
import type { App } from '../create-app'
import type { ScreenLoader } from '../navigation/navigator'
import { reportBadReplay, wayBack } from '../replays/watch'
import type { ReviewRequest } from './reviews'

/** Shows one of a review's screens, or says why its replay cannot be opened. */
export async function showReviewScreen(app: App, load: ScreenLoader): Promise<void> {
  const refusal = await app.navigator.showScreen(load).catch((error: unknown) => () => reasonOf(error))
  if (refusal) reportBadReplay(app, refusal)
}

/** Opens the review of a result, of a replay's file or of the puzzle on screen. */
export function openReview(app: App, request: ReviewRequest): Promise<void> {
  const back = wayBack(app)
  return showReviewScreen(app, async (isWanted) => (await app.loader.reviews()).load(request, back, isWanted))
}

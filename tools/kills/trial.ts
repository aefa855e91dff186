import type { Page } from 'playwright'
import { seedRandom } from '#engine/rules/random'
import type { AppHarness } from '../testing/app-harness'

export const random = seedRandom(process.argv[3] ?? 'kills')

/** A trial uses the app on a new folder, kills it, and resolves with how much was lost. */
export interface Trial {
  readonly name: string
  readonly unit: string
  readonly limit: number
  run(harness: AppHarness, folder: string): Promise<Outcome>
}

export interface Outcome {
  readonly lost: number
  /** This says whether the app had reported the work as done, in a trial where the kill may come before that. */
  readonly acknowledged?: boolean
}

export const button = (page: Page, name: string): ReturnType<Page['getByRole']> =>
  page.getByRole('button', { name, exact: true })

/** Waits for a text, but no longer than `milliseconds`. Resolves with whether it came. */
export const appears = (page: Page, text: string, milliseconds: number): Promise<boolean> =>
  page
    .getByText(text)
    .waitFor({ timeout: Math.max(1, milliseconds) })
    .then(
      () => true,
      () => false,
    )

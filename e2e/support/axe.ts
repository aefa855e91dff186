import type { Page } from '@playwright/test'
import axeCore from 'axe-core'

declare const axe: typeof axeCore

/** Names each element that breaks one of axe's accessibility rules, or else one of the given rules. */
export async function axeViolations(page: Page, runOnly?: string[]): Promise<string[]> {
  // Loading axe costs more than running it, so a page loads it once.
  if (await page.evaluate(() => typeof axe === 'undefined')) await page.evaluate(`${axeCore.source}; undefined`)
  return page.evaluate(async (options) => {
    // The app is fixed over a body of no height, in which axe would take all text for clipped and skip its contrast.
    document.body.style.height = '100vh'
    const { violations } = await axe.run({ ...options, resultTypes: ['violations'] })
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`))
  }, runOnly && { runOnly })
}

import type { Page } from '@playwright/test'

/** A place is what is in front: a dialog, a screen, or a game's mode in one of its phases. */
export interface Place {
  readonly screen: string
  readonly game?: string
  readonly mode?: string
  readonly phase?: string
  /** A dialog goes by its classes, or by its title if it has none. */
  readonly dialog?: string
  readonly isForTwo: boolean
}

interface Watcher {
  here(): Place
  /** This counts the arrivals at each screen, phase, mode and dialog. */
  readonly arrivals: Record<string, number>
  /** This counts the clicks on each kind of control. */
  readonly clicks: Record<string, number>
}

declare global {
  var watcher: Watcher
}

/** Has the page count where it goes, so that the counting costs an input nothing. */
export function watchPlaces(page: Page) {
  return page.evaluate(() => {
    function here() {
      const dialog = document.querySelector('dialog')
      return {
        ...(document.querySelector('main')!.dataset as { screen: string }),
        dialog: dialog ? dialog.className || dialog.querySelector('h2')!.textContent : undefined,
        isForTwo: document.querySelector('output[data-player="2"]') !== null,
      } as Place
    }
    const { arrivals } = (globalThis.watcher = { here, arrivals: {}, clicks: {} } as Watcher)
    let before: string[] = []
    new MutationObserver(() => {
      const { screen, game, mode, phase, dialog, isForTwo } = here()
      const names = [`screen: ${screen}`]
      if (dialog) names.push(`dialog: ${dialog}`)
      if (screen === 'game') names.push(`phase: ${phase}`, `mode: ${game} ${mode}`)
      if (screen === 'game' && isForTwo) names.push(`for two: ${phase}`)
      for (const name of names) if (!before.includes(name)) arrivals[name] = (arrivals[name] ?? 0) + 1
      before = names
    }).observe(document.body, { subtree: true, childList: true, attributeFilter: ['data-screen', 'data-phase'] })
  })
}

export const placeOf = (page: Page) => page.evaluate(() => watcher.here())
export const arrivalsOf = (page: Page) => page.evaluate(() => watcher.arrivals)

export const isInPlay = ({ screen, phase, dialog }: Place) => screen === 'game' && phase === 'playing' && !dialog

/** Turns counts whose names read `group: name` into a line for each group. */
export function tabulate(counts: Record<string, number>) {
  const groups: Record<string, string[]> = {}
  for (const key of Object.keys(counts).sort()) {
    const [group, name] = key.split(': ')
    ;(groups[group] ??= []).push(`${name} ${counts[key]}`)
  }
  return Object.entries(groups)
    .map(([group, entries]) => `${group}: ${entries.join(', ')}`)
    .join('\n')
}

/** Returns the middle of a control. It is of a kind that has been clicked least, which leads the clicks ever deeper. */
export function pointAtFreshControl(page: Page, share: number) {
  return page.evaluate((which) => {
    const { screen, game, dialog } = watcher.here()
    const kindOf = (control: Element) =>
      `${dialog ?? screen} ${game} ${control.ariaLabel ?? control.textContent}`.replaceAll(/\d/g, '')
    const clicksOn = (control: Element) => watcher.clicks[kindOf(control)] ?? 0
    const controls = [
      ...(document.querySelector('dialog') ?? document).querySelectorAll('button, input, textarea, summary, canvas'),
    ].filter((control) => !control.matches(':disabled') && control.checkVisibility())
    const fewest = Math.min(...controls.map(clicksOn))
    const fresh = controls.filter((control) => clicksOn(control) === fewest)
    const chosen = fresh.at(which * fresh.length)
    if (!chosen) return { x: 0, y: 0 }
    watcher.clicks[kindOf(chosen)] = fewest + 1
    chosen.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' })
    const { x, y, width, height } = chosen.getBoundingClientRect()
    return { x: x + width / 2, y: y + height / 2 }
  }, share)
}

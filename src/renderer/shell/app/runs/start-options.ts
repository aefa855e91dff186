// These functions change the options of the run on the start screen. Each change replaces that run by a new one.
import type { Numbers } from '#engine/mode'
import type { App } from '../create-app'
import type { GameScreenState } from '../navigation/screen-state'
import { modeOf, withImplied } from './modes'

/** Returns whether a screen is still shown, and its run has yet to start. */
export const isOnStartScreen = ({ screens }: App, screen: GameScreenState): boolean =>
  screens.game.peek() === screen && screen.liveRun.phase.peek() === 'ready'

/** A run may have had options for itself alone. They become the mode's, so that changing one keeps the rest. */
function adoptOptions({ navigator, options }: App, screen: GameScreenState): void {
  // A stopped screen is about to give way to one with newer options.
  if (navigator.hasStopped(screen)) return
  const stored = options.ofMode(screen)
  const { header } = screen.run
  const changes = Object.entries(withImplied(screen, header.rules, header.options)).filter(
    ([name, value]) => stored[name] !== value,
  )
  if (changes.length > 0) options.setForMode(screen, Object.fromEntries(changes))
}

/** Replaces the run on screen by one with the options that are now stored for its mode. */
export function applyOptions({ navigator, runs }: App): Promise<void> {
  return navigator.replaceRun(({ game, mode, players, run: { header } }) =>
    runs.create({ game, mode, players, seed: header.seedChosen ? header.seed : undefined }),
  )
}

export function changeOptions(app: App, screen: GameScreenState, changes: Numbers): Promise<void> {
  adoptOptions(app, screen)
  app.options.setForMode(screen, changes)
  return applyOptions(app)
}

/** Moves one option to its next unlocked value, or to the one before if `way` is -1. */
export async function stepOption(app: App, screen: GameScreenState, name: string, way: number): Promise<void> {
  adoptOptions(app, screen)
  if (app.options.step(screen, name, way)) await applyOptions(app)
}

/** Opens the game's own list of an option's values. */
export async function openOptionList(app: App, screen: GameScreenState, name: string): Promise<void> {
  try {
    const content = await modeOf(screen).options?.[name]?.list?.({
      host: app.hostOf(screen.game),
      options: screen.run.header.options ?? {},
      isUnlocked: (value) => app.options.isUnlocked(screen, name, value),
      choose: (value) => void changeOptions(app, screen, { [name]: value }),
    })
    // The run may have started while the list loaded.
    if (content && isOnStartScreen(app, screen)) app.navigator.openDialog({ name: 'game', content })
  } catch (error) {
    app.navigator.fail(screen.game, error)
  }
}

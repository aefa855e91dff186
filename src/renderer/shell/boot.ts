import { effect, signal } from '@preact/signals'
import { afterDrawing } from '#engine/after-drawing'
import { detailsOf } from '#shared/errors'
import type { App } from './app/create-app'
import { followAppearance, loadFonts } from './appearance'
import { followDevice } from './input/device'
import { listenToDrops } from './input/drops'
import { PadListener } from './input/gamepad'
import { followKeyLegends } from './input/key-legends'
import { listenToKeyboard } from './input/keyboard'
import { followTextFields } from './input/text-fields'

/** Connects the app to the page's events, and starts it. */
export async function boot(app: App): Promise<void> {
  const isLoaded = signal(false)
  followAppearance(app, isLoaded)
  followDevice(app)
  addEventListener('error', (event) => app.platform.log(detailsOf(event.error ?? event.message)))
  addEventListener('unhandledrejection', (event) => app.platform.log(detailsOf(event.reason)))
  await Promise.all([app.load(), loadFonts()])
  isLoaded.value = true

  document.addEventListener('visibilitychange', () => document.hidden && app.navigator.interrupt())
  for (const type of ['focus', 'pointerdown', 'keydown'])
    addEventListener(type, () => app.daily.checkDate(), { capture: true })
  followKeyLegends(app)
  followTextFields(app)
  listenToKeyboard(app)
  listenToDrops(app)
  playInterfaceSounds(app)
  app.start()

  await firstScreenDrawn(app)
  // Asking for pads starts a service of the browser's, and a long history takes a second to read.
  new PadListener(app).listen()
  await app.profiles.finishLoading()
}

function firstScreenDrawn({ screens }: App): Promise<void> {
  return new Promise((resolve) => {
    const stop = effect(() => {
      if (screens.current.value.name === 'loading') return
      queueMicrotask(() => stop())
      afterDrawing(resolve)
    })
  })
}

function playInterfaceSounds({ sounds, screens }: App): void {
  addEventListener('click', ({ target }) => {
    if (target instanceof Element && target.closest('button, [type=checkbox]')) sounds.play('press')
  })
  effect(() => {
    const session = screens.game.value?.liveRun.session
    if (session?.phase.value === 'paused') afterDrawing(() => sounds.prepare('count'))
    if (session?.phase.value === 'countdown' && session.count.value > 0) sounds.play('count')
  })
}

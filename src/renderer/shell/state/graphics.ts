import { effect, untracked } from '@preact/signals'
import { goHome, travel } from './arcade'
import { notify } from './notices'
import { sitting, viewing } from './screen'

/** When WebGL is lost for good, the run on screen is opened again on a stage that does without it. */
export function followGraphics(): void {
  effect(() => {
    const current = sitting.value
    if (!(current ?? viewing.value)?.stage.failed.value) return
    untracked(() => {
      notify('error', 'graphics', (messages) => messages.notices.graphicsLost)
      if (current) void travel(current.game, () => current.run, current.ending.peek())
      else goHome()
    })
  })
}

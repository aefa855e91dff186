import { computed, effect, signal } from '@preact/signals'
import { follow } from '#engine/follow'
import { platform } from '#platform/index'
import { goHome } from './arcade'
import { dialog, screen, sitting, viewing } from './screen'

/** A puzzle that has been left alone this long lets the screen sleep. */
const DOZE_MS = 5 * 60_000

export const inPlay = computed(() => ['playing', 'countdown'].includes(sitting.value?.play.phase.value ?? ''))

/** One step toward Home: out of a dialog, into a pause, out of the game or the replay. */
export function goBack(): void {
  if (dialog.peek()) dialog.value = undefined
  else if (inPlay.peek()) sitting.peek()?.play.pause()
  else (viewing.peek()?.back ?? goHome)()
}

/** Keeps the platform told of how far from Home the player is, and of whether the screen must stay on. */
export function reportWhereabouts(): void {
  const stepsBack = computed(() => [sitting.value ?? viewing.value, inPlay.value, dialog.value].filter(Boolean).length)
  effect(() => {
    if (screen.value !== 'loading') platform.showStepsFromHome(stepsBack.value)
  })

  const dozing = signal(false)
  effect(() => {
    const current = sitting.value
    dozing.value = false
    if (!current || current.run.realTime) return undefined
    follow(current.play.values)
    const timer = setTimeout(() => (dozing.value = true), DOZE_MS)
    return () => clearTimeout(timer)
  })
  const awake = computed(() => (inPlay.value && !dozing.value) || (viewing.value?.replayPlayer.playing.value ?? false))
  effect(() => platform.keepAwake(awake.value))
}

import { clamp } from '#engine/rules/grid'
import { startOver } from './arcade'
import { preferences, settings } from './profile'
import { modeOf, optionKey, optionsAt, type Place } from './progress'

/** Changes an option on the start screen, and with it the run that is waiting there. */
export function stepOption(place: Place, name: string, step: number): void {
  const option = modeOf(place).options?.[name]
  if (!option) return
  const value = clamp((optionsAt(place)[name] ?? option.initial) + step, option.least, option.most)
  preferences.change({ options: { ...settings.peek().options, [optionKey(place, name)]: value } })
  startOver()
}

/** Returns whether the mode has an option. */
export function stepFirstOption(place: Place, step: number): boolean {
  const [name] = Object.keys(modeOf(place).options ?? {})
  if (name) stepOption(place, name, step)
  return name !== undefined
}

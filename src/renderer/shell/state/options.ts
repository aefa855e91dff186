import type { Mode, Numbers } from '#engine/mode'
import { preferences, settings } from './profile'

/** What was last chosen for each option, or its default. `scope` is a game, or `game.mode`. */
export function chosen(scope: string, options: Mode['options'] = {}): Numbers {
  const entries = Object.entries(options).map(([name, { values, initial }]) => {
    const value = settings.value.options[`${scope}.${name}`] ?? initial
    return [name, values.includes(value) ? value : initial] as const
  })
  return Object.fromEntries(entries)
}

export function choose(scope: string, changes: Numbers): void {
  const scoped = Object.entries(changes).map(([name, value]) => [`${scope}.${name}`, value] as const)
  preferences.change({ options: { ...settings.peek().options, ...Object.fromEntries(scoped) } })
}

import type { JSX } from 'preact'
import { isPadButton } from '#engine/input/pad'
import { words } from '#engine/locale'
import { isDirection } from '#engine/rules/grid'
import { keyLegends } from '../input/layout'
import { Icon } from '#widgets/icon'

/** As it is printed on the player's own keyboard, or on a pad. */
export function buttonName(button: string): string {
  const names: Readonly<Record<string, string>> = words().keys
  const legend = keyLegends.value.get(button)
  if (legend) return legend.toUpperCase().length === 1 ? legend.toUpperCase() : legend
  const plain = button
    .replace(/^(Key|Digit|Pad)/, '')
    .replace('Numpad', 'Num ')
    .replace('Control', 'Ctrl')
    .replace('Escape', 'Esc')
  return (
    names[button] ??
    names[`Arrow${plain}`] ??
    plain.replace(/(Shift|Ctrl)Left/, '$1').replace(/(Shift|Ctrl)Right/, '$1 2')
  )
}

export function ButtonCap({ button }: { button: string }): JSX.Element {
  const direction = /^(?:Arrow|Pad)(\w+)/.exec(button)?.[1]?.toLowerCase() ?? ''
  return (
    <kbd class={isPadButton(button) ? 'pad' : undefined}>
      {isPadButton(button) && <span class="unseen">{words().bindings.pad} </span>}
      {isDirection(direction) && <Icon name={direction} />}
      <span class={isDirection(direction) ? 'unseen' : undefined}>{buttonName(button)}</span>
    </kbd>
  )
}

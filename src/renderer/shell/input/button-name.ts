import { messages } from '#engine/locale'
import { keyLegends } from './layout'

/** As it is printed on the player's own keyboard, or on a pad. */
export function buttonName(button: string): string {
  const names: Readonly<Record<string, string>> = messages().keys
  const [, kind, index, way = ''] = /^Pad(Button|Axis|Hat)(\d+)(.*)$/.exec(button) ?? []
  if (kind === 'Button' || kind === 'Axis' || kind === 'Hat')
    return `${messages().padControls[kind]} ${Number(index) + 1} ${names[`Arrow${way}`] ?? way}`.trim()
  const legend = keyLegends.value.get(button)
  if (legend) return legend.toUpperCase().length === 1 ? legend.toUpperCase() : legend
  const plain = button
    .replace(/^(Key|Digit|Pad)/, '')
    .replace('Numpad', 'Num ')
    .replace('Control', 'Ctrl')
    .replace('Escape', 'Esc')
  return names[button] ?? names[`Arrow${plain}`] ?? plain.replace(/(Shift|Ctrl)Left/, '$1')
}

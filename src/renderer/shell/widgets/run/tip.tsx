import type { JSX } from 'preact'
import type { ShownRunProps } from './props'

export function Tip({ shown: { run, levels, display } }: ShownRunProps): JSX.Element | null {
  const { level } = run.header
  const tip = level ? levels?.note?.(level.number) : display.view.note?.()
  return tip ? <p class="tip">{tip}</p> : null
}

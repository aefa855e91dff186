import type { JSX } from 'preact'
import type { ShownProps } from './props'

export function Tip({ shown: { run, levels, play } }: ShownProps): JSX.Element | null {
  const { level } = run.header
  const tip = level ? levels?.note?.(level.number) : play.view.note?.()
  return tip ? <p class="tip">{tip}</p> : null
}

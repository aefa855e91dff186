import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import type { Host } from '#engine/host'
import { localised } from '#engine/locale'
import type { ReverseLine } from '../../rules/reverse'
import { TOOLS_TEXT } from '../../text/tools'
import type { ReversePlay } from './reverse-play'

interface Props {
  readonly host: Host
  readonly reverse: ReversePlay
  readonly line: ReverseLine
  readonly isHolding: boolean
}

/** Says that the board is being played in reverse, and has the buttons that a finger needs for it. */
export function ReverseBanner({ host, reverse, line, isHolding }: Props): JSX.Element {
  const text = localised(TOOLS_TEXT).reverse
  const isPlacing = reverse.shownLine?.pulls === 0
  const hasAreas = useMemo(() => isPlacing && line.areas().length > 1, [line, isPlacing])
  function button(label: string, action: string, run: () => void): JSX.Element {
    const key = host.buttonFor(action)
    return (
      <button key={action} class="button" onMouseDown={(event) => event.preventDefault()} onClick={run}>
        {label}
        {key && <kbd>{key}</kbd>}
      </button>
    )
  }
  return (
    <div class="banner-line reverse-banner">
      <p>{text.pulls(line.pulls)}</p>
      {(isHolding || hasAreas) && button(isHolding ? text.letGo : text.otherArea, 'letGo', () => reverse.letGo())}
      {button(text.leave, 'reverse', () => reverse.toggle())}
    </div>
  )
}

import type { JSX } from 'preact'
import { isPadButton } from '#engine/input/pad'
import { messages } from '#engine/locale'
import { isDirection } from '#engine/rules/grid'
import { Icon } from '#widgets/icon'
import { useApp } from '../app/context'

export function ButtonCap({ button }: { button: string }): JSX.Element {
  const { input } = useApp()
  const name = input.buttonName(button)
  const direction = /^(?:Arrow|Pad)(\w+)/.exec(button)?.[1]?.toLowerCase() ?? ''
  return (
    <kbd class={isPadButton(button) ? 'pad' : /^[.,;:']$/.test(name) ? 'punctuation' : undefined}>
      {isPadButton(button) && <span class="unseen">{messages().padControls.Pad} </span>}
      {isDirection(direction) && <Icon name={direction} />}
      <span class={isDirection(direction) ? 'unseen' : undefined}>{name}</span>
    </kbd>
  )
}

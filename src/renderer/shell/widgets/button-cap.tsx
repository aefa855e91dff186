import type { JSX } from 'preact'
import { isPadButton } from '#engine/input/pad'
import { messages } from '#engine/locale'
import { isDirection } from '#engine/rules/grid'
import { Icon } from '#widgets/icon'
import { useApp } from '../app/context'

function classOf(button: string, name: string): string | undefined {
  if (isPadButton(button)) return 'pad'
  return /^[.,;:']$/.test(name) ? 'punctuation' : undefined
}

/** Draws a key of the keyboard or a button of a pad. */
export function ButtonCap({ button }: { button: string }): JSX.Element {
  const { input } = useApp()
  const name = input.buttonName(button)
  const direction = /^(?:Arrow|Pad)(\w+)/.exec(button)?.[1]?.toLowerCase() ?? ''
  return (
    <kbd class={classOf(button, name)}>
      {isPadButton(button) && <span class="unseen">{messages().padControls.Pad} </span>}
      {isDirection(direction) && <Icon name={direction} />}
      <span class={isDirection(direction) ? 'unseen' : undefined}>{name}</span>
    </kbd>
  )
}

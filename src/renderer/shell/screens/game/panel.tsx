import type { ComponentChildren, JSX } from 'preact'
import { useAutofocus } from '../../widgets/autofocus'

interface Props {
  readonly title: string
  readonly class: string
  readonly children: ComponentChildren
}

/** Shows a card over the playfield. It is not modal, so the HUD's buttons stay in reach. */
export function Panel({ title, class: className, children }: Props): JSX.Element {
  return (
    <section class={`panel ${className}`} aria-labelledby="panel-title" ref={useAutofocus<HTMLElement>()}>
      <h2 id="panel-title">{title}</h2>
      {children}
    </section>
  )
}

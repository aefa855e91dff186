import type { ComponentChildren, JSX, Ref } from 'preact'
import { Field } from './field'
import type { Shown } from './props'

interface Props {
  readonly shown: Shown
  readonly surface?: Ref<HTMLDivElement>
  readonly countdown?: ComponentChildren
  /** The HUD, and whatever else stands around the field. */
  readonly children: ComponentChildren
}

export function Playfield({ shown, surface, countdown, children }: Props): JSX.Element {
  const { kit, run } = shown
  const wide = kit.aspect(run.state, false)
  return (
    <div
      class={wide ? 'game' : 'game boundless'}
      ref={surface}
      style={{ '--wide': wide ?? 99, '--tall': kit.aspect(run.state, true) }}
    >
      <div class="stage">
        <Field shown={shown} />
        {countdown}
      </div>
      {children}
    </div>
  )
}

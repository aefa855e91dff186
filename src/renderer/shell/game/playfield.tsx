import type { ComponentChildren, JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { listenToPointer } from '../input/pointer'
import { Field } from './field'
import type { Shown } from './props'

interface Props {
  readonly shown: Shown

  readonly countdown?: ComponentChildren
  /** The HUD, and whatever else stands around the field. */
  readonly children: ComponentChildren
}

export function Playfield({ shown, countdown, children }: Props): JSX.Element {
  const { gameModule, run, play, stage } = shown
  const surface = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => listenToPointer(surface.current!, stage.canvas, play), [play])
  const wide = gameModule.aspect(run.state, false)
  return (
    <div
      class={wide ? 'game' : 'game boundless'}
      ref={surface}
      style={{ '--wide': wide ?? 99, '--tall': gameModule.aspect(run.state, true) }}
    >
      <div class="stage">
        <Field shown={shown} />
        {countdown}
      </div>
      {children}
    </div>
  )
}

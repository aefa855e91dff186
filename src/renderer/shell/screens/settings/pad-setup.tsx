import { useSignal } from '@preact/signals'
import type { JSX } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import { assign, canSkip, SETUP_BUTTONS, skip, type PadSetup } from '#engine/input/pad-setup'
import { formatNumber, messages } from '#engine/locale'
import { useApp } from '../../app/context'
import { Dialog } from '../../widgets/dialog'
import { PadDiagram } from './pad-diagram'
import { settingsText } from './text'
import './pad-setup.css'

/** Every button of the pad is taken as an answer, so waiting is a pad's way to cancel. */
const CANCEL_AFTER_MS = 30_000

/** Asks for each button in turn, and stores the answers as the layout of the pad that gave the first. */
export function PadSetupDialog(): JSX.Element {
  const { deviceSettings, navigator, notices, input } = useApp()
  const setup = useSignal<PadSetup>({ step: 0, layout: {} })
  const pad = useSignal<string | undefined>(undefined)

  function advance(next: PadSetup): void {
    setup.value = next
    if (next.step < SETUP_BUTTONS.length || pad.value === undefined) return
    deviceSettings.change({ padLayouts: { ...deviceSettings.values.peek().padLayouts, [pad.value]: next.layout } })
    navigator.closeDialog()
    notices.notify('news', 'pad', () => settingsText().padSetup.done)
  }

  useLayoutEffect(() => {
    input.padCapture.value = (name, control) => {
      pad.value ??= name
      if (name === pad.value) advance(assign(setup.value, control))
    }
    return () => (input.padCapture.value = undefined)
  }, [])
  useLayoutEffect(() => {
    const timer = setTimeout(() => navigator.closeDialog(), CANCEL_AFTER_MS)
    return () => clearTimeout(timer)
  }, [setup.value])

  const { step, layout } = setup.value
  const asked = SETUP_BUTTONS[step]
  const text = settingsText().padSetup
  return (
    <Dialog class="pad-setup" title={text.title}>
      <PadDiagram asked={asked} done={Object.values(layout)} />
      <div role="status">
        <h3>{asked && text.press[asked]}</h3>
        <p class="quiet">
          {text.step(formatNumber(step + 1), formatNumber(SETUP_BUTTONS.length))} ·{' '}
          {canSkip(setup.value) ? text.howToSkip : text.howToCancel}
        </p>
      </div>
      <div class="choices">
        <button class="button" disabled={!canSkip(setup.value)} onClick={() => advance(skip(setup.value))}>
          {text.skip}
        </button>
        <button class="button" autofocus onClick={() => navigator.closeDialog()}>
          {messages().cancel}
        </button>
      </div>
    </Dialog>
  )
}

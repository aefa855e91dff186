import type { JSX } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import { actionOf } from '#engine/input/actions'
import { isPadButton } from '#engine/input/pad'
import { messages } from '#engine/locale'
import { MAX_BINDINGS } from '#shared/stored/settings'
import { Icon } from '#widgets/icon'
import { useApp } from '../../app/context'
import { actionLabel, isHalves, type BindingSet } from '../../app/controls/bindings'
import { useAutofocus } from '../../widgets/autofocus'
import { ButtonCap } from '../../widgets/button-cap'
import { settingsText } from './text'

/** Every button of a pad can be bound, so waiting is a pad's way to cancel. */
const CANCEL_AFTER_MS = 8000
/** A key that the browser cannot identify has an empty code. */
const CANCEL_KEYS = ['Escape', 'Tab', '']

interface Target {
  readonly set: BindingSet
  readonly action: string
}

function Conflict({ set, action, button, done }: Target & { button: string; done: () => void }): JSX.Element {
  const { bindings, input } = useApp()
  const text = settingsText().bindings
  const owner = actionLabel(set, actionOf(bindings.actionsOf(set), button) ?? action)
  const fixed = bindings.isNeededForPause(set, button)
  return (
    <div class="capture" ref={useAutofocus<HTMLDivElement>()}>
      <p role="alert">
        {fixed ? text.onlyPause(input.buttonName(button)) : text.conflict(input.buttonName(button), owner)}
      </p>
      {!fixed && (
        <button
          class="button primary"
          autofocus
          onClick={() => {
            bindings.bind(set, button, action)
            done()
          }}
        >
          {text.move}
        </button>
      )}
      <button class="button" autofocus={fixed} onClick={done}>
        {messages().cancel}
      </button>
    </div>
  )
}

function Capture({ set, action, done }: Target & { done: () => void }): JSX.Element {
  const { bindings, input } = useApp()
  const [conflicting, setConflicting] = useState<string>()
  useLayoutEffect(() => {
    if (conflicting) return undefined
    function take(button: string): void {
      const owner = actionOf(bindings.actionsOf(set), button)
      if (CANCEL_KEYS.includes(button)) return done()
      // The keyboard's halves hold keys alone. A player with a pad uses their own profile's bindings.
      if (isHalves(set) && isPadButton(button)) return undefined
      if (owner && owner !== action) return setConflicting(button)
      bindings.bind(set, button, action)
      done()
    }
    input.capture.value = {
      press({ button, repeat }) {
        if (!repeat) take(button)
        return true
      },
    }
    const timer = setTimeout(done, CANCEL_AFTER_MS)
    return () => {
      clearTimeout(timer)
      input.capture.value = undefined
    }
  }, [conflicting])
  if (conflicting) return <Conflict set={set} action={action} button={conflicting} done={done} />
  return (
    <div class="capture">
      <p role="status">{settingsText().bindings.press}</p>
    </div>
  )
}

/** Shows the buttons that are bound to one action. Pressing one removes it. */
export function BindingRow({
  set,
  action,
  changing,
  setChanging,
}: Target & { changing: boolean; setChanging: (on: boolean) => void }): JSX.Element {
  const { bindings } = useApp()
  const text = settingsText().bindings
  const label = actionLabel(set, action)
  const { buttons } = bindings.actionsOf(set)[action]!
  const add = useRef<HTMLButtonElement>(null)
  function finish(): void {
    add.current?.focus()
    setChanging(false)
  }
  return (
    <div class="row binding" role="group" aria-label={label}>
      <span>
        {label}
        {buttons.every(isPadButton) && <small>{text.unbound}</small>}
      </span>
      <div class="segments">
        {buttons
          .toSorted((a, b) => Number(isPadButton(a)) - Number(isPadButton(b)))
          .map((button) => (
            <button
              key={button}
              class="cap"
              disabled={bindings.isNeededForPause(set, button)}
              title={text.remove}
              onClick={() => {
                bindings.bind(set, button, undefined)
                finish()
              }}
            >
              <span class="unseen">{text.remove} </span>
              <ButtonCap button={button} />
            </button>
          ))}
        <button
          ref={add}
          class="button icon"
          aria-label={text.add(label)}
          aria-pressed={changing}
          disabled={buttons.length >= MAX_BINDINGS}
          onClick={() => setChanging(!changing)}
        >
          <Icon name="plus" />
        </button>
      </div>
      {changing && <Capture set={set} action={action} done={finish} />}
    </div>
  )
}

import type { JSX } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import { actionOf } from '#engine/input/actions'
import { isPadButton } from '#engine/input/pad'
import { messages } from '#engine/locale'
import type { GameId } from '#shared/games'
import { MOST_BINDINGS } from '#shared/stored/settings'
import { listener } from '../input/press'
import { actionLabel, actionsOf, bind, isNeededForPause } from '../state/bindings'
import { useAutofocus } from '../widgets/autofocus'
import { buttonName } from '../input/button-name'
import { ButtonCap } from '../widgets/button-cap'
import { Icon } from '#widgets/icon'

/** Every button of a pad can be bound, so waiting is a pad's way to cancel. */
const PATIENCE_MS = 8000
const CANCELS = ['Escape', 'Tab', '']

interface Target {
  readonly game: GameId
  readonly action: string
}

function Conflict({ game, action, button, done }: Target & { button: string; done: () => void }): JSX.Element {
  const { bindings, cancel } = messages()
  const owner = actionLabel(game, actionOf(actionsOf(game), button) ?? action)
  const fixed = isNeededForPause(game, button)
  return (
    <div class="capture" ref={useAutofocus<HTMLDivElement>()}>
      <p role="alert">
        {fixed ? bindings.onlyPause(buttonName(button)) : bindings.conflict(buttonName(button), owner)}
      </p>
      {!fixed && (
        <button class="button primary" autofocus onClick={() => (bind(game, button, action), done())}>
          {bindings.move}
        </button>
      )}
      <button class="button" autofocus={fixed} onClick={done}>
        {cancel}
      </button>
    </div>
  )
}

function Capture({ game, action, done }: Target & { done: () => void }): JSX.Element {
  const [contested, setContested] = useState<string>()
  useLayoutEffect(() => {
    if (contested) return undefined
    function take(button: string): void {
      const owner = actionOf(actionsOf(game), button)
      if (CANCELS.includes(button)) return done()
      if (owner && owner !== action) return setContested(button)
      bind(game, button, action)
      done()
    }
    listener.value = { press: ({ button, repeat }) => (repeat || take(button), true) }
    const timer = setTimeout(done, PATIENCE_MS)
    return () => {
      clearTimeout(timer)
      listener.value = undefined
    }
  }, [contested])
  if (contested) return <Conflict game={game} action={action} button={contested} done={done} />
  return (
    <div class="capture">
      <p role="status">{messages().bindings.press}</p>
    </div>
  )
}

/** One action's buttons. Pressing one removes it. */
export function BindingRow({
  game,
  action,
  changing,
  setChanging,
}: Target & { changing: boolean; setChanging: (on: boolean) => void }): JSX.Element {
  const text = messages().bindings
  const label = actionLabel(game, action)
  const { buttons } = actionsOf(game)[action]!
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
              disabled={isNeededForPause(game, button)}
              title={text.remove}
              onClick={() => (bind(game, button, undefined), finish())}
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
          disabled={buttons.length >= MOST_BINDINGS}
          onClick={() => setChanging(!changing)}
        >
          <Icon name="plus" />
        </button>
      </div>
      {changing && <Capture game={game} action={action} done={finish} />}
    </div>
  )
}

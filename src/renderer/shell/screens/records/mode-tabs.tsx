import type { JSX } from 'preact'
import { useRef, useState } from 'preact/hooks'
import { modeKey } from '#shared/stored/results'
import { Icon } from '#widgets/icon'
import { Tabs } from '#widgets/tabs'
import { newestRules, type ModeRef } from '../../app/runs/modes'
import { runName } from '../../widgets/names'

const MAX_UNFOLDED = 8

interface Props {
  readonly modeRefs: readonly ModeRef[]
  readonly chosen: ModeRef
  readonly choose: (modeRef: ModeRef) => void
}

const nameOf = (modeRef: ModeRef): string => runName(modeRef, newestRules(modeRef))

/** Chooses a mode. In a small window a long list would fill the screen, so there it folds into one button. */
export function ModeTabs({ modeRefs, chosen, choose }: Props): JSX.Element {
  const [isOpen, setOpen] = useState(false)
  const opener = useRef<HTMLButtonElement>(null)
  const byKey = new Map(modeRefs.map((each) => [modeKey(each), each]))
  return (
    <div class="mode-tabs">
      {modeRefs.length > MAX_UNFOLDED && (
        <button class="button" ref={opener} aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {nameOf(chosen)}
          <Icon name={isOpen ? 'up' : 'down'} />
        </button>
      )}
      <Tabs
        minor
        ids={[...byKey.keys()]}
        chosen={modeKey(chosen)}
        label={(key) => nameOf(byKey.get(key)!)}
        choose={(key) => {
          choose(byKey.get(key)!)
          if (isOpen) opener.current?.focus()
          setOpen(false)
        }}
      />
    </div>
  )
}

import { computed } from '@preact/signals'
import { useMemo } from 'preact/hooks'
import { follow } from '#engine/follow'
import type { ViewContext } from '#engine/view'
import type { State } from '../../campaign/state'

export interface Props {
  readonly context: ViewContext<State>
}

/** Selects a value from the state, and renders the component again only when that value changes. */
export function useSelected<T>({ context }: Props, select: (state: Readonly<State>) => T): T {
  return useMemo(() => computed(() => (follow(context.values), select(context.run.state))), [context]).value
}

import { computed } from '@preact/signals'
import { useMemo } from 'preact/hooks'
import { follow } from '#engine/follow'
import type { ViewContext } from '#engine/view'

/**
 * Renders the component again whenever `keyOf` gives another key, and returns that key. A run's state changes in place
 * and its values change at every frame, so a component sums up in a key just what it shows.
 */
export function useRunKey<Key extends string | number>(context: Pick<ViewContext, 'values'>, keyOf: () => Key): Key {
  const key = useMemo(
    () =>
      computed(() => {
        follow(context.values)
        return keyOf()
      }),
    [context],
  )
  return key.value
}

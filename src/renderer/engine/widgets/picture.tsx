import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import { toUrl, type Sprite } from '#engine/art/svg'
import { look, type Look } from '#engine/look'

interface Props {
  readonly draw: (look: Look) => Sprite
  readonly class: string
}

/** A drawing that only decorates. It is drawn once for each look, so give another drawing another `key`. */
export function Picture({ draw, class: className }: Props): JSX.Element {
  const source = useMemo(() => toUrl(draw(look.value)), [look.value])
  return <img class={className} src={source} alt="" draggable={false} />
}

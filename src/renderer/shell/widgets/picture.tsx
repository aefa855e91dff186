import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import { toUrl, type Sprite } from '#engine/art/svg'
import { PALETTE, type Palette } from '#shared/palette'

interface Props {
  readonly draw: (palette: Palette) => Sprite
  readonly class: string
}

/** A drawing that only decorates. It is drawn once, so give another drawing another `key`. */
export function Picture({ draw, class: className }: Props): JSX.Element {
  const source = useMemo(() => toUrl(draw(PALETTE)), [])
  return <img class={className} src={source} alt="" draggable={false} />
}

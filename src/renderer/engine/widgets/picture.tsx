import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import { toUrl, type Sprite } from '#engine/art/svg'
import { theme, type Theme } from '#engine/theme'

interface Props {
  readonly draw: (theme: Theme) => Sprite
  readonly class: string
}

/** Shows a decorative drawing. It is drawn once for each theme, so a different drawing needs a different `key`. */
export function Picture({ draw, class: className }: Props): JSX.Element {
  const url = useMemo(() => toUrl(draw(theme.value)), [theme.value])
  return <img class={className} src={url} alt="" draggable={false} />
}

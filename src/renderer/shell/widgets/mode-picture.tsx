import type { JSX } from 'preact'
import { useLoaded } from '#engine/use-loaded'
import { Picture } from '#widgets/picture'
import { gameOf } from '../../games'
import type { ModeRef } from '../app/runs/modes'
import './mode-picture.css'

/** Shows a mode's picture. Its place is kept while it loads, so that the tile does not move. */
export function ModePicture({ game, mode, forTwo = false }: ModeRef & { forTwo?: boolean }): JSX.Element {
  const draw = useLoaded(() => gameOf(game).loadModePictures(), [game])?.[mode]
  return <span class="mode-picture">{draw && <Picture class="picture" draw={(theme) => draw(theme, forTwo)} />}</span>
}

import type { JSX } from 'preact'
import type { GameDialog as Content } from '#engine/host'
import { Dialog } from '../../widgets/dialog'

/** Shows a dialog whose content is a game's own. */
export function GameDialog({ content }: { content: Content }): JSX.Element {
  return (
    <Dialog key={content} class={content.class} title={content.title()}>
      {content.body()}
    </Dialog>
  )
}

import type { Notation } from '#engine/game'
import type { GameDialog } from '#engine/host'
import { messages } from '#engine/locale'
import { Icon } from '#widgets/icon'
import type { ReplayScreenState } from '../../app/navigation/screen-state'
import { NotationButton } from '../../widgets/notation-button'

/** Offers to save the replay, or to copy it or the position that is shown. A phone has no room for three buttons. */
export const exportDialog = (notation: Notation, screen: ReplayScreenState, save: () => void): GameDialog => ({
  title: () => notation.labels().saveOrCopy,
  body: () => (
    <>
      <button class="button" onClick={save}>
        <Icon name="export" />
        {messages().replays.save}
      </button>
      <NotationButton notation={notation} of="replay" write={(writer) => writer.replay(screen.timeline)} />
      <NotationButton
        notation={notation}
        of="position"
        write={(writer) => writer.position(screen.replayPlayer.current.peek().run.state)}
      />
    </>
  ),
})

import { announce } from '#engine/announce'
import type { ControllerContext } from '#engine/controller'
import { localised } from '#engine/locale'
import type { State } from '../../rules'
import { TEXT } from '../../text/play'
import { TOOLS_TEXT } from '../../text/tools'
import type { SokobanView } from '../../view'
import type { Aid } from '../../view/aids'
import { flipped, turned, UPRIGHT, type Orientation } from '../../view/orientation'
import { ORIENTATIONS } from '../documents'

export type ViewActions = Record<'turnView' | 'mirrorView' | 'resetView' | Aid, () => void>

/** Shows a board as the player last had it turned, and returns the actions that turn it and switch the aids. */
export function viewSettings({ host }: ControllerContext<State>, { shown }: SokobanView, boardId: string): ViewActions {
  const { orientation } = shown
  let isChosen = false
  void ORIENTATIONS.read(host, boardId).then((stored) => {
    if (stored && !isChosen) orientation.value = stored
  })

  function orient(to: Orientation): void {
    isChosen = true
    orientation.value = to
    ORIENTATIONS.write(host, boardId, to.turns > 0 || to.mirrored ? { ...to } : undefined)
    announce(localised(TOOLS_TEXT).view.orientation(90 * to.turns, to.mirrored))
  }
  const toggle = (aid: Aid) => (): void => {
    const isOn = !host.preferences()[aid]
    host.setPreferences({ [aid]: Number(isOn) })
    announce(localised(TOOLS_TEXT).view.switched(localised(TEXT).labels[aid], isOn))
  }
  return {
    turnView: () => orient(turned(orientation.peek())),
    mirrorView: () => orient(flipped(orientation.peek())),
    resetView: () => orient(UPRIGHT),
    showReach: toggle('showReach'),
    showMovable: toggle('showMovable'),
    showDead: toggle('showDead'),
  }
}

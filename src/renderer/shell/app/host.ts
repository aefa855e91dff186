import type { ButtonCapture, Host } from '#engine/host'
import { actionOf } from '#engine/input/actions'
import { isPadButton } from '#engine/input/pad'
import type { GameId } from '#shared/games'
import { earliestFirst } from '#shared/stored/results'
import type { App } from './create-app'

/** Returns the part of the app that one game may use. */
export function createHost(app: App, game: GameId): Host {
  const { options, progress, navigator, files, bindings, input } = app
  const { blobs } = app.profile
  return {
    blobs,
    isCurrent: () => app.profile.blobs === blobs,
    preferences: () => options.ofGame(game),
    setPreferences: (changes) => options.setForGame(game, changes),
    reachMilestone: (name, value) => progress.reachMilestone(game, name, value),
    milestones: () => progress.milestonesOf(game),
    results: (mode) => app.profile.records.of({ game, mode }).toSorted(earliestFirst),
    bestOnLevel: (mode, id) => progress.bestOnLevel({ game, mode }, id),
    openRun({ once, ...request }) {
      if (request.options && !once) options.setForMode({ game, mode: request.mode }, request.options)
      return navigator.openRun({ game, ...request })
    },
    pickLevel: (mode, set, rules) => void navigator.pickLevel({ game, mode, set, rules }),
    openDialog: (content) => navigator.openDialog({ name: 'game', content }),
    returnToPlay() {
      navigator.closeAllDialogs()
      app.commands.run('game.resume')
    },
    runCommand: (id) => app.commands.run(id),
    notify: (kind, text) => app.notices.notify(kind, `${game} ${kind}`, text),
    saveFile: (name, text) => void files.save(name, text),
    copy: (text) => void files.copy(text),
    buttonFor(action) {
      const device = input.device.value
      const button = bindings.actionsOf(game)[action]?.buttons.find((each) => isPadButton(each) === (device === 'pad'))
      return button && device !== 'touch' ? input.buttonName(button) : undefined
    },
    offerHistory(history) {
      input.dialogHistory.value = history
      return () => input.dialogHistory.peek() === history && (input.dialogHistory.value = undefined)
    },
    captureButtons(capture) {
      const own: ButtonCapture = {
        ...capture,
        press: (press) => capture.press({ ...press, action: actionOf(bindings.actionsOf(game), press.button) }),
      }
      input.capture.value = own
      return () => input.capture.peek() === own && (input.capture.value = undefined)
    },
  }
}

import { PadReader, type PadOptions } from '#engine/input/pad-reader'
import type { Messages } from '#shared/messages/en'
import { gameOf } from '../../games'
import { checkDate } from '../daily/days'
import { actionsOf } from '../state/bindings'
import { notify } from '../state/notices'
import { settings } from '../state/profile'
import { interrupt, openDialog, sitting } from '../state/screen'
import { press, release } from './buttons'
import { device } from './device'
import { padCapture, padNames } from './pad-setup'
import { connectedPads } from './rumble'

/** A pad sends no events, so it is asked: often in a run, and elsewhere still several times in the briefest tap. */
const POLL_MS = { running: 4, still: 12 }
const REPEAT_MS = { first: 320, later: 110 }
/** Asking for pads starts a service of the browser's, which the first screen need not wait for. */
const START_MS = 250

/** Each connected pad's reader, by its slot and its name. */
let readers = new Map<string, PadReader>()
/** When each button that is down, on any pad, next repeats. */
const down = new Map<string, number>()
let timer: ReturnType<typeof setTimeout> | undefined

/** A setting's key has at most 100 characters. */
const nameOf = (pad: Gamepad): string => pad.id.slice(0, 100)
const slotOf = (pad: Gamepad): string => `${pad.index} ${pad.id}`

function followConnections(pads: readonly Gamepad[]): void {
  const added = pads.filter((pad) => !readers.has(slotOf(pad)))
  if (added.length === 0 && pads.length === readers.size) return
  readers = new Map(pads.map((pad) => [slotOf(pad), readers.get(slotOf(pad)) ?? new PadReader()]))
  padNames.value = pads.map(nameOf)
  if (added.some((pad) => pad.mapping !== 'standard' && !settings.peek().padLayouts[nameOf(pad)])) {
    const offer = { label: (messages: Messages) => messages.padSetup.start, run: () => openDialog('pad') }
    notify('news', 'pad', (messages) => messages.padSetup.unknown, offer)
  }
}

/** What the real-time run in play asks of a pad's directions. */
function gameOptions(): PadOptions | undefined {
  const current = sitting.peek()
  if (!current?.play.session.ticking) return undefined
  const straightOnly = Object.values(actionsOf(current.game)).flatMap((action) =>
    action.straightOnly ? action.buttons : [],
  )
  return { diagonals: gameOf(current.game).diagonals, straightOnly }
}

function buttonsOf(pad: Gamepad, time: number, options: PadOptions | undefined): string[] {
  const reader = readers.get(slotOf(pad))!
  const capture = padCapture.peek()
  if (!capture) return reader.read(pad, time, { ...options, layout: settings.peek().padLayouts[nameOf(pad)] })
  for (const control of reader.newControls(pad, time)) capture(nameOf(pad), control)
  return []
}

function report(pressed: ReadonlySet<string>, time: number): void {
  for (const button of down.keys()) if (!pressed.has(button) && down.delete(button)) release({ button, time })
  for (const button of pressed) {
    const repeatsAt = down.get(button)
    if (repeatsAt !== undefined && time < repeatsAt) continue
    const repeat = repeatsAt !== undefined
    down.set(button, time + (repeat ? REPEAT_MS.later : REPEAT_MS.first))
    if (!repeat) device.value = 'pad'
    checkDate()
    press({ button, time, repeat })
  }
}

function poll(): void {
  clearTimeout(timer)
  const [time, pads, options] = [performance.now(), connectedPads(), gameOptions()]
  followConnections(pads)
  if (pads.length > 0) timer = setTimeout(poll, options ? POLL_MS.running : POLL_MS.still)
  report(new Set(pads.flatMap((pad) => buttonsOf(pad, time, options))), time)
}

function onDisconnected(): void {
  poll()
  interrupt()
  if (device.peek() === 'pad') notify('news', 'pad', (messages) => messages.notices.padLost)
}

function startListening(): void {
  addEventListener('gamepadconnected', poll)
  addEventListener('gamepaddisconnected', onDisconnected)
  poll()
}

/** Chromium spends 2% of a core for as long as a page listens, and reports a pad that is playing another program. */
function stopListening(): void {
  removeEventListener('gamepadconnected', poll)
  removeEventListener('gamepaddisconnected', onDisconnected)
  clearTimeout(timer)
  report(new Set(), performance.now())
}

/** Listens to pads for as long as the window has the focus. */
export function listenToPads(): void {
  addEventListener('focus', startListening)
  addEventListener('blur', stopListening)
  setTimeout(() => document.hasFocus() && startListening(), START_MS)
}

import { buttonsDown } from '#engine/input/pad'
import { gameOf } from '../../games'
import { checkDate } from '../daily/days'
import { interrupt, sitting } from '../state/screen'
import { tell } from '../state/notices'
import { press, release } from './buttons'
import { device } from './device'
import { watchForPads } from './pad-watch'
import { connectedPads } from './rumble'

/** A pad sends no events, so it is asked: often in a run, and seldom where nothing moves. */
const POLL_MS = { running: 4, still: 25 }
const REPEAT_MS = { first: 320, later: 110 }

/** When each button that is down, on any pad, next repeats. */
const down = new Map<string, number>()
let timer: ReturnType<typeof setTimeout> | undefined

function poll(): void {
  clearTimeout(timer)
  const time = performance.now()
  const current = sitting.peek()
  const running = current?.play.session.ticking ?? false
  const diagonals = running && current !== undefined && gameOf(current.game).diagonals === true
  const pads = connectedPads()
  // Chromium goes on reporting a pad while another program is in front.
  const heard = document.hasFocus() ? pads : []
  const pressed = new Set(heard.flatMap((pad) => buttonsDown(pad, new Set(down.keys()), diagonals)))

  for (const button of down.keys()) if (!pressed.has(button) && down.delete(button)) release({ button, time })
  for (const button of pressed) {
    const repeatsAt = down.get(button)
    if (repeatsAt !== undefined && time < repeatsAt) continue
    const repeat = repeatsAt !== undefined
    down.set(button, time + (repeat ? REPEAT_MS.later : REPEAT_MS.first))
    device.value = 'pad'
    checkDate()
    press({ button, time, repeat })
  }
  if (pads.length > 0) timer = setTimeout(poll, running ? POLL_MS.running : POLL_MS.still)
}

export function listenToPads(): void {
  watchForPads(poll, () => {
    poll()
    interrupt()
    if (device.peek() === 'pad') tell('news', 'pad', (words) => words.notices.padLost)
  })
}

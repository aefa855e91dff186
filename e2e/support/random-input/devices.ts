import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { between, pick, seedRandom, type Random } from '#engine/rules/random'
import { COMMAND_IDS, type CommandId } from '#shared/commands'
import type { Desktop } from '../desktop'
import { Finger } from '../finger'
import { plugInPad } from '../pad'
import { damage, FILES, filesIn, type SampleFile } from './files'
import { pointAtFreshControl } from './places'

export const ARROWS = ['Left', 'Right', 'Up', 'Down']
const COMMANDS = COMMAND_IDS.filter((id) => id !== 'app.fullScreen')
const PAD_MODELS = [{}, {}, {}, { mapping: '', axes: [0, 1, -1, 1, 0, -1, 0, 0, 0, 1.286] }]
const PAD_SLOTS = [0, 1, 3]
const PAD_BUTTON_COUNT = 17
const TRAIL_LENGTH = 30

type Pad = Awaited<ReturnType<typeof plugInPad>>
type WindowEvent = Electron.KeyboardInputEvent | Electron.MouseInputEvent

function eventsOfTap(keyCode: string): WindowEvent[] {
  const typesText = keyCode.length === 1 || keyCode === 'Enter' || keyCode === 'Space'
  const types = typesText ? (['keyDown', 'char', 'keyUp'] as const) : (['keyDown', 'keyUp'] as const)
  return types.map((type) => ({ type, keyCode }))
}

const eventsOfClick = (x: number, y: number, button: 'left' | 'right'): WindowEvent[] =>
  (['mouseDown', 'mouseUp'] as const).map((type) => ({
    type,
    x: Math.round(x),
    y: Math.round(y),
    button,
    clickCount: 1,
  }))

/** Sends seeded inputs from every device, and counts them. A key, a click, a gesture or a file is one input. */
export class Devices {
  readonly random: Random
  readonly counts: Record<string, number> = {}
  /** The latest inputs are kept here, for the report of a failure. */
  readonly trail: string[] = []
  total = 0
  readonly #pads = new Map<number, Pad>()

  private constructor(
    readonly arcade: Desktop,
    readonly finger: Finger,
    readonly folder: string,
    seed: string,
  ) {
    this.random = seedRandom(seed)
  }

  /** Whatever the app saves goes into `folder`, and may be opened again. */
  static async connect(arcade: Desktop, folder: string, seed: string) {
    mkdirSync(join(folder, 'saved'), { recursive: true })
    await arcade.app.evaluate(
      ({ dialog }, saved) => {
        Object.assign(dialog, {
          showOpenDialog: async () => ({ canceled: true, filePaths: [] }),
          showSaveDialog: async (_window: unknown, { defaultPath }: { defaultPath: string }) => ({
            canceled: false,
            filePath: `${saved}/latest.${defaultPath.split('.').at(-1)}`,
          }),
        })
      },
      join(folder, 'saved'),
    )
    return new Devices(arcade, await Finger.on(arcade.page), folder, seed)
  }

  /** Keys are named as in Electron's accelerators. */
  press(...keys: string[]) {
    this.#count('key', keys.join(' '), keys.length)
    return this.#send(keys.flatMap(eventsOfTap))
  }

  holdOrRelease() {
    const [way, key] = [pick(this.random, ['keyDown', 'keyUp'] as const), pick(this.random, ARROWS)]
    this.#count('key', `${key} ${way}`)
    return this.#send([{ type: way, keyCode: key }])
  }

  type(text: string) {
    this.#count('text', text)
    return this.arcade.page.keyboard.insertText(text)
  }

  async click(point?: { x: number; y: number }) {
    const { x, y } = point ?? (await pointAtFreshControl(this.arcade.page, this.#share()))
    this.#count('mouse', `click at ${x} ${y}`)
    await this.#send(eventsOfClick(x, y, 'left'))
  }

  async clickAnywhere() {
    const [{ x, y }, button] = [await this.#anywhere(), pick(this.random, ['left', 'right'] as const)]
    this.#count('mouse', `${button} click at ${x} ${y}`)
    await this.#send(eventsOfClick(x, y, button))
  }

  async drag() {
    const [{ mouse }, from, to] = [this.arcade.page, await this.#anywhere(), await this.#anywhere()]
    this.#count('mouse', `drag from ${from.x} ${from.y} to ${to.x} ${to.y}`)
    await Promise.all([mouse.move(from.x, from.y), mouse.down(), mouse.move(to.x, to.y), mouse.up()])
  }

  turnWheel() {
    this.#count('mouse', 'wheel')
    return this.arcade.page.mouse.wheel(0, between(this.random, -300, 300))
  }

  async tapControl() {
    const point = await pointAtFreshControl(this.arcade.page, this.#share())
    this.#count('touch', `tap at ${point.x} ${point.y}`)
    await Promise.all([this.finger.downAt(point), this.finger.up()])
  }

  async swipe() {
    const [point, fingers] = [await this.#anywhere(), pick(this.random, [1, 1, 1, 2])]
    const [dx, dy] = [between(this.random, -150, 150), between(this.random, -150, 150)]
    this.#count('touch', `swipe of ${fingers} from ${point.x} ${point.y} by ${dx} ${dy}`)
    await this.finger.downAt(point, fingers)
    await this.finger.move(dx, dy, pick(this.random, [60, 600]))
    await this.finger.up()
  }

  /** Plugs a pad into a slot, or unplugs the one that is there. */
  async plugOrUnplugPad() {
    const index = pick(this.random, PAD_SLOTS)
    const pad = this.#pads.get(index)
    this.#count(pad ? 'pad unplugged' : 'pad plugged in', `slot ${index}`)
    if (!pad)
      return void this.#pads.set(index, await plugInPad(this.arcade.page, { ...pick(this.random, PAD_MODELS), index }))
    this.#pads.delete(index)
    await pad.unplug()
  }

  /** Works a pad's buttons or an axis. With no pad there, it plugs one in. */
  async usePad() {
    if (this.#pads.size === 0) return this.plugOrUnplugPad()
    const pad = pick(this.random, [...this.#pads.values()])
    if (between(this.random, 0, 4) === 0) {
      const [axis, value] = [between(this.random, 0, 3), 2 * this.#share() - 1]
      this.#count('pad', `axis ${axis} to ${value}`)
      return pad.flick(axis, value)
    }
    const buttons = Array.from({ length: between(this.random, 1, 12) }, () =>
      between(this.random, 0, PAD_BUTTON_COUNT - 1),
    )
    this.#count('pad', buttons.join(' '), buttons.length)
    await pad.hold(...buttons.map((button) => [button]), [])
  }

  menu(id: CommandId = pick(this.random, COMMANDS)) {
    this.#count('menu', id)
    return this.arcade.menuIfEnabled(id)
  }

  switchProfile() {
    this.#count('profile switch', 'by the menu')
    return this.arcade.app.evaluate(async ({ Menu }, share) => {
      await new Promise(setImmediate)
      const itemsOf = (menu?: Electron.Menu | null): Electron.MenuItem[] =>
        menu?.items.flatMap((item) => [item, ...itemsOf(item.submenu)]) ?? []
      const others = itemsOf(Menu.getApplicationMenu()).filter(
        ({ id, checked }) => id?.startsWith('profile.') && !checked,
      )
      others.at(share * others.length)?.click()
    }, this.#share())
  }

  resize() {
    const size = [between(this.random, 400, 900), between(this.random, 480, 640)]
    this.#count('window', `resize to ${size.join(' ')}`)
    return this.arcade.app.evaluate(async ({ BrowserWindow }, [width, height]) => {
      await new Promise(setImmediate)
      BrowserWindow.getAllWindows()[0].setSize(width, height)
    }, size)
  }

  loseFocus() {
    this.#count('window', 'blur and focus')
    return this.arcade.app.evaluate(async ({ BrowserWindow }) => {
      await new Promise(setImmediate)
      const [window] = BrowserWindow.getAllWindows()
      window.blur()
      window.focus()
    })
  }

  drop({ name, bytes }: SampleFile, kind = 'good file') {
    this.#count(kind, `drop ${name}`)
    return this.arcade.drop(name, bytes)
  }

  /** Drops a file of any kind, or opens it from the menu. One in three is damaged. */
  async offerFile() {
    const saved = filesIn(join(this.folder, 'saved'), /^latest\.\w+$/)
    const samples = pick(
      this.random,
      [...Object.values(FILES), saved].filter(({ length }) => length > 0),
    )
    const [sample, isDamaged] = [pick(this.random, samples), between(this.random, 0, 2) === 0]
    const [file, kind] = isDamaged ? [damage(sample, this.random), 'damaged file'] : [sample, 'good file']
    if (pick(this.random, [true, false])) return this.drop(file, kind)
    const path = join(this.folder, `${this.total}-${file.name}`)
    writeFileSync(path, file.bytes)
    this.#count(kind, `open ${file.name}`)
    await this.arcade.openFile(path)
  }

  /** One call sends a whole burst through the window, at a fraction of the cost of Playwright's call for each event. */
  #send(events: WindowEvent[]) {
    return this.arcade.app.evaluate(async ({ BrowserWindow }, all) => {
      await new Promise(setImmediate)
      for (const event of all) BrowserWindow.getAllWindows()[0].webContents.sendInputEvent(event)
    }, events)
  }

  #share() {
    return between(this.random, 0, 999) / 1000
  }

  #anywhere() {
    return this.arcade.page.evaluate(
      ([x, y]) => ({ x: Math.round(x * innerWidth), y: Math.round(y * innerHeight) }),
      [this.#share(), this.#share()],
    )
  }

  #count(kind: string, detail: string, inputs = 1) {
    this.total += inputs
    this.counts[`inputs: ${kind}`] = (this.counts[`inputs: ${kind}`] ?? 0) + inputs
    if (this.trail.push(`${this.total} ${kind}: ${detail}`) > TRAIL_LENGTH) this.trail.shift()
  }
}

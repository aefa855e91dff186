import type Phaser from 'phaser'
import type { Point } from '#engine/rules/grid'
import { clamp } from '#engine/rules/numbers'
import { mazesOf, scoreOf, type Runner, type VersusState } from '../../rules/versus'
import { ANGLES } from '../heading'
import type { Box } from './layout'
import { DEPTH, type SceneTools } from './scene-tools'

/** The track has room for this many mazes. It grows by `step`, and at its longest it scrolls instead. */
const SPAN = { min: 8, step: 4, max: 28 }
/** In this time, a fox on the track moves about two thirds of the way to its true place. */
const EASING_MS = 140
/** A lane begins this many of its heights in, after the player's mark. */
const MARK_ROOM = 1.6

/** A lane is showing these numbers, all of which count mazes. */
interface Shown {
  score: number
  /** The lane's two ends stand for these counts. */
  first: number
  last: number
}

/** Returns the counts at the track's ends, which leave the leader some room ahead. */
function extentOf({ runners }: Readonly<VersusState>): Omit<Shown, 'score'> {
  const most = Math.max(...runners.map(mazesOf))
  const last = Math.max(SPAN.min, Math.ceil((most + 2) / SPAN.step) * SPAN.step)
  return { first: Math.max(0, last - SPAN.max), last }
}

/** A lane is one player's half of the track: a lantern for each maze, and their fox as far along as they have come. */
export class Lane {
  readonly #tools: SceneTools
  readonly #box: Box
  readonly #player: number
  readonly #covered: Phaser.GameObjects.Image
  readonly #fox: Phaser.GameObjects.Image
  readonly #crown: Phaser.GameObjects.Image
  readonly #lanterns: Phaser.GameObjects.Image[] = []
  #shown?: Shown
  #drawnAt = 0

  constructor(tools: SceneTools, box: Box, player: number) {
    this.#tools = tools
    this.#box = box
    this.#player = player
    this.#line('lane').setDisplaySize(this.#length, box.height * 0.07)
    this.#covered = this.#line(`lane-${player}`)
    this.#fox = tools.picture(`token-${player}`, DEPTH.fox, box.height * 0.9).setAngle(ANGLES.right)
    this.#crown = tools.picture('crown', DEPTH.crown, box.height * 0.62).setAngle(18)
  }

  /** Returns where a count of mazes is on the lane, in pixels. */
  placeOf(mazes: number): Point {
    const { x, y, height } = this.#box
    const { first = 0, last = SPAN.min } = this.#shown ?? {}
    return {
      x: x + MARK_ROOM * height + this.#length * clamp((mazes - first) / (last - first), 0, 1),
      y: y + height / 2,
    }
  }

  /** Moves the picture on, and returns whether it is still moving. */
  draw(state: Readonly<VersusState>, runner: Runner, leads: boolean): boolean {
    const now = this.#tools.now()
    const share = this.#tools.isCalm() ? 1 : 1 - Math.exp((this.#drawnAt - now) / EASING_MS)
    this.#drawnAt = now
    this.#crown.setVisible(leads)
    const [before, target] = [this.#shown, { score: scoreOf(runner), ...extentOf(state) }]
    if (before?.score === target.score && before.first === target.first && before.last === target.last) return false

    const eased = (name: keyof Shown): number => {
      const gap = before ? (target[name] - before[name]) * (1 - share) : 0
      return Math.abs(gap) < 0.002 ? target[name] : target[name] - gap
    }
    const shown = { score: eased('score'), first: eased('first'), last: eased('last') }
    this.#shown = shown
    if (before?.last !== shown.last || Math.floor(before.score) !== Math.floor(shown.score))
      this.#placeLanterns(shown, runner)
    const { x, y } = this.placeOf(shown.score)
    const { height } = this.#box
    this.#covered.setDisplaySize(x - this.#covered.x, height * 0.14)
    this.#fox.setPosition(x, y)
    this.#crown.setPosition(x + height * 0.3, y - height * 0.38)
    return true
  }

  get #length(): number {
    return this.#box.width - (MARK_ROOM + 0.4) * this.#box.height
  }

  #line(name: string): Phaser.GameObjects.Image {
    const { x, y } = this.placeOf(0)
    return this.#tools.picture(name, DEPTH.floor, this.#box.height).setOrigin(0, 0.5).setPosition(x, y)
  }

  #placeLanterns({ score, first, last }: Shown, { headStart }: Runner): void {
    const { height } = this.#box
    const [from, count] = [Math.floor(first) + 1, Math.floor(last) - Math.floor(first)]
    while (this.#lanterns.length < count) this.#lanterns.push(this.#tools.picture('lantern-unlit', DEPTH.items, height))
    this.#lanterns.forEach((image, index) => {
      const mazes = from + index
      const lantern = mazes <= score ? 'lantern-lit' : 'lantern-unlit'
      const name = mazes <= headStart ? `head-start-${this.#player}` : lantern
      const { x, y } = this.placeOf(mazes)
      image
        .setTexture(this.#tools.texture(name, height))
        .setPosition(x, y)
        .setVisible(index < count)
    })
  }
}

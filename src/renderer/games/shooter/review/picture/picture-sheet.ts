import { fill, type Art } from '#engine/art/svg'
import type { Theme } from '#engine/theme'
import { artSet } from '../../art/art-set'
import { campaignArt, stageArt } from '../../art/campaign'
import { campaignV1Art } from '../../art/campaign-v1'
import { classicArt } from '../../art/classic'
import { bomb } from '../../art/items'
import { placeOf } from '../../art/places'
import type { Area } from '../../art/places/layers'
import { effectArt } from '../../art/units/effects'
import { SCROLL_SPEED } from '../../campaign/field'
import { STAGE_IDS, type StageId } from '../../campaign/roster'
import { isCoop } from '../../campaign/setup'
import { isCampaign, isCampaignV1, type State } from '../../rules'
import { FIELD } from '../../rules/tuning'
import type { Figure } from '../detail'

/** Scenery is darkened by this much, so that the marks and the threats stand out in a small picture. */
const SHADE = { usual: 0.42, highContrast: 0.8 }

const drawn = new WeakMap<Theme, Record<string, Art>>()

const stageIdOf = (state: Readonly<State>): StageId => (isCampaign(state) ? STAGE_IDS[state.stage - 1]! : 'coast')

function drawArt(state: Readonly<State>, theme: Theme): Art {
  if (isCampaign(state))
    return { ...stageArt(stageIdOf(state)), ...campaignArt(theme, { isCoop: isCoop(state.setup) }) }
  return isCampaignV1(state) ? { ...effectArt(), ...campaignV1Art(theme) } : classicArt(theme)
}

function artOf(state: Readonly<State>, theme: Theme): Art {
  const sets = drawn.get(theme) ?? {}
  drawn.set(theme, sets)
  return (sets[`${artSet(state)} ${stageIdOf(state)}`] ??= { ...drawArt(state, theme), 'bomb-icon': bomb(theme) })
}

/** A sheet places the game's drawings in a picture, and defines each only once however often it is used. */
export class PictureSheet {
  readonly #state: Readonly<State>
  readonly #theme: Theme
  readonly #art: Art
  readonly #used = new Set<string>()

  constructor(state: Readonly<State>, theme: Theme) {
    this.#state = state
    this.#theme = theme
    this.#art = artOf(state, theme)
  }

  /** These are the definitions of all that has been placed so far. */
  get definitions(): string {
    const definitions = [...this.#used].map((name) => {
      const { width, height, body } = this.#art[name]!
      return `<svg id="art-${name}" x="${-width / 2}" y="${-height / 2}" width="${width}" height="${height}">${body}</svg>`
    })
    return `<defs>${definitions.join('')}</defs>`
  }

  /** Returns half of a figure's longer side. */
  reachOf({ name, scale = 1, length = 0 }: Figure): number {
    const { width = 0, height = 0 } = this.#art[name] ?? {}
    return Math.max(length, scale * width, scale * height) / 2
  }

  /** Places a figure. A stored one may name a drawing that no longer exists, and is then left out. */
  place({ name, x, y, turn = 0, scale = 1, isMirrored, length }: Figure, opacity = 1): string {
    if (!Object.hasOwn(this.#art, name)) return ''
    this.#used.add(name)
    const across = isMirrored ? -scale : scale
    const down = length ? length / this.#art[name]!.height : scale
    const transform = `translate(${x} ${y})rotate(${turn})scale(${across} ${down})`
    return `<use href="#art-${name}" transform="${transform}"${opacity < 1 ? ` opacity="${opacity}"` : ''}/>`
  }

  /** Draws the ground under a part of the field. */
  backdrop(view: Area): string {
    const state = this.#state
    const { ink, highContrast } = this.#theme
    if (isCampaignV1(state)) {
      const x = FIELD.width / 2
      const y = FIELD.height / 2
      const sky = this.place({ name: `sky-${state.stage}`, x, y, scale: FIELD.width / 4, length: 1.2 * FIELD.height })
      const far = this.place({ name: `far-${state.stage}`, x, y: view.bottom - x, scale: 2.2 })
      return sky + far + this.place({ name: `landmark-${state.stage}`, x: view.left + 50, y: view.top + 70 })
    }
    const travelled = Math.round((SCROLL_SPEED * (state.time - (isCampaign(state) ? state.stageAt : 0))) / 1000)
    const pieces: string[] = []
    // Tiles are drawn a little too large, or their seams would show.
    placeOf(stageIdOf(state)).forEachPiece('ground', view, travelled, (name, x, y, isMirrored) =>
      pieces.push(this.place({ name, x, y, isMirrored, scale: 1.005 })),
    )
    const whole = `M${view.left} ${view.top}H${view.right}V${view.bottom}H${view.left}z`
    return pieces.join('') + fill(whole, ink, highContrast ? SHADE.highContrast : SHADE.usual)
  }
}

import type { Point } from '#engine/rules/grid'
import { Run } from '#engine/session/run'
import type { Phase } from '#engine/session/session'
import type { SceneContext } from '#engine/stage/scene'
import { SPARE_TEXTURE_BYTES } from '#engine/stage/textures'
import { stageArt } from '../../art/campaign'
import { placeOf } from '../../art/places'
import { EXPERT, flyUntil } from '../../bot/autopilot'
import { rulesOf } from '../../campaign'
import { isLastStage } from '../../campaign/acts'
import { isFlying, steeringOf } from '../../campaign/pilots'
import { STAGE_IDS, type PlaneId } from '../../campaign/roster'
import { isCoop } from '../../campaign/setup'
import type * as Campaign from '../../campaign/state'
import type { GameEvent } from '../../rules'
import { FlightScene, INK } from '../flight-scene'
import { BulletLayer } from './bullet-layer'
import { drawBoss, drawBossShadow } from './draw-boss'
import { drawAircraft, drawAircraftShadows, drawGroundTargets } from './draw-enemies'
import * as field from './draw-field'
import * as pilots from './draw-pilots'
import { startEffect } from './effects'
import type { Frame } from './frame'
import { prepareStage } from './textures'

/** The autopilot flies behind the start screen for this long, and then the screen is still. */
const DEMONSTRATION_MS = 20_000
/** The scenery is darkened by this much behind a boss, so that its bullets stand out. */
const BOSS_SHADE = 0.3
/** A boss's shade comes and goes over this time. */
const BOSS_SHADE_MS = 1200
const PUFF_MS = 100
/** One place fades out, and the next fades in, over this time each. */
const CHANGE_OF_PLACE_MS = 600

const ENGINES: Readonly<Record<PlaneId, readonly Point[]>> = {
  kestrel: [{ x: 0, y: 34 }],
  swift: [{ x: 0, y: 37 }],
  condor: [-19.5, 19.5].map((x) => ({ x, y: 17 })),
}

export class CampaignScene extends FlightScene<Campaign.State> {
  readonly #wake: () => void
  #bullets!: BulletLayer
  #demonstration?: Run<Campaign.State, Campaign.GameEvent>
  /** This stage's art is loaded. */
  #stage = 0
  #drawnAt = 0
  #rainDrift = 0

  constructor(context: SceneContext<Campaign.State>, wake: () => void) {
    super(context)
    this.#wake = wake
  }

  protected override get state(): Readonly<Campaign.State> {
    return this.#demonstration?.state ?? super.state
  }

  protected override get playTime(): number {
    return this.#demonstration?.time ?? super.playTime
  }

  override create(): void {
    super.create()
    this.#bullets = new BulletLayer(this, (name) => this.texture(name))
  }

  override react(event: GameEvent): void {
    super.react(event)
    const shakeMs = startEffect(this.particles, event as Campaign.GameEvent)
    if (shakeMs > 0) this.shake(shakeMs, shakeMs > 500 ? 0.008 : 0.003)
  }

  protected draw(phase: Phase): boolean {
    const demonstrating = this.#demonstrate(phase === 'ready' && !this.calm)
    const { state, playTime: time } = this
    if (state.stage !== this.#stage) this.#changeStage()
    if (this.isWaitingForArt) return false
    const puffs = Math.floor(time / PUFF_MS) !== Math.floor(this.#drawnAt / PUFF_MS)
    const frame: Frame = {
      state,
      time,
      puffs,
      painter: this.world,
      particles: this.particles,
      at: (mover) => this.interpolated(mover),
    }
    this.#rainDrift += (7 * state.wind * (time - this.#drawnAt)) / 1000
    this.#drawnAt = time

    this.#drawGround(frame)
    drawBoss(frame, 'air')
    drawAircraft(frame)
    const moving = this.drawParticles()
    field.drawPickups(frame)
    field.drawShots(frame)
    this.#drawPilots(frame)
    field.drawBeams(frame)
    this.#bullets.draw(state.bullets, time, this.lagSeconds, this.zoom)
    field.drawWarningsFromBehind(frame, this.top)
    if (phase !== 'ready') for (const pilot of state.pilots) pilots.drawChainGauge(frame, pilot, this.top)
    this.top.fill(this.view, INK, this.#darkness())
    this.endFrame()
    return moving || demonstrating
  }

  /** In play the picture is dark between two places, so the wait for the next one's art cannot be seen. */
  #changeStage(): void {
    const { state } = this
    const { textures } = this.context
    const place = STAGE_IDS[state.stage - 1]!
    const loading = textures.images.loadPart(place, () => stageArt(place))
    if (!this.isWaitingForArt) void loading?.then(this.#wake)
    this.isWaitingForArt = loading !== undefined
    if (loading) return
    // A wreck of the last stage's boss would need art that is about to be dropped.
    this.particles.clear()
    // A new scene may be a seek in a replay, which will soon want the other stages again.
    const keepsOthers = this.#stage === 0 && textures.bytes <= SPARE_TEXTURE_BYTES
    this.world.release(keepsOthers ? [] : textures.images.dropPartsExcept(place))
    prepareStage(this.world, textures.names, state)
    this.#stage = state.stage
  }

  /** Draws all that is under the aircraft. */
  #drawGround(frame: Frame): void {
    const { stage, stageAt, wind } = frame.state
    const place = STAGE_IDS[stage - 1]!
    const scrolledMs = frame.time - stageAt
    this.drawScenery(placeOf(place), 'ground', scrolledMs)
    field.drawLandmarks(frame, this.view)
    this.darkenForHighContrast()
    this.world.fill(this.view, INK, BOSS_SHADE * this.#bossShare())
    drawBoss(frame, 'ground')
    drawGroundTargets(frame)
    field.drawSurvivors(frame)
    drawBossShadow(frame)
    drawAircraftShadows(frame)
    this.drawScenery(placeOf(place), 'air', scrolledMs)
    const rain = place === 'storm' ? 1 : Math.min(1, Math.abs(wind) / 30)
    if (rain > 0) field.drawRain(frame, this.view, this.#rainDrift, rain)
  }

  /** Draws the players a layer at a time, so that neither plane covers the other's mark or hit point. */
  #drawPilots(frame: Frame): void {
    const { state, time } = frame
    const flying = state.pilots.filter(isFlying)
    for (const pilot of state.pilots) field.drawBomb(frame, pilot)
    for (const pilot of state.pilots) if (!isFlying(pilot)) pilots.drawParachute(frame, pilot)
    for (const pilot of flying) {
      this.drawPlane(
        pilots.ownDrawing(state, pilot, pilot.kind),
        steeringOf(pilot),
        ENGINES[pilot.kind],
        pilots.safeFor(pilot, time),
      )
      pilots.drawShields(frame, pilot)
    }
    for (const pilot of flying) {
      if (isCoop(state.setup)) pilots.drawMark(frame, pilot)
      pilots.drawHitPoint(frame, pilot, this.top)
    }
  }

  /** Returns 1 while a boss is fighting, and less as it comes and goes. */
  #bossShare(): number {
    const { boss, actAt } = this.state
    if (!boss) return 0
    if (boss.exit) return Math.min(1, 1 - (this.playTime - boss.exit.since) / BOSS_SHADE_MS)
    return Math.min(1, (this.playTime - actAt) / BOSS_SHADE_MS)
  }

  /** Returns how dark the picture is, between one place and the next. */
  #darkness(): number {
    const { acts, actEndsAt, stageAt, round } = this.state
    const isLeaving = acts[0]?.type === 'tally' && !isLastStage(this.state)
    const nearest = Math.min(
      isLeaving ? actEndsAt - this.playTime : Infinity,
      round > 1 ? this.playTime - stageAt : Infinity,
    )
    return Math.min(1, 1 - nearest / CHANGE_OF_PLACE_MS)
  }

  /** Runs the autopilot's demonstration while it is wanted, and returns whether it is still going on. */
  #demonstrate(wanted: boolean): boolean {
    if (!wanted) {
      this.#demonstration = undefined
      return false
    }
    if (!this.#demonstration) {
      const { setup } = this.state
      this.#demonstration = new Run(rulesOf(setup.mode, isCoop(setup) ? 2 : 1), this.context.run.header)
      this.#demonstration.onEvent = (event) => this.react(event)
    }
    const skills = this.state.pilots.map(() => EXPERT)
    flyUntil(this.#demonstration, Math.min(Math.floor(this.now), DEMONSTRATION_MS), ...skills)
    return this.now < DEMONSTRATION_MS
  }
}

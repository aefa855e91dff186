import { BOSSES } from '../../campaign/bosses'
import { ENEMIES, type EnemyKind } from '../../campaign/enemy-specs'
import { PLANES } from '../../campaign/planes'
import { ATTACK_IDS, BOSS_IDS, bossOfAttack, PLANE_IDS, STAGE_IDS, type BossId } from '../../campaign/roster'
import { isWave } from '../../campaign/stage-spec'
import { STAGES } from '../../campaign/stages'
import type { State } from '../../campaign/state'
import type { Painter } from '../painter'
import { drawingOf } from './appearances'
import { ownDrawing } from './draw-pilots'

const ENEMY_KINDS = Object.keys(ENEMIES) as EnemyKind[]

/** Returns the drawings of some things, each of which has its own name or a name that begins with it. */
const drawingsOf = (names: readonly string[], owners: readonly string[]): string[] =>
  owners.flatMap((owner) => names.filter((name) => name === owner || name.startsWith(`${owner}-`)))

/** Returns the kinds of enemy that may come in the present stage, the earliest first. */
function enemiesOf({ setup, stage }: Readonly<State>): EnemyKind[] {
  if (setup.mode === 'practice' || setup.mode === 'boss-rush') return []
  const { passages, extras } = STAGES[stage - 1]!
  const waves = [...extras, ...passages.flatMap(({ rows }) => rows).filter(isWave)]
  const added = setup.mode === 'endless' ? ENEMY_KINDS.filter((kind) => !ENEMIES[kind].on) : []
  return [...new Set([...waves.flatMap(({ enemy }) => enemy), ...added])]
}

function bossesOf({ setup, stage }: Readonly<State>): BossId[] {
  if (setup.mode === 'practice') return [bossOfAttack(ATTACK_IDS[setup.start - 1]!)]
  const { midBoss, boss } = STAGES[stage - 1]!
  return setup.mode === 'campaign' ? [midBoss, boss] : [boss]
}

const shotsOf = ({ pilots }: Readonly<State>): string[] =>
  pilots
    .flatMap(({ kind }) => [...PLANES[kind].weapons, ...PLANES[kind].focusedWeapons])
    .map(({ shot }) => `shot-${shot}`)

/** Queues all that this stage may need, the most urgent first. Any other texture is made when it is first drawn. */
export function prepareStage(painter: Painter, names: readonly string[], state: Readonly<State>): void {
  const place = STAGE_IDS[state.stage - 1]!
  const bosses = bossesOf(state)
  const enemies = enemiesOf(state)
  const planes = drawingsOf(
    names,
    state.pilots.map((pilot) => ownDrawing(state, pilot, pilot.kind)),
  )
  const targets = [...enemies.map(drawingOf), ...drawingsOf(names, bosses)]
  const owned = drawingsOf(names, [...STAGE_IDS, ...BOSS_IDS, ...ENEMY_KINDS, ...PLANE_IDS, 'shot'])
  const common = names.filter((name) => !owned.includes(name))

  painter.prepare('sprite', [...drawingsOf(names, ['explosion']), ...planes, ...shotsOf(state)])
  painter.prepare('shadow', planes)
  painter.prepare('scenery', drawingsOf(names, [place]))
  painter.prepare('sprite', drawingsOf(names, [...enemies.map(drawingOf), ...bosses]))
  painter.prepare('shadow', [
    ...enemies.filter((kind) => !ENEMIES[kind].on),
    ...bosses.filter((boss) => !BOSSES[boss].on),
  ])
  painter.prepare('flash', targets)
  painter.prepare('sprite', common)
}

import { darker, fill, glow, lighter, mirrored, oval, shaded, stroke } from '#engine/art/svg'
import { hasPlayed, trackPicture, type Album, type Track } from '#engine/audio/album'
import type { Numbers } from '#engine/mode'
import type { Result } from '#shared/stored/results'
import { stageOf } from '../campaign-v1/parts'
import { ATTACKS_OF, STAGE_IDS, type StageId } from '../campaign/roster'
import { attackMilestone, FURTHEST_STAGE } from '../milestones'
import { PLAYLISTS, V1_STAGES } from './playlists'

/** A campaign's `level` is the stage in which it ended. Version 1 had other stages, and kept its furthest as `reached`. */
function hasReachedStage(stage: StageId, results: readonly Result[], milestones: Numbers): boolean {
  const levels = results
    .filter(({ mode, rules }) => mode === 'campaign' && rules > 1)
    .map(({ values }) => values.level ?? 1)
  const parts = [milestones, ...results.map(({ values }) => values)].map(({ reached = 0 }) => reached)
  return (
    levels.some((level) => level > STAGE_IDS.indexOf(stage)) ||
    (milestones[FURTHEST_STAGE] ?? 0) > STAGE_IDS.indexOf(stage) ||
    parts.some((part) => V1_STAGES.slice(0, stageOf(part)).includes(stage))
  )
}

const hasMetBoss = (results: readonly Result[], milestones: Numbers): boolean =>
  attackMilestone(ATTACKS_OF.leviathan[0]) in milestones ||
  hasReachedStage('farmland', results, milestones) ||
  results.some(({ mode, values }) => mode === 'boss-rush' || (values.reached ?? 0) > 1)

const stageTrack = (stage: StageId, name: Track['name'], picture: Track['picture']): Track => ({
  piece: PLAYLISTS[stage][0],
  name,
  picture,
  heardIn: { mode: 'campaign', when: STAGE_IDS.indexOf(stage) + 1 },
  isReached: (results, milestones) => hasReachedStage(stage, results, milestones),
})

const paperPlane = (x: number, y: number, colour: string): string =>
  fill(`M${x} ${y}l-32 12 10 5 3 11 5-7 8 4z`, colour) + fill(`M${x} ${y}l-22 17 3 11 1-9z`, darker(colour, 0.3))

const cloud = (x: number, y: number, top: string, bottom: string): string =>
  shaded(`M${x} ${y}a10 10 0 0 1 3-20a16 16 0 0 1 30-5a12.5 12.5 0 0 1 16 25z`, top, bottom)

export const album: Album = [
  {
    piece: PLAYLISTS.classic[0],
    name: { en: 'Paper Squadron', 'zh-CN': '纸飞机中队', 'pt-BR': 'Esquadrilha de Papel', sw: 'Kikosi cha Karatasi' },
    heardIn: { mode: 'classic' },
    isReached: hasPlayed('classic'),
    picture: ({ blue, cyan, text }) =>
      trackPicture(
        darker(blue, 0.4),
        cyan,
        stroke('M50 42Q30 56 6 60M58 78q-14 10-30 12', text, 1.5, 0.5),
        paperPlane(86, 16, text) + paperPlane(42, 14, text) + paperPlane(88, 54, text),
      ),
  },
  stageTrack(
    'coast',
    { en: 'Salt Spray', 'zh-CN': '浪花', 'pt-BR': 'Maresia', sw: 'Povu la Bahari' },
    ({ cyan, text, gold, blue }) =>
      trackPicture(
        cyan,
        text,
        fill(oval(74, 24, 11), gold) + fill('M0 70Q14 26 44 30q16 3 16 18-14-8-18 8 4 20 54 14v26H0z', text),
        shaded('M0 78Q16 34 42 36q-12 10-6 24 8 22 60 16v20H0z', blue, darker(blue, 0.45)),
      ),
  ),
  stageTrack(
    'farmland',
    { en: 'Hay Making', 'zh-CN': '晒干草', 'pt-BR': 'Tempo de Feno', sw: 'Mavuno' },
    ({ cyan, text, green, leaf, gold, wood, red }) =>
      trackPicture(
        cyan,
        text,
        shaded('M0 54q40-14 96 4v38H0z', green, leaf) + fill('M56 58V38l13-12 13 12v20z', darker(red, 0.2)),
        stroke('M64 46h10v11H64zl10 11', text, 1.5) + shaded('M0 74q50-14 96 0v22H0z', gold, wood),
        fill(oval(28, 70, 14), lighter(gold, 0.3)) +
          stroke('M28 70a3 3 0 0 1 6 0 6 6 0 0 1-12 0 8 8 0 0 1 14-7', wood, 2),
      ),
  ),
  stageTrack(
    'canyon',
    { en: 'Red Rock', 'zh-CN': '红岩', 'pt-BR': 'Rocha Vermelha', sw: 'Mwamba Mwekundu' },
    ({ red, gold, orange, text }) =>
      trackPicture(
        orange,
        gold,
        glow(52, 44, 26, text, 0.8) + fill('M30 96l8-34h22l10 34z', darker(orange, 0.15)),
        shaded('M0 26h22l4 26 8 4 8 40H0zM96 38H76l-4 24-8 6-6 28h38z', darker(red, 0.2), darker(red, 0.6)),
        stroke('M0 40h22M0 62h32M76 50h20M68 74h28', orange, 1.5, 0.5),
      ),
  ),
  stageTrack(
    'city',
    { en: 'Neon Rooftops', 'zh-CN': '霓虹屋顶', 'pt-BR': 'Telhados de Neon', sw: 'Mapaa ya Neoni' },
    ({ deep, pink, ink, gold, cyan }) =>
      trackPicture(
        deep,
        darker(pink, 0.15),
        fill('M0 96V54h20V38h10V22h2v16h10v26h10V46h24v14h20v36z', ink) + stroke('M20 38h22M76 60h20', cyan, 2),
        stroke('M52 46h24M70 14v-6m0 18v6m-6-12h-6m18 0h6', pink, 2),
        stroke('M27 48h1m7 10h1m-9 12h1M8 66h1m51-10h1m7 12h1m-9 12h1m24-6h1', gold, 3.5),
      ),
  ),
  stageTrack(
    'storm',
    { en: 'Squall Line', 'zh-CN': '飑线', 'pt-BR': 'Linha de Tormenta', sw: 'Dhoruba' },
    ({ ink, line, stone, muted, gold, cyan }) =>
      trackPicture(
        ink,
        line,
        stroke('M20 56l-6 18M32 66l-6 18M72 54l-6 18M82 66l-6 18', cyan, 1.5, 0.6) + glow(50, 64, 30, gold, 0.4),
        fill('M48 40 38 68h10l-5 22 21-32H53l7-18z', gold) + cloud(24, 46, muted, stone),
      ),
  ),
  stageTrack(
    'clouds',
    { en: 'Above the Clouds', 'zh-CN': '云端之上', 'pt-BR': 'Acima das Nuvens', sw: 'Juu ya Mawingu' },
    ({ blue, pink, gold, text }) =>
      trackPicture(
        blue,
        gold,
        glow(48, 46, 44, text, 0.7) + fill(oval(48, 46, 16), lighter(gold, 0.4)),
        cloud(-8, 84, text, pink) + cloud(54, 82, text, pink) + cloud(22, 100, text, lighter(pink, 0.4)),
      ),
  ),
  {
    piece: PLAYLISTS.boss[0],
    name: { en: 'Iron Wings', 'zh-CN': '钢铁之翼', 'pt-BR': 'Asas de Ferro', sw: 'Mabawa ya Chuma' },
    heardIn: { mode: 'campaign', when: 'boss' },
    isReached: hasMetBoss,
    picture: ({ red, orange, ink, stone, gold }) =>
      trackPicture(
        darker(red, 0.6),
        orange,
        mirrored(
          48,
          shaded('M48.5 16l-16-4v8l10 6v10L4 30v12l16 8v10h7v-7l14 7 2 16 5.5 8z', stone, ink) +
            glow(23, 60, 8, gold, 0.9),
        ),
        glow(48, 62, 12, red, 0.9) + fill(oval(48, 62, 3, 6), red),
      ),
  },
]

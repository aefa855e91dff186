import type { MusicCue } from '#engine/audio/music/music-player'
import type { Intensity } from '#engine/audio/music/piece'
import type * as CampaignV1 from '../campaign-v1/state'
import { ATTACKS_OF, STAGE_IDS } from '../campaign/roster'
import type * as Campaign from '../campaign/state'
import type { State } from '../rules'
import type * as Classic from '../rules/state'
import { isCampaign, isCampaignV1 } from '../rules/state-kinds'
import { levelAt } from '../rules/tuning'
import { PLAYLISTS, V1_STAGES } from './playlists'

/** A stage is calm for this long, and then the drums come in. */
const TAKE_OFF_MS = 14_000
/** This many bullets in the air count as danger. */
const MANY_BULLETS = 60

/** Practice and the boss rush go back to this music every few seconds, so it goes on from where it was. */
const bossCue = (intensity: Intensity): MusicCue => ({ playlist: PLAYLISTS.boss, intensity, resumes: true })

function classicCue({ score, lives }: Classic.State): MusicCue {
  const level = levelAt(score)
  const isDanger = lives <= 1 || level >= 4
  const usual = level >= 2 ? 2 : 1
  return { playlist: PLAYLISTS.classic, intensity: isDanger ? 3 : usual, resumes: true }
}

function campaignV1Cue({ stage, act, lives }: CampaignV1.State): MusicCue {
  if (act === 'waves') return { playlist: PLAYLISTS[V1_STAGES[stage - 1]!], intensity: lives <= 1 ? 3 : 2 }
  if (act === 'tally') return bossCue(0)
  return bossCue(act === 'boss' ? 3 : 2)
}

function campaignCue({ acts, boss, pilots, bullets, stage, stageAt, time, setup }: Campaign.State): MusicCue {
  const act = acts[0]
  const stagePlaylist = PLAYLISTS[STAGE_IDS[stage - 1]!]
  // There is no act before the first tick, or after the last boss.
  if (!act && time === 0 && (setup.mode === 'campaign' || setup.mode === 'endless'))
    return { playlist: stagePlaylist, intensity: 1 }
  if (!act || act.type === 'tally') return bossCue(0)
  const isLastLife = pilots.some(({ lives }) => lives <= 1)
  // A mid-boss has waves after it, and is too brief for a change of piece.
  if (!acts.some(({ type }) => type === 'waves')) {
    const isHalfBeaten = boss !== null && boss.attack >= ATTACKS_OF[boss.kind].length / 2
    return bossCue(isLastLife || isHalfBeaten ? 3 : 2)
  }
  const isDanger = isLastLife || act.type === 'boss' || bullets.length >= MANY_BULLETS
  const usual = time - stageAt < TAKE_OFF_MS ? 1 : 2
  return { playlist: stagePlaylist, intensity: isDanger ? 3 : usual }
}

export function music(state: State): MusicCue {
  if (isCampaign(state)) return campaignCue(state)
  return isCampaignV1(state) ? campaignV1Cue(state) : classicCue(state)
}

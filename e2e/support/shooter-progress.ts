import type { Arcade } from './arcade'

const milestones = {
  'shooter.furthestStage': 2,
  'shooter.medal.coast.0.noHit': 1,
  'shooter.medal.coast.0.destroyed': 1,
  'shooter.medal.coast.1.allRescued': 1,
  'shooter.medal.coast.1.allBeaten': 1,
  'shooter.attack.broadside': 1,
  'shooter.attack.depthCharges': 1,
  'shooter.attack.furrows': 1,
}

const results = Array.from({ length: 12 }, (_, index) => ({
  id: `try${index}`,
  game: 'shooter',
  mode: 'practice',
  rules: 2,
  options: { attack: 2, difficulty: 0 },
  outcome: index % 3 === 2 ? ('won' as const) : ('lost' as const),
  values: { score: 1000 * (index + 1) },
  endedAt: index + 1,
}))

/** Imports a backup with some of Plane Fight's stages, attacks and medals, and twelve tries at Broadside. */
export async function importProgress(arcade: Arcade) {
  await arcade.importBackup({ settings: { milestones }, results })
  await arcade.page.locator('.notice').waitFor()
  await arcade.dismissNotices()
}

import type { SettingItem } from '#engine/backup/merge-settings'
import { localised } from '#engine/locale'
import { GAMES, isGameId } from '#shared/games'
import { gameOf } from '../../../games'
import { actionLabel, gameOfSet } from '../../app/controls/bindings'
import { settingsText } from './text'

/** Returns a setting's name as the player knows it. */
export function settingName({ field, name = '' }: SettingItem): string {
  const [scope = '', ...path] = name.split('.')
  const game = gameOfSet(scope)
  // The name of one player's own option ends in their number.
  const item = path.findLast((part) => Number.isNaN(Number(part))) ?? name
  const labels: Readonly<Record<string, string>> = settingsText().labels
  if (!isGameId(game)) return labels[field] ?? name
  const label =
    field === 'bindings' ? actionLabel(game, path.join('.')) : (localised(gameOf(game).text).labels[item] ?? item)
  return `${label} (${localised(GAMES[game].title)})`
}

import { expect, test } from 'vitest'
import { matchLanguage } from './language'

test.each([
  [['zh-Hant-TW', 'en'], 'zh-CN'],
  [['pt-PT', 'en'], 'pt-BR'],
  [['en-001', 'pt-BR'], 'en'],
  [['system', 'eu', 'sw-KE', 'en'], 'sw'],
  [['PT_br.UTF-8'], 'pt-BR'],
  [['', 'C', 'tlh', 'swe'], undefined],
  [[], undefined],
])('%j is served by %s', (preferred, language) => expect(matchLanguage(preferred)).toBe(language))

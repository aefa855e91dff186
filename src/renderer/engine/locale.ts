import { computed, signal } from '@preact/signals'
import { LANGUAGES, type Language, type Localised } from '#shared/language'
import { en, type Messages } from '#shared/messages/en'

export const language = signal<Language>('en')

const loaders: ((wanted: Language) => Promise<void>)[] = []
let latestRequest: Language = 'en'

/** Builds a text catalogue for every language. English is always loaded, and `setLanguage` fetches the others. */
export function catalogue<T>(
  english: T,
  others: Record<Exclude<Language, 'en'>, () => Promise<{ default: NoInfer<T> }>>,
): Localised<T> {
  const versions = Object.fromEntries(LANGUAGES.map((tag) => [tag, english])) as Record<Language, T>
  loaders.push(async (wanted) => {
    if (wanted !== 'en') versions[wanted] = (await others[wanted]()).default
  })
  return versions
}

/** Fetches the current language for any catalogue that was loaded after the language was set, such as a game's. */
export async function loadCatalogues(): Promise<void> {
  await Promise.all(loaders.flatMap((load) => [load(language.peek()), load(latestRequest)]))
}

export async function setLanguage(wanted: Language): Promise<void> {
  latestRequest = wanted
  await Promise.all(loaders.map((load) => load(wanted)))
  if (latestRequest === wanted) language.value = wanted
}

const MESSAGES = catalogue(en, {
  'zh-CN': () => import('#shared/messages/zh-CN'),
  'pt-BR': () => import('#shared/messages/pt-BR'),
  sw: () => import('#shared/messages/sw'),
})

/** Returns the current language's version. A component that calls this follows the language. */
export const localised = <T>(versions: Localised<T>): T => versions[language.value]

export const messages = (): Messages => localised(MESSAGES)

const numbers = computed(() => new Intl.NumberFormat(language.value))

export const formatNumber = (value: number): string => numbers.value.format(value)

export const formatDecimal = (value: number, digits: number): string =>
  value.toLocaleString(language.value, { minimumFractionDigits: digits, maximumFractionDigits: digits })

export const formatPercent = (percent: number): string =>
  (percent / 100).toLocaleString(language.value, { style: 'percent' })

export const formatDate = (time: number): string =>
  new Date(time).toLocaleDateString(language.value, { dateStyle: 'medium' })

const lists = computed(() => new Intl.ListFormat(language.value, { style: 'narrow' }))

export const formatList = (items: readonly string[]): string => lists.value.format(items)

/** Formats a time as `m:ss`, with hours in front once there are any. */
export function formatClock(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000)
  const minutes = Math.floor(seconds / 60)
  const padded = (value: number): string => String(value % 60).padStart(2, '0')
  return minutes < 60
    ? `${minutes}:${padded(seconds)}`
    : `${Math.floor(minutes / 60)}:${padded(minutes)}:${padded(seconds)}`
}

const decimalMark = computed(() => formatDecimal(0, 1).charAt(1))

/** Formats a time as `formatClock` does, followed by hundredths of a second. */
export const formatStopwatch = (milliseconds: number): string =>
  formatClock(milliseconds) + decimalMark.value + String(Math.floor(milliseconds / 10) % 100).padStart(2, '0')

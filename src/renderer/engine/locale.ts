import { computed, signal } from '@preact/signals'
import type { Language, Localised } from '#shared/language'
import { MESSAGES, type Messages } from '#shared/messages/index'

export const language = signal<Language>('en')

/** The current language's version. A component that calls this follows the language. */
export const localised = <T>(versions: Localised<T>): T => versions[language.value]

export const words = (): Messages => localised(MESSAGES)

const numbers = computed(() => new Intl.NumberFormat(language.value))

export const formatNumber = (value: number): string => numbers.value.format(value)

/** `m:ss`, with hours in front once there are any. */
export function formatClock(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000)
  const minutes = Math.floor(seconds / 60)
  const padded = (value: number): string => String(value % 60).padStart(2, '0')
  return minutes < 60
    ? `${minutes}:${padded(seconds)}`
    : `${Math.floor(minutes / 60)}:${padded(minutes)}:${padded(seconds)}`
}

import { LAUNCH_OPTIONS } from '#shared/launch'

/** Installs the service worker. The function that it returns is told whether a reload would now interrupt nothing. */
export function keepOffline(): (harmless: boolean) => void {
  let harmless = false
  let nextStep: (() => void) | undefined

  function whenHarmless(step = nextStep): void {
    nextStep = harmless ? undefined : step
    if (harmless) step?.()
  }

  async function register(): Promise<void> {
    const { Workbox } = await import('workbox-window')
    const workbox = new Workbox('./sw.js')
    // The very first service worker brings nothing new, even to a page that was reloaded while it installed.
    let hasEarlierVersion = navigator.serviceWorker.controller !== null
    workbox.addEventListener('waiting', () => {
      hasEarlierVersion = true
      whenHarmless(() => workbox.messageSkipWaiting())
    })
    workbox.addEventListener('controlling', () => {
      if (hasEarlierVersion) whenHarmless(reloadOnHome)
      hasEarlierVersion = true
    })
    await workbox.register()
    // An installed app can stay open for weeks.
    document.addEventListener('visibilitychange', () => void (document.hidden || workbox.update().catch(() => {})))
  }

  // Plain HTTP and some private windows have no service workers. The arcade then plays, but only online.
  if (import.meta.env.PROD && 'serviceWorker' in navigator) register().catch(console.warn)
  return (now) => {
    harmless = now
    whenHarmless()
  }
}

function reloadOnHome(): void {
  const url = new URL(location.href)
  for (const name of LAUNCH_OPTIONS) if (name !== 'lang') url.searchParams.delete(name)
  location.replace(url)
}

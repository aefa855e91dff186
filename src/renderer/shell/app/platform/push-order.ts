import type { Push } from '#shared/ipc'
import type { App } from '../create-app'

/** These pushes act on whichever profile is active, so they must not overtake a change of profile. */
const IN_ORDER: ReadonlySet<Push['type']> = new Set(['launch', 'recovered', 'file', 'command', 'switch-profile'])

/** Returns the id of the profile that a push names, if any. A launch creates the profile if its name is new. */
function profileOf({ profiles }: App, push: Push): string | undefined {
  if (push.type === 'switch-profile') return push.id
  if (push.type === 'recovered') return push.profile
  if (push.type !== 'launch' || push.launch.profile === undefined) return undefined
  const name = push.launch.profile
  return profiles.named(name)?.id ?? profiles.create({ name })
}

/** Returns a listener that switches to the profile that a push names before it passes on that push or later ones. */
export function inTheirProfiles(app: App, receive: (push: Push) => void): (push: Push) => void {
  let held: Push[] | undefined

  async function switchAndReceive(id: string, push: Push): Promise<void> {
    const later: Push[] = (held = [])
    await app.profiles.switchTo(id)
    held = undefined
    receive(push)
    later.forEach(listen)
  }

  function listen(push: Push): void {
    if (held && IN_ORDER.has(push.type)) return void held.push(push)
    const id = profileOf(app, push)
    if (id === undefined) receive(push)
    else void switchAndReceive(id, push)
  }

  return listen
}

import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { messages } from '#engine/locale'
import { Icon } from '#widgets/icon'
import { useApp } from '../../app/context'
import type { ProfileDialogState } from '../../app/navigation/screen-state'
import type { ProfileInfo } from '../../app/profiles'
import { Avatar } from '../../widgets/avatar'
import { Dialog } from '../../widgets/dialog'
import { ProfileForm } from './profile-form'
import { ProfileList } from './profile-list'
import { profilesText } from './text'

function NewProfile({ done }: { done: (id?: string) => void }): JSX.Element {
  const { profiles, navigator, screens } = useApp()
  const text = profilesText()
  const isMade = useRef(false)
  useLayoutEffect(() => {
    const screen = screens.current.peek()
    // Esc, Back and Close all cancel. A command that has gone elsewhere must not be led back.
    const isCancelled = (): boolean => !isMade.current && !screens.dialog.peek() && screens.current.peek() === screen
    return () => {
      if (isCancelled()) done()
    }
  }, [])

  async function make(chosen: Pick<ProfileInfo, 'name' | 'picture'>): Promise<void> {
    if (isMade.current) return
    isMade.current = true
    const { language } = profiles.active.preferences.chosen
    const id = profiles.create(chosen)
    // Whoever has filled in this form can read its language, and perhaps not the system's.
    if (language) (await profiles.open(id))?.preferences.change({ language })
    navigator.closeDialog()
    done(id)
  }
  return (
    <Dialog class="profiles" title={messages().profiles.add}>
      <ProfileForm
        submitLabel={text.create}
        submit={(chosen) => void make(chosen)}
        cancel={() => navigator.closeDialog()}
      />
    </Dialog>
  )
}

function EditProfile({ info }: { info: ProfileInfo }): JSX.Element {
  const { profiles, navigator } = useApp()
  const text = profilesText()
  const back = (): void => navigator.openDialog('profiles')
  function save(chosen: Pick<ProfileInfo, 'name' | 'picture'>): void {
    profiles.edit(info.id, chosen)
    back()
  }
  return (
    <Dialog class="profiles" title={text.editTitle}>
      <ProfileForm info={info} submitLabel={text.save} submit={save} cancel={back}>
        {profiles.list.value.length > 1 && (
          <button
            class="button"
            type="button"
            onClick={() => navigator.openDialog({ name: 'remove-profile', id: info.id })}
          >
            <Icon name="remove" />
            {text.remove}
          </button>
        )}
      </ProfileForm>
    </Dialog>
  )
}

function RemoveProfile({ info }: { info: ProfileInfo }): JSX.Element {
  const { profiles, navigator } = useApp()
  const text = profilesText()
  const back = (): void => navigator.openDialog('profiles')
  return (
    <Dialog class="profiles" title={text.removeTitle}>
      <p class="person">
        <Avatar profile={info} />
        <bdi>{profiles.nameOf(info)}</bdi>
      </p>
      <p>{text.removeAbout}</p>
      <div class="choices">
        <button class="button primary" autofocus onClick={back}>
          {text.keep}
        </button>
        <button class="button" onClick={() => void profiles.remove(info.id).then(back)}>
          {text.remove}
        </button>
      </div>
    </Dialog>
  )
}

/** These dialogs lead to each other, and so are fetched together. */
export function ProfileDialog({ dialog }: { dialog: ProfileDialogState | undefined }): JSX.Element {
  const { profiles } = useApp()
  if (dialog?.name === 'new-profile') return <NewProfile done={dialog.onDone} />
  const info = profiles.infoOf(dialog?.id)
  if (!info) return <ProfileList />
  return dialog?.name === 'edit-profile' ? <EditProfile info={info} /> : <RemoveProfile info={info} />
}

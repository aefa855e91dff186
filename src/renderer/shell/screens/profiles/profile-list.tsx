import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { messages } from '#engine/locale'
import { Icon } from '#widgets/icon'
import { IconButton } from '#widgets/icon-button'
import { useApp } from '../../app/context'
import type { ProfileInfo } from '../../app/profiles'
import { Avatar } from '../../widgets/avatar'
import { Dialog } from '../../widgets/dialog'
import { profilesText } from './text'

function Entry({ info }: { info: ProfileInfo }): JSX.Element {
  const { profiles, navigator } = useApp()
  const [name, isActive, text] = [profiles.nameOf(info), info.id === profiles.activeId, profilesText()]
  return (
    <div class="entry">
      <button
        class="person"
        aria-current={isActive}
        autofocus={isActive}
        onClick={() => (isActive ? navigator.closeDialog() : void profiles.switchTo(info.id))}
      >
        <Avatar profile={info} />
        <bdi>{name}</bdi>
        {isActive && <Icon name="check" />}
      </button>
      <IconButton
        icon="edit"
        label={text.edit(name)}

        onClick={() => navigator.openDialog({ name: 'edit-profile', id: info.id })}
      />
    </div>
  )
}

function RemovedEntry({ info }: { info: ProfileInfo }): JSX.Element {
  const { profiles } = useApp()
  const [name, text] = [profiles.nameOf(info), profilesText()]
  return (
    <div class="person removed">
      <Avatar profile={info} />
      <bdi>{name}</bdi>
      <button class="button" aria-label={`${text.restore}: ${name}`} onClick={() => profiles.restore(info.id)}>
        <Icon name="undo" />
        {text.restore}
      </button>
    </div>
  )
}

export function ProfileList(): JSX.Element {
  const { profiles, navigator } = useApp()
  const [{ removed }, text] = [profiles, profilesText()]
  const list = useRef<HTMLDivElement>(null)
  // The button that brought a profile back has gone, and the keys need somewhere to go on from.
  useLayoutEffect(() => list.current?.querySelector<HTMLElement>('[autofocus]')?.focus(), [removed.length])

  function add(): void {
    navigator.openDialog({
      name: 'new-profile',
      onDone: (id) => (id ? void profiles.switchTo(id) : navigator.openDialog('profiles')),
    })
  }
  return (
    <Dialog class="profiles" title={messages().commands['app.profiles']}>
      <div class="stack" ref={list}>
        {profiles.list.value.map((info) => (
          <Entry key={info.id} info={info} />
        ))}
      </div>
      {profiles.list.value.length === 1 && <p class="quiet">{text.about}</p>}
      <div class="choices">
        <button class="button" onClick={add}>
          <Icon name="plus" />
          {messages().profiles.add}
        </button>
      </div>
      {removed.length > 0 && <h3>{text.removedOnes}</h3>}
      {removed.map((info) => (
        <RemovedEntry key={info.id} info={info} />
      ))}
    </Dialog>
  )
}

import type { ComponentChildren, JSX } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import { formatNumber, messages } from '#engine/locale'
import { MAX_NAME_LENGTH } from '#shared/profile-name'
import { useApp } from '../../app/context'
import type { ProfileInfo } from '../../app/profiles'
import { Avatar } from '../../widgets/avatar'
import { profilesText } from './text'

interface Props {
  /** A profile that is yet to be made has no info. */
  readonly info?: ProfileInfo
  readonly submitLabel: string
  readonly submit: (chosen: Pick<ProfileInfo, 'name' | 'picture'>) => void
  readonly cancel: () => void
  readonly children?: ComponentChildren
}

/** Asks for a name and a picture. Until a name is typed it follows the picture, so that a pad alone is enough. */
export function ProfileForm({ info, submitLabel, submit, cancel, children }: Props): JSX.Element {
  const { profiles, input } = useApp()
  const text = profilesText()
  const [picture, setPicture] = useState(() => info?.picture ?? profiles.freePicture())
  const [typed, setTyped] = useState(info?.name && !text.pictures.includes(info.name) ? info.name : undefined)
  const [hasTried, setHasTried] = useState(false)
  const suggested =
    info?.picture === picture
      ? profiles.nameOf(info)
      : profiles.freeName(text.pictures[picture % text.pictures.length]!, info?.id)
  const name = typed ?? suggested
  const problem = profiles.problemOfName(name, info?.id)
  // An empty field is no mistake while the player is still typing.
  const shownProblem = hasTried || problem === 'long' ? problem : undefined

  // A pad cannot type, and a phone's keyboard would cover the pictures.
  const [startsInField] = useState(input.device.peek() === 'keys')
  const field = useRef<HTMLInputElement>(null)
  useLayoutEffect(() => {
    if (startsInField) field.current?.select()
  }, [])

  function onSubmit(event: Event): void {
    event.preventDefault()
    setHasTried(true)
    if (problem) field.current?.focus()
    else submit({ name, picture })
  }
  return (
    <form class="stack" onSubmit={onSubmit}>
      <label class="row">
        <span>{text.name}</span>
        <input
          ref={field}
          class="text-field"
          type="text"
          dir="auto"
          value={name}
          autocomplete="off"
          autofocus={startsInField}
          aria-invalid={shownProblem !== undefined}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
      </label>
      {shownProblem && <p role="alert">{messages().profiles.badName[shownProblem](formatNumber(MAX_NAME_LENGTH))}</p>}
      <div class="portraits" role="group" aria-label={text.picture}>
        {text.pictures.map((label, index) => (
          <button
            key={index}
            type="button"
            aria-label={label}
            aria-pressed={index === picture}
            autofocus={!startsInField && index === picture}
            onClick={() => setPicture(index)}
          >
            <Avatar profile={{ picture: index }} />
          </button>
        ))}
      </div>
      <div class="choices">
        <button class="button primary">{submitLabel}</button>
        <button class="button" type="button" onClick={cancel}>
          {messages().cancel}
        </button>
        {children}
      </div>
    </form>
  )
}

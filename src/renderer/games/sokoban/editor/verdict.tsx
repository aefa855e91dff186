import type { JSX } from 'preact'
import { localised } from '#engine/locale'
import type { Level } from '../files/collection'
import { TEXT } from '../text'

export function Verdict({ level }: { level: Level }): JSX.Element {
  const { flaws, editor } = localised(TEXT)
  return (
    <p role="status" class={level.flaw ? 'editor-verdict flawed' : 'editor-verdict'}>
      {level.flaw ? flaws[level.flaw] : editor.valid}
    </p>
  )
}

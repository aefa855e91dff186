import type { JSX } from 'preact'
import type { Host } from '#engine/host'
import { formatNumber, localised } from '#engine/locale'
import { IconButton } from '#widgets/icon-button'
import { describeJob, jobOf } from '../optimiser-job'
import { LIBRARY_TEXT } from '../text'

/** Shows the optimiser's job, while it runs and until it is dismissed. */
export function JobProgress({ host }: { host: Host }): JSX.Element | null {
  const slot = jobOf(host)
  const job = slot.value
  if (!job) return null
  const text = localised(LIBRARY_TEXT).optimiser
  const { title, levels } = job.request
  const { done, isRunning } = job.progress.value
  return (
    <div class="job">
      <p>
        <b>{levels.length > 1 ? `${title} · ${formatNumber(done)} / ${formatNumber(levels.length)}` : title}</b>
        <span>{describeJob(job)}</span>
        {isRunning && (
          <progress aria-label={text.working} max={levels.length} value={levels.length > 1 ? done : undefined} />
        )}
      </p>
      <IconButton
        icon={isRunning ? 'close' : 'check'}
        label={isRunning ? text.stop : text.dismiss}
        onClick={() => (isRunning ? job.stop() : (slot.value = undefined))}
      />
    </div>
  )
}

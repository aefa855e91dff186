import type { Host } from '#engine/host'
import { localised } from '#engine/locale'
import { TEXT } from '../../text/play'
import type { CollectionSummary } from '../listing'
import { LIBRARY_TEXT } from '../text'
import { LibraryDialog } from './library-dialog'
import { OptimiserDialog } from './optimiser-dialog'
import { SolutionsDialog, type SolutionsProps } from './solutions-dialog'
import './library.css'
import './solutions.css'

function showOptimiser(host: Host, summary: CollectionSummary): void {
  host.openDialog({
    title: () => localised(LIBRARY_TEXT).optimiser.title(summary.title),
    body: () => <OptimiserDialog host={host} summary={summary} back={() => showLibrary(host)} />,
  })
}

export function showLibrary(host: Host): void {
  host.openDialog({
    class: 'library',
    title: () => localised(TEXT).actions.library,
    body: () => <LibraryDialog host={host} optimise={(summary) => showOptimiser(host, summary)} />,
  })
}

export function showSolutions(props: SolutionsProps): void {
  props.host.openDialog({
    class: 'solutions',
    title: () => localised(TEXT).actions.solutions,
    body: () => <SolutionsDialog {...props} />,
  })
}

import type { SavedWork } from '../../core/work-file.js';
import { hydrateInTwoSteps } from '../islands/hydrate.js';
import { showProgress, showStanding } from '../progress/show.js';
import type { ExerciseStore } from '../state/exercise-store.js';
import type { ExerciseView } from '../state/view.js';
import { workInPage } from '../storage/export.js';
import { openExercises } from '../storage/open-exercises.js';
import { protectWork } from '../storage/protect-work.js';
import { sameFiles } from '../storage/saved-files.js';
import { createWorkbench } from './create.js';

/** Dispatches `ensayo:report` as each check ends, and keeps the lesson's progress marks up to date. */
function announce(store: ExerciseStore, container: HTMLElement): void {
  let before = store.state;
  store.subscribe(() => {
    const { activity, checked, standing, trying } = store.state;
    const [hasEnded, standingChanged] = [
      before.activity === 'checking' && activity === 'idle',
      before.standing !== standing,
    ];
    before = store.state;
    if (standingChanged && !trying) showStanding(store.view.id, standing);
    if (hasEnded)
      container.dispatchEvent(new CustomEvent('ensayo:report', { bubbles: true, detail: checked?.report }));
  });
}

/** Lets an assignment's page show and hand in the work as it is here. */
function offerWork(store: ExerciseStore): void {
  const { view, storage, history } = store;
  const read = (): SavedWork => ({
    ...(workInPage(storage, view.id, store.state, view.starter).exercises[view.id] as SavedWork),
    versions: history.state.versions,
  });
  store.subscribe(() => store.state.trying || openExercises.offer(view.id, read));
}

export function mount(container: HTMLElement, view: ExerciseView, create = createWorkbench): Promise<void> {
  const { store, workspace, tree } = create(view);
  const shown = hydrateInTwoSteps(tree, container);
  if (import.meta.env.ENSAYO_ASSIGNMENTS) offerWork(store);
  void store.connect();
  workspace.connect(container.firstElementChild as HTMLElement);
  announce(store, container);
  showProgress();
  protectWork(store, () => !sameFiles(store.state.files, view.starter) || store.state.setAside !== undefined);
  return shown;
}

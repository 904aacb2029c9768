import { markPassed } from '../progress/record.js';
import { Drafts } from '../shared/drafts.js';
import { hydrateInTwoSteps } from '../shared/hydrate.js';
import { protectWork } from '../shared/protect-work.js';
import { sameFiles } from './saved-files.js';
import { WorkbenchStore } from './store.js';
import type { ExerciseView } from './view.js';
import { Workbench } from './Workbench.js';

export function mount(container: HTMLElement, view: ExerciseView): Promise<void> {
  const store = new WorkbenchStore(view);
  const shown = hydrateInTwoSteps(<Workbench store={store} />, container);
  store.restore();
  for (const drafts of store.drafts) drafts.watch(() => store.restore());
  Drafts.whenCleared(() => store.saveAgain());

  let announced = store.state.checked;
  store.subscribe(() => {
    const { checked } = store.state;
    if (!checked || checked === announced) return;
    announced = checked;
    if (checked.report.status === 'passed' && !store.state.trying) markPassed(view.course.scope, view.id);
    container.dispatchEvent(new CustomEvent('ensayo:report', { bubbles: true, detail: checked.report }));
  });

  protectWork(store, () => !sameFiles(store.state.files, view.starter) || store.state.setAside !== undefined);
  return shown;
}

import type { VNode } from 'preact';
import type { ExerciseStore } from '../state/exercise-store.js';
import type { PaneProps } from '../state/pane.js';
import { exportWork, workInPage } from '../storage/export.js';
import { isPassing } from '../storage/versions.js';
import { Icon } from '../ui/Icon.js';
import { Notice } from '../ui/Notice.js';
import { sameFiles } from '../storage/saved-files.js';
import { ExportForm } from '../work/ExportForm.js';
import { SaveNotice } from '../work/SaveNotice.js';
import { say } from '../work/strings.js';
import { sayOfExercise } from './label.js';

// Not lazy: it is the way out when both the storage and the network have failed.
function exportExercise({ view, state, storage, history }: ExerciseStore, name?: string): void {
  const work = workInPage(storage, view.id, { ...state, versions: history.state.versions }, view.starter);
  exportWork(storage, view.course, view.id, work, name);
}

/** What the learner must be told about their saved work. */
export function WorkNotices({ store, state, lang }: PaneProps): VNode {
  const { history } = store;
  const { starterChanged, collided, notKept } = history.state;
  const problem = state.saveProblem ?? (notKept && 'notKept');
  const files = history.leftOver(state.files).join(', ');
  const advice = files && say(lang, store.view.addFiles ? 'displaced' : 'leftOver', { files });
  const news = [say(lang, 'starterChanged'), advice].join(' ').trim();
  const dismiss = say(lang, 'dismiss');
  return (
    <>
      {problem && <SaveNotice lang={lang} problem={problem} onExport={() => exportExercise(store)} />}
      {starterChanged && <Notice text={news} actions={{ [dismiss]: () => history.acceptStarter() }} />}
      {collided && (
        <Notice text={say(lang, 'collided')} actions={{ [dismiss]: () => history.dismissCollision() }} />
      )}
    </>
  );
}

/** Says that the current files passed or, if earlier ones did, leads to their version. */
export function StandingMark({ store, state: { standing, trying }, lang }: PaneProps): VNode | null {
  if (trying || (standing !== 'passed' && standing !== 'passedBefore')) return null;
  const Tag = standing === 'passedBefore' && store.history.state.versions.some(isPassing) ? 'button' : 'span';
  return (
    <Tag
      class="ensayo-standing"
      data-standing={standing}
      onClick={Tag === 'button' ? () => store.showPane('versions') : undefined}
    >
      <Icon name={standing === 'passed' ? 'passed' : 'clock'} />
      {say(lang, standing)}
    </Tag>
  );
}

export function SavedMark({ store, state, lang }: PaneProps): VNode {
  const isSaved = !sameFiles(state.files, store.view.starter) && !state.saveProblem && !state.trying;
  return <span class="ensayo-saved">{isSaved && sayOfExercise(lang, 'saved')}</span>;
}

export function HandIn({ store, lang }: PaneProps): VNode {
  return (
    <div class="ensayo-stack">
      {store.view.assignments?.map(({ title, href }) => (
        <p>
          {say(lang, 'partOf', { title })}{' '}
          <a class="ensayo-link" href={href}>
            {say(lang, 'handInWhole')}
          </a>
        </p>
      ))}
      <p class="ensayo-muted">{say(lang, 'aboutHandIn')}</p>
      <ExportForm
        lang={lang}
        storage={store.storage}
        label={say(lang, 'exportOne')}
        onExport={(name) => exportExercise(store, name)}
      />
    </div>
  );
}

import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { runSetupOf, playInFull, playSmallest, type RunSetup, type JudgedRun } from '../../core/replay.js';
import { explainIn } from '../../core/report.js';
import { Message } from '../ui/Message.js';
import type { Checked } from '../state/exercise-state.js';
import type { ExerciseStore } from '../state/exercise-store.js';
import { Broken, Notice, NotLoaded } from '../ui/Notice.js';
import { DownloadError } from '../platform/download-error.js';
import type { Exercise } from '../../core/exercise.js';
import type { Runtime } from '../../core/runtime.js';
import { Unavailable } from '../../runtimes/webcontainer/obstacles.js';
import { say as sayOfLabel } from './label.js';
import { RunView } from './RunView.js';
import { say } from './strings.js';
import { usePlayback } from './use-playback.js';

export interface CheckedRunProps {
  store: ExerciseStore;
  checked: Checked;
  verdict: JudgedRun;
  lang: string;
}

interface Loaded {
  exercise: Exercise;
  runtime: Runtime;
}

/** The run behind one criterion of the last check, played on the code as it was judged. */
function PlayedRun({ store, checked, verdict, lang, exercise, runtime }: CheckedRunProps & Loaded): VNode {
  const { files, report } = checked;
  const { criterion, finding, answers } = verdict;
  const setup = useMemo(() => runSetupOf(exercise, files) as RunSetup, [checked]);
  const [inFull, setInFull] = useState(false);
  const playback = usePlayback(
    (signal) => (inFull ? playInFull : playSmallest)(runtime, setup, verdict, signal),
    [checked, criterion, inFull, runtime],
  );
  const shrinks = finding !== undefined && !answers;
  return (
    <>
      <div class="ensayo-row">
        <strong>{say(lang, shrinks && !inFull ? 'failure' : 'run')}</strong>
        <span class="ensayo-muted">
          <Message text={report.criteria.find(({ id }) => id === criterion)?.title ?? ''} />
        </span>
        {shrinks && (
          <button type="button" class="ensayo-link" onClick={() => setInFull(!inFull)}>
            {say(lang, inFull ? 'smallest' : 'inFull')}
          </button>
        )}
      </div>
      {answers && <p class="ensayo-muted">{say(lang, 'model')}</p>}
      {playback ? (
        <RunView
          {...{ runtime, setup, playback, lang }}
          judged={!answers}
          explain={(found) => explainIn(exercise, found, lang).message}
          onReveal={(location) => store.reveal(location)}
          onPick={(location) => store.mark(location)}
        />
      ) : (
        <p class="ensayo-muted ensayo-playing">{say(lang, 'playing')}</p>
      )}
    </>
  );
}

/** A check that comes from the storage has yet to fetch its exercise and start a runtime. */
export function CheckedRun(props: CheckedRunProps): VNode {
  const { store, checked, lang } = props;
  const [loaded, setLoaded] = useState<Loaded | { error: unknown }>();
  const load = (): void =>
    void Promise.all([store.loadExercise(), checked.runtime ?? store.choice.runtime()]).then(
      ([exercise, runtime]) => setLoaded({ exercise, runtime }),
      (error: unknown) => setLoaded({ error }),
    );
  useEffect(load, [store, checked.runtime]);
  if (!loaded) return <p class="ensayo-muted ensayo-playing">{say(lang, 'playing')}</p>;
  if ('runtime' in loaded)
    return <PlayedRun {...props} {...loaded} runtime={checked.runtime ?? loaded.runtime} />;
  if (loaded.error instanceof DownloadError) return <NotLoaded lang={lang} onRetry={load} />;
  // The runtime's own notice says why it did not start.
  if (loaded.error instanceof Unavailable)
    return <Notice text={say(lang, 'noPicture')} actions={{ [sayOfLabel(lang, 'play')]: load }} />;
  return <Broken lang={lang} error={loaded.error} onRetry={load} />;
}

import type { VNode } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import type { PaneProps } from '../state/pane.js';
import { sameFiles } from '../storage/saved-files.js';
import { Timeline } from '../timeline/Timeline.js';
import { ConsoleLines } from '../ui/ConsoleLines.js';
import { Message } from '../ui/Message.js';
import { Exchanges } from './Exchanges.js';
import { InjectedFailures } from './InjectedFailures.js';
import type { ModelStore, Shown } from './model-store.js';
import { notesOn } from './notes.js';
import { say } from './strings.js';

interface Props extends Omit<PaneProps, 'shown'> {
  models: ModelStore;
  shown: Shown;
}

export function ShownRun({ store, state, lang, models, shown }: Props): VNode {
  const { run, recording, injectedFailures, live, files } = shown;
  const notes = useMemo(() => notesOn(shown, shown.exercise, lang, location.origin), [shown]);
  const drawn = run && 'replay' in run ? run : undefined;
  const missing = drawn?.summary.wanted[0];
  const isRecorded = recording.exchanges.length > 0;
  const stale = !sameFiles(files, state.files);
  const ending = useRef<HTMLDivElement>(null);
  // The pane may be too low to show both the form and the run. A learner who went elsewhere meanwhile is left there.
  useEffect(() => {
    if (ending.current?.closest('.ensayo-model:focus-within'))
      ending.current.scrollIntoView({ block: 'nearest' });
  }, [shown]);
  const askRest = (): void => {
    // The button goes once nothing is missing.
    ending.current?.focus();
    void models.ask(true);
  };
  return (
    <div class="ensayo-run-view" aria-busy={models.state.busy !== undefined}>
      <div class="ensayo-model-notes" aria-live="polite" tabIndex={-1} ref={ending}>
        {isRecorded && (
          <p>
            <strong>{say(lang, live ? 'live' : 'replayed')}</strong>{' '}
            {stale && <span class="ensayo-muted">{say(lang, 'stale')}</span>}
          </p>
        )}
        {notes.map(({ tone, text, quote }) => (
          <p class="ensayo-notice" data-tone={tone}>
            <Message text={text} /> {quote && <code>{quote}</code>}
          </p>
        ))}
      </div>
      {missing && isRecorded && (
        <p>
          <button type="button" class="ensayo-button" onClick={askRest}>
            {say(lang, 'askRest')}
          </button>
        </p>
      )}
      {drawn && (isRecorded || !missing) && (
        <Timeline
          trace={drawn.replay.trace}
          fault={missing ? undefined : drawn.replay.finding?.call}
          lang={lang}
          onReveal={(location) => store.reveal(location)}
          onPick={(location) => store.mark(stale ? undefined : location)}
        />
      )}
      {isRecorded && <Exchanges exchanges={recording.exchanges} lang={lang} />}
      {isRecorded && (
        <InjectedFailures
          calls={drawn?.replay.trace.calls ?? []}
          {...{ injectedFailures, lang }}
          onChange={(next) => void models.replay(next)}
        />
      )}
      {run && run.log.length > 0 && (
        <details>
          <summary>{say(lang, 'printed')}</summary>
          <ConsoleLines lines={run.log} />
        </details>
      )}
    </div>
  );
}

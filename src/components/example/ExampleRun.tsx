import type { VNode } from 'preact';
import { explain } from '../../core/explain.js';
import { RunView } from '../runs/RunView.js';
import { ConsoleLines } from '../ui/ConsoleLines.js';
import { runtime } from '../platform/runtime.js';
import type { ExampleStore, Played } from './store.js';

export interface ExampleRunProps {
  store: ExampleStore;
  played: Played;
  lang: string;
}

export function ExampleRun({ store, played: { setup, playback, log }, lang }: ExampleRunProps): VNode {
  const wording = {
    lang,
    messages: {},
    mistakes: {},
    learnerFolder: setup.program.learnerFolder,
    readOnly: setup.readOnly,
  };
  return (
    <>
      {log.length > 0 && (
        <div class="ensayo-notice" role="log" tabIndex={0}>
          <ConsoleLines lines={log} />
        </div>
      )}
      <RunView
        {...{ runtime, setup, playback, lang }}
        judged={false}
        explain={(finding) => explain(finding, wording).message}
        onReveal={(location) => store.reveal(location)}
        onPick={(location) => store.mark(location)}
      />
    </>
  );
}

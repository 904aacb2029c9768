import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Unavailable } from '../../runtimes/webcontainer/obstacles.js';
import type { PaneProps } from '../state/pane.js';
import type { Project } from '../state/project.js';
import type { ChoiceState } from '../state/runtime-choice.js';
import { lazy } from '../ui/lazy.js';
import { say } from './strings.js';
import type { TerminalProps } from './Terminal.js';

const Terminal = lazy<TerminalProps>(async () => (await import('./Terminal.js')).Terminal);

function projectOf({ container }: ChoiceState): Project | undefined {
  return typeof container === 'object' && !(container instanceof Unavailable) ? container : undefined;
}

/** Chooses a runtime, and restarts there a check that was waiting for the other one or failed to start it. */
function switchTo({ store, state }: PaneProps, name: ChoiceState['chosen']): void {
  store.choice.choose(name);
  if (state.activity === 'checking' || state.activity === 'unavailable') void store.check();
}

/** Why the WebContainer did not start, and what the learner can do about it. */
export function RuntimeNotice(pane: PaneProps): VNode | null {
  const { store, lang } = pane;
  const { chosen, container: failure } = store.choice.state;
  if (chosen !== 'webcontainer' || !(failure instanceof Unavailable)) return null;
  const required = store.view.webcontainer.use === 'required';
  return (
    <div class="ensayo-notice ensayo-unavailable" data-tone="warn" data-obstacle={failure.obstacle}>
      <p role="alert">
        <strong>{say(lang, 'cannotStart')}</strong> {say(lang, failure.obstacle)} {say(lang, 'workKept')}
        {required && ` ${say(lang, 'downloadInstead')}`}
      </p>
      {failure.message && <samp>{failure.message}</samp>}
      <button type="button" class="ensayo-button" onClick={() => switchTo(pane, 'webcontainer')}>
        {say(lang, 'retry')}
      </button>
      {!required && (
        <button type="button" class="ensayo-button" onClick={() => switchTo(pane, 'embedded')}>
          {say(lang, 'fallBack')}
        </button>
      )}
    </div>
  );
}

/** Opening this pane starts the container. */
export function TerminalPane({ store, lang, shown }: PaneProps): VNode {
  useEffect(() => void (shown && store.choice.choose('webcontainer')), [store, shown]);
  const { state } = store.choice;
  const project = projectOf(state);
  if (project) return <Terminal project={project} lang={lang} />;
  return (
    <p class="ensayo-empty">{say(lang, state.container instanceof Unavailable ? 'cannotStart' : 'notice')}</p>
  );
}

/** Where the exercise runs. */
export function RuntimeBar(pane: PaneProps): VNode {
  const { store, lang } = pane;
  const { chosen, container } = store.choice.state;
  const required = store.view.webcontainer.use === 'required';
  const phase = typeof container === 'string' ? container : undefined;
  const status = phase ?? (container ? projectOf(store.choice.state) && 'ready' : 'notice');
  return (
    <>
      <div class="ensayo-runtime-choice" role="group" aria-label={say(lang, 'runsIn')}>
        <span class="ensayo-muted" aria-hidden="true">
          {say(lang, 'runsIn')}
        </span>
        {(required ? (['webcontainer'] as const) : (['embedded', 'webcontainer'] as const)).map((name) => (
          <button
            type="button"
            aria-pressed={chosen === name}
            title={name === 'webcontainer' ? say(lang, 'notice') : undefined}
            onClick={() => switchTo(pane, name)}
          >
            {say(lang, name)}
          </button>
        ))}
      </div>
      <span class="ensayo-muted ensayo-runtime-status" role="status">
        {chosen === 'webcontainer' && phase && <progress aria-hidden="true" />}
        {chosen === 'webcontainer' && status && say(lang, status)}
      </span>
    </>
  );
}

import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { PaneProps } from '../state/pane.js';
import { runToShow } from '../state/verdicts.js';
import { Icon } from '../ui/Icon.js';
import { lazy } from '../ui/lazy.js';
import type { CheckedRunProps } from './CheckedRun.js';
import { say } from './label.js';

const CheckedRun = lazy<CheckedRunProps>(async () => (await import('./CheckedRun.js')).CheckedRun);

export function RunPanel({ store, state: { checked, askedRun, stale }, lang, shown }: PaneProps): VNode {
  const verdict = useMemo(
    () => checked && runToShow(store.view, checked, askedRun),
    [store, checked, askedRun],
  );
  const wasShown = useRef(false);
  wasShown.current ||= shown;
  // A verdict from an earlier visit plays no code until its run is looked at, and starts no container unasked.
  const { chosen, container } = store.choice.state;
  const mayStart = wasShown.current && (chosen === 'embedded' || container !== undefined);
  if (!checked || !verdict || !(checked.runtime || askedRun || mayStart)) {
    return (
      <div class="ensayo-empty">
        <Icon name="timeline" />
        {verdict ? (
          <button type="button" class="ensayo-button" onClick={() => store.showRun(verdict.criterion)}>
            {say(lang, 'play')}
          </button>
        ) : (
          <p>{say(lang, checked ? 'none' : 'notYet')}</p>
        )}
      </div>
    );
  }
  return (
    <div class="ensayo-run" data-run={verdict.criterion} data-stale={stale ? '' : undefined}>
      <CheckedRun {...{ store, checked, verdict, lang }} />
    </div>
  );
}

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { answerFiles } from '../../core/questions/files.js';
import type { Version } from '../../core/work-file.js';
import { WorkDiff } from '../diff/WorkDiff.js';
import type { PaneProps } from '../state/pane.js';
import { pickFiles, sameFiles } from '../storage/saved-files.js';
import { isPassing } from '../storage/versions.js';
import { say } from './strings.js';
import { VersionSummary } from './VersionSummary.js';

type Choice = Version | 'starter';

/** Compares the work with one of its versions, or with the starter, and goes back to it. */
export function VersionList({ store, state, lang }: PaneProps): VNode {
  const { versions, starterChanged } = store.history.state;
  const { view } = store;
  const { starter, questions } = view;
  const isCurrent = ({ files }: Version): boolean => sameFiles({ ...starter, ...files }, state.files);
  const passing = state.standing === 'passedBefore' ? versions.find(isPassing) : undefined;
  const suggested = starterChanged && !state.request ? 'starter' : passing;

  // A pick holds until the learner is led here again, as by "Passed before".
  const [last, setLast] = useState<{ pick: Choice; request: unknown }>();
  const pick = (chosen: Choice): void => setLast({ pick: chosen, request: state.request });
  const isLedHere = state.request?.pane === 'versions' && state.request !== last?.request;
  const picked = (isLedHere ? passing : last?.pick) ?? suggested;
  const shown = versions.find((version) =>
    picked ? picked !== 'starter' && sameFiles(version.files, picked.files) : !isCurrent(version),
  );
  const files = { ...starter, ...(shown?.files ?? pickFiles(state.files, answerFiles(view))) };
  const isSame = sameFiles(files, state.files);
  const restore = (): void => {
    pick(shown ?? 'starter');
    if (!isSame) void store.restoreVersion(files);
  };
  const option = (value: Choice, label: VNode): VNode => (
    <label key={value === 'starter' ? value : value.at}>
      <input
        type="radio"
        name={`${view.id}/version`}
        checked={value === (shown ?? 'starter')}
        onChange={() => pick(value)}
      />
      {label}
    </label>
  );

  return (
    <div class="ensayo-versions">
      <div role="radiogroup" aria-label={say(lang, 'compareWith')}>
        {versions.map((version, index) =>
          option(
            version,
            <VersionSummary
              {...{ view, version }}
              before={versions[index + 1]?.files}
              isCurrent={isCurrent(version)}
            />,
          ),
        )}
        {option('starter', <strong>{say(lang, 'starter')}</strong>)}
      </div>
      <div class="ensayo-stack">
        <div class="ensayo-fields">
          <button type="button" class="ensayo-button" aria-disabled={isSame} onClick={restore}>
            {say(lang, 'restore')}
          </button>
          <p class="ensayo-muted" role="status">
            {say(lang, isSame ? 'same' : 'differs')}
          </p>
        </div>
        <WorkDiff
          {...{ lang, questions }}
          variants={view.variants}
          yours={state.files}
          other={files}
          otherLabel={say(lang, shown ? 'version' : 'starter')}
          onlyChanges
        />
      </div>
    </div>
  );
}

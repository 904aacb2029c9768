import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Files } from '../../core/json.js';
import { answerFiles } from '../../core/questions/files.js';
import type { Version } from '../../core/work-file.js';
import type { ExerciseView } from '../state/view.js';
import { isPassing } from '../storage/versions.js';
import { Icon } from '../ui/Icon.js';
import { formatTime } from '../work/format-time.js';
import { say as sayOfWork } from '../work/strings.js';
import { changesBetween } from './changes.js';
import { say } from './strings.js';

const REASONS = ['check', 'reset', 'restore', 'delete', 'import', 'tab'] as const;

interface Props {
  view: ExerciseView;
  version: Version;
  /** The edited files of the version before it. */
  before: Files | undefined;
  isCurrent: boolean;
}

/** What tells a version from the others: its verdict or why it was kept, its time, and what changed in it. */
export function VersionSummary({ view, version, before, isCurrent }: Props): VNode {
  const { lang, starter } = view;
  const { at, files, score, maxScore } = version;
  const answers = answerFiles(view);
  const { added, removed, sample } = useMemo(() => {
    const code = Object.keys({ ...before, ...files }).filter((name) => !answers.includes(name));
    return changesBetween({ ...starter, ...before }, { ...starter, ...files }, code);
  }, [before, files]);
  const isScored = score !== undefined && maxScore !== undefined;
  const passed = isPassing(version);
  const reason = REASONS.find((known) => known === version.reason);
  const time = formatTime(lang, at);
  const answered = answers.some((name) => before?.[name] !== files[name]);
  return (
    <span class="ensayo-version" data-tone={passed ? 'good' : 'plain'}>
      <strong>
        <Icon name={isScored ? (passed ? 'passed' : 'failed') : 'clock'} />
        {isScored
          ? passed
            ? sayOfWork(lang, 'passed')
            : say(lang, 'notPassed')
          : say(lang, reason ? `kept-${reason}` : 'kept')}
        {isCurrent && <span class="ensayo-count">{say(lang, 'current')}</span>}
      </strong>
      <span>{isScored ? say(lang, 'scored', { time, score, maxScore }) : time}</span>
      <small>
        {added + removed > 0 && <span>{say(lang, 'linesChanged', { added, removed })}</span>}
        {answered && <span>{say(lang, 'answersChanged')}</span>}
        {sample && <code>{sample}</code>}
      </small>
    </span>
  );
}

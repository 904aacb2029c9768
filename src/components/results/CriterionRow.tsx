import type { VNode } from 'preact';
import { questionsOf } from '../../core/questions/files.js';
import type { CriterionReport } from '../../core/report-schema.js';
import { testsExplain, testsToList } from '../../core/test-lines.js';
import type { PaneProps } from '../state/pane.js';
import type { CriterionView } from '../state/view.js';
import { Icon } from '../ui/Icon.js';
import { Message } from '../ui/Message.js';
import { sayOfExercise } from '../ui/strings.js';
import { TestList } from '../ui/TestList.js';
import { TONES } from '../ui/tones.js';
import { Hints } from './Hints.js';
import { say, sayOfRuns } from './strings.js';

interface Props extends PaneProps {
  criterion: CriterionView;
  hasRun: boolean;
  /** The layout keeps this row in view. */
  isFirstToMend: boolean;
  /** The criterion above that has already said why this one fails. */
  sameCauseAs?: CriterionReport;
}

/** A criterion's tests. They are folded once it passes, so that what is left to do stands out. */
function Tests({ result, lang }: { result: CriterionReport; lang: string }): VNode | null {
  const counted = testsToList(result).filter(({ status }) => status !== 'skipped');
  if (testsToList(result).length === 0) return <TestList result={result} lang={lang} />;
  if (counted.length === 0) return null;
  const passed = counted.filter(({ status }) => status === 'passed').length;
  return (
    <details class="ensayo-criterion-tests" open={result.status !== 'passed'}>
      <summary>{say(lang, 'testsPassed', { passed, count: counted.length })}</summary>
      <TestList result={result} lang={lang} />
    </details>
  );
}

function Detail({
  store,
  lang,
  criterion,
  result,
  hasRun,
  sameCauseAs,
}: Props & { result: CriterionReport }): VNode {
  const { id, status, message, location } = result;
  const [question] = questionsOf(store.view.questions, id);
  const isToMend = status === 'failed' || status === 'unanswered';
  return (
    <div class="ensayo-criterion-detail">
      {status !== 'passed' && !testsExplain(result) && (
        <p class="ensayo-criterion-message" data-repeated={sameCauseAs ? '' : undefined}>
          <Message text={sameCauseAs ? say(lang, 'sameCause', { title: sameCauseAs.title }) : message} />
        </p>
      )}
      <Tests result={result} lang={lang} />
      {location && !sameCauseAs && (
        <button type="button" class="ensayo-link" onClick={() => store.reveal(location)}>
          {sayOfExercise(lang, 'goToLine', { ...location })}
        </button>
      )}
      {question && status !== 'passed' && (
        <button type="button" class="ensayo-link" onClick={() => store.showPane('design', question.id)}>
          <Icon name="pencil" />
          {say(lang, 'goToQuestion')}
        </button>
      )}
      {hasRun && (
        <button type="button" class="ensayo-link" onClick={() => store.showRun(id)}>
          <Icon name="timeline" />
          {sayOfRuns(lang, status === 'passed' ? 'seeRun' : 'seeFailure')}
        </button>
      )}
      {isToMend && criterion.hints.length > 0 && <Hints hints={criterion.hints} lang={lang} />}
    </div>
  );
}

export function CriterionRow(props: Props): VNode {
  const { criterion, state, lang } = props;
  const result = state.checked?.report.criteria.find(({ id }) => id === criterion.id);
  // The last verdict's text stays in place during a check, so that the list does not jump.
  const status = state.activity === 'checking' ? undefined : result?.status;
  const worth = criterion.byHand ?? criterion.points;
  const points =
    result && !criterion.byHand
      ? `${result.points} / ${result.maxPoints}`
      : say(lang, 'points', { count: worth });

  return (
    <li
      class="ensayo-criterion"
      data-criterion={criterion.id}
      data-status={status}
      data-tone={status ? TONES[status] : 'plain'}
      data-foremost={props.isFirstToMend ? '' : undefined}
      data-running={state.running === criterion.id ? '' : undefined}
    >
      <Icon name={status ?? 'pending'} />
      <p class="ensayo-criterion-title">
        {status && (
          <span class="sr-only">
            {sayOfExercise(lang, status === 'self' && result?.byHand ? 'byHand' : status)}:{' '}
          </span>
        )}
        <Message text={criterion.title} />
      </p>
      {!criterion.stretch && worth > 0 && <span class="ensayo-points">{points}</span>}
      {result && <Detail {...props} result={result} />}
    </li>
  );
}

import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { PaneProps } from '../state/pane.js';
import { firstToMend, runsOf } from '../state/verdicts.js';
import { Message } from '../ui/Message.js';
import { scrollTo } from '../ui/scroll-to.js';
import { TONES } from '../ui/tones.js';
import { CriterionRow } from './CriterionRow.js';
import { sharedCauses } from './shared-causes.js';
import { say } from './strings.js';

function summarize({ store, state, lang }: PaneProps): { text: string; tone: string } {
  const { activity, checked, stale, files } = state;
  if (activity === 'unreachable' || activity === 'broken') return { text: say(lang, activity), tone: 'bad' };
  if (activity !== 'idle') return { text: say(lang, activity), tone: 'plain' };
  if (stale) return { text: say(lang, 'stale'), tone: 'warn' };
  // Work that was imported, or checked by another release, has a score and no report.
  const verdict = checked?.report ?? store.history.verdictOn(files);
  if (!verdict) return { text: say(lang, 'notChecked'), tone: 'plain' };
  const { status, score, maxScore } = verdict;
  if (maxScore === 0 && store.view.criteria.some(({ byHand }) => byHand))
    return { text: say(lang, 'allByHand'), tone: 'plain' };
  return { text: say(lang, `report-${status}`, { score, maxScore }), tone: TONES[status] };
}

export function Summary(props: PaneProps): VNode {
  const { text, tone } = summarize(props);
  return (
    <div class="ensayo-results-head" data-tone={tone}>
      <strong>{say(props.lang, 'criteria')}</strong>
      <p role="status" title={text}>
        {text}
      </p>
    </div>
  );
}

export function Results(props: PaneProps): VNode {
  const { store, state, lang } = props;
  const { checked } = state;
  const [runs, causes] = useMemo(
    () => (checked ? [runsOf(store.view, checked), sharedCauses(checked)] : []),
    [store, checked],
  );
  const list = useRef<HTMLDivElement>(null);
  const first = checked && firstToMend(checked.report);
  useLayoutEffect(() => {
    // Scrolling forces a layout, so it waits for the frame that needs one anyway.
    const frame = requestAnimationFrame(() =>
      scrollTo(list.current?.querySelector('[data-foremost]') ?? list.current),
    );
    return () => cancelAnimationFrame(frame);
  }, [checked]);

  const rows = (stretch: boolean): VNode[] =>
    store.view.criteria
      .filter((criterion) => criterion.stretch === stretch)
      .map((criterion) => (
        <CriterionRow
          key={criterion.id}
          {...props}
          criterion={criterion}
          hasRun={runs?.some((run) => run.criterion === criterion.id) ?? false}
          isFirstToMend={criterion.id === first?.id}
          sameCauseAs={causes?.get(criterion.id)}
        />
      ));
  const extras = rows(true);

  return (
    <div
      class="ensayo-results"
      ref={list}
      data-activity={state.activity}
      data-stale={state.stale ? '' : undefined}
    >
      <ul aria-label={say(lang, 'criteria')}>{rows(false)}</ul>
      {extras.length > 0 && (
        <>
          <p class="ensayo-stretch-head">
            <strong>{say(lang, 'stretch')}</strong> <span>{say(lang, 'stretchNote')}</span>
          </p>
          <ul aria-label={say(lang, 'stretch')}>{extras}</ul>
        </>
      )}
      {checked?.report.warnings.map((warning) => (
        <p class="ensayo-notice" data-tone="warn">
          <strong>{say(lang, 'warning')}</strong> <Message text={warning} />
        </p>
      ))}
    </div>
  );
}

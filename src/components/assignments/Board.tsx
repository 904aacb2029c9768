import { render, type VNode } from 'preact';
import type { Moment } from '../../course/assignments/moment.js';
import { ExportForm } from '../work/ExportForm.js';
import { Progress } from './progress.js';
import { say } from './strings.js';
import { assignmentAddress, type AssignmentView, type BoardProps } from './view.js';
import { describeLate, formatDate, formatShare, timeLeft } from './wording.js';

/** The build has no `progress`, and gives dates in the zone in which they were written. */
type Props = BoardProps & { progress?: Progress };
type PartProps = Props & { assignment: AssignmentView };

function exportNote({ lang, assignment, progress }: PartProps): string {
  const last = progress?.lastExport(assignment);
  if (!last) return say(lang, 'notExported');
  return say(lang, last.isCurrent ? 'exported' : 'changed', { date: formatDate(lang, last.at) });
}

function Facts(props: PartProps): VNode {
  const { lang, assignment, progress, previewAt } = props;
  const { opens, due, late, solutions, exercises, missing } = assignment;
  const written = ({ at, zone }: Moment): string => formatDate(lang, at, progress ? undefined : zone);
  const time = (moment: Moment): VNode => (
    <time dateTime={new Date(moment.at).toISOString()}>{written(moment)}</time>
  );
  const done = exercises.filter(({ id }) => progress?.stateOf(id).standing === 'passed').length;
  const rows = {
    due: due ? (
      <>
        {time(due)}
        {progress && <strong> · {timeLeft(lang, due.at - (previewAt ?? Date.now()))}</strong>}
      </>
    ) : (
      say(lang, 'noDate')
    ),
    late: late && describeLate(lang, late),
    solutions: solutions && time(solutions),
    state: progress
      ? `${say(lang, 'done', { done, count: exercises.length + missing })} ${exportNote(props)}`
      : '…',
  };
  const notices = [
    opens && say(lang, 'notOpen', { date: written(opens) }),
    missing > 0 && say(lang, 'missing', { count: missing }),
  ];
  return (
    <>
      {notices.filter(Boolean).map((text) => (
        <p class="ensayo-notice" data-tone="warn">
          {text}
        </p>
      ))}
      <dl class="not-content">
        {Object.entries(rows).map(
          ([key, value]) =>
            value && (
              <>
                <dt>{say(lang, key as keyof typeof rows)}</dt>
                <dd data-fact={key}>{value}</dd>
              </>
            ),
        )}
      </dl>
    </>
  );
}

function Summary(props: PartProps): VNode {
  const { lang, assignment, progress } = props;
  const stateOf = (id: string): string => {
    if (!progress) return '…';
    const { standing, checked } = progress.stateOf(id);
    const score =
      checked && say(lang, 'scored', { score: checked.score ?? 0, maxScore: checked.maxScore ?? 0 });
    return [say(lang, standing), score].filter(Boolean).join(' · ');
  };
  return (
    <>
      <Facts {...props} />
      <table>
        <thead>
          <tr>
            {(['exercise', 'share', 'state'] as const).map((column) => (
              <th scope="col">{say(lang, column)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {assignment.exercises.map(({ id, title, share }) => (
            <tr>
              <td>
                <a href={`#exercise-${id}`}>{title}</a>
              </td>
              <td>{share !== undefined && formatShare(lang, Math.round(share * 1000) / 1000)}</td>
              <td>{stateOf(id)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p>
        <a href="#hand-in">{say(lang, 'toHandIn')}</a>
      </p>
    </>
  );
}

function HandIn(props: PartProps): VNode {
  const { lang, assignment, progress } = props;
  const about = <p>{say(lang, 'aboutHandIn')}</p>;
  if (!progress) return about;
  const empty = assignment.exercises.filter(({ id }) => Object.keys(progress.workOn(id).files).length === 0);
  return (
    <>
      {about}
      {empty.length > 0 && (
        <p class="ensayo-notice" data-tone="warn">
          {say(lang, 'empty', { titles: empty.map(({ title }) => title).join(', ') })}
        </p>
      )}
      <ExportForm
        lang={lang}
        storage={progress.storage}
        label={say(lang, 'download')}
        onExport={(name) => progress.handIn(assignment, name)}
      />
      <p role="status">{exportNote(props)}</p>
    </>
  );
}

function Listed(props: PartProps): VNode {
  const { id, title } = props.assignment;
  return (
    <section data-assignment={id}>
      <h2>
        <a href={props.root + assignmentAddress(id)}>{title}</a>
      </h2>
      <Facts {...props} />
    </section>
  );
}

const PARTS = { list: Listed, summary: Summary, 'hand-in': HandIn };

/** One part of an assignment's page, or of their list. The time left is for information, and enforces no deadline. */
export function Board(props: Props): VNode {
  const Part = PARTS[props.part];
  return (
    <>
      {props.assignments.map((assignment) => (
        <Part {...props} assignment={assignment} />
      ))}
    </>
  );
}

/** The boards of one page show the same assignments. */
let shared: Progress | undefined;

export function mount(container: HTMLElement): void {
  const props = JSON.parse(container.dataset.props ?? '') as BoardProps;
  if (!shared) (shared = new Progress(props.course, props.assignments)).connect();
  const show = (): void => render(<Board {...props} progress={shared} />, container);
  shared.subscribe(show);
  container.replaceChildren();
  show();
}

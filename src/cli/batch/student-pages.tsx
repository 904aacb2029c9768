import type { VNode } from 'preact';
import type { Reading } from '../../classroom/by-hand/readings.js';
import { earnedOf, type Mark } from '../../classroom/marks.js';
import { maxTotalOf, totalOf } from '../../classroom/totals.js';
import { slotKey } from '../../classroom/withhold.js';
import { Message } from '../../components/ui/Message.js';
import { localize } from '../../core/text.js';
import { Headline } from '../report-page.js';
import { standalonePage } from '../standalone-page.js';
import type { Marked } from './marking.js';
import { DETAILS, FEEDBACK, type Output } from './output.js';
import { pageName } from './page-names.js';
import { say } from './wording.js';

type Context = Pick<Marked, 'exercises' | 'graded' | 'weights' | 'assignment'> & { lang: string };

/** What two pages say of one student: the one to send to them, and the instructor's. */
export interface Feedback {
  forStudent: VNode[];
  forInstructor: VNode[];
  /** Every mark on it has a score. */
  isFinal: boolean;
}

/** States the mark. It replaces the report's own headline wherever the two may differ. */
function MarkNotice({ mark, lang }: { mark: Mark; lang: string }): VNode {
  const { override, graded, score, maxScore, penalty, readings = [] } = mark;
  const isReportsScore = graded && !override && !penalty?.reason && graded.report.maxScore === maxScore;
  if (isReportsScore || (graded && mark.status === 'error')) return <Headline report={graded.report} />;
  const lines = override
    ? [
        say(lang, 'overridden', { score: override.score, reason: override.reason, maxScore }),
        graded && say(lang, 'checkBelow'),
      ]
    : score === undefined || !graded
      ? [say(lang, 'pending')]
      : [
          say(lang, 'markOf', { score, maxScore }),
          penalty?.percent &&
            say(lang, 'penaltyOf', { ...penalty, earned: earnedOf(graded.report, readings) }),
          penalty?.reason,
        ];
  return (
    <p
      class="ensayo-notice doubts"
      data-tone={mark.status === 'passed' && !penalty?.percent ? 'good' : 'warn'}
    >
      {lines.filter(Boolean).join('\n')}
    </p>
  );
}

function HandMark({ reading, context }: { reading: Reading; context: Context }): VNode {
  const { exercise, criterion, mark } = reading;
  const { lang, exercises } = context;
  const rubric = exercises.get(exercise)?.rubrics[criterion.id] ?? [];
  return (
    <section data-marked={criterion.id}>
      <h2>
        <Message text={localize(criterion.title, lang)} />{' '}
        <small data-tone="plain">{`${say(lang, 'markedByHand')}, ${mark?.points}/${criterion.byHand}`}</small>
      </h2>
      {Boolean(mark?.met.length) && (
        <ul>
          {rubric.map(({ id, label }) => (
            <li>{`${mark?.met.includes(id) ? '✓' : '✗'} ${localize(label, lang)}`}</li>
          ))}
        </ul>
      )}
      {mark?.comment && <p class="doubts">{mark.comment}</p>}
    </section>
  );
}

/** What only the instructor is told of a mark. A doubt may name another student. */
function Origin({ mark, context: { graded: all, lang } }: { mark: Mark; context: Context }): VNode {
  const graded = all.get(slotKey(mark));
  const lines = [
    ...(mark.doubts ?? []).map(({ reason, remedy }) => `${reason}\n${remedy}`),
    ...(graded
      ? [
          say(lang, 'files', { paths: graded.inputs.join(', ') }),
          say(lang, 'onSeed', { seed: graded.seed }),
          ...(graded.report.variant ? [say(lang, 'onVariant', { variant: graded.report.variant })] : []),
        ]
      : []),
    ...(mark.late ? [say(lang, 'late')] : []),
  ];
  return <p class="doubts">{lines.join('\n')}</p>;
}

function Total({ own, context }: { own: readonly Mark[]; context: Context }): VNode | null {
  const { assignment, weights, exercises, lang } = context;
  const score = totalOf(own, weights);
  if (!assignment || score === undefined) return null;
  const missing = [...exercises].filter(([id]) => !own.some(({ exercise }) => exercise === id));
  const titles = missing.map(([, { exercise }]) => localize(exercise.title, lang));
  return (
    <p data-total={score}>
      <strong>{`${localize(assignment.title, lang)}. ${say(lang, 'markOf', { score, maxScore: maxTotalOf(weights) })}`}</strong>{' '}
      {titles.length > 0 && say(lang, 'notHandedInOf', { titles: titles.join(', ') })}
    </p>
  );
}

export async function feedbackOn(output: Output, own: readonly Mark[], context: Context): Promise<Feedback> {
  const { exercises, graded, lang } = context;
  const total = <Total own={own} context={context} />;
  const [forStudent, forInstructor] = [[total], [total]];
  for (const mark of own) {
    const key = graded.get(slotKey(mark))?.key;
    const { html = '', studentHtml = html } = (key && (await output.loadResult(key))) || {};
    const article = (details: string, origin?: VNode): VNode => (
      <article id={mark.exercise}>
        <h2>{localize(exercises.get(mark.exercise)?.exercise.title ?? mark.exercise, lang)}</h2>
        <MarkNotice mark={mark} lang={lang} />
        {origin}
        {mark.readings?.map((reading) => (
          <HandMark reading={reading} context={context} />
        ))}
        <div dangerouslySetInnerHTML={{ __html: details }} />
      </article>
    );
    forStudent.push(article(mark.graded ? studentHtml : ''));
    forInstructor.push(article(html, <Origin mark={mark} context={context} />));
  }
  return { forStudent, forInstructor, isFinal: own.every(({ score }) => score !== undefined) };
}

export const feedbackBody = ({ forStudent }: Feedback): VNode => <main>{forStudent}</main>;

/** Writes a student's two pages, and gives the name of the one to send. */
export async function writeStudent(output: Output, own: readonly Mark[], context: Context): Promise<string> {
  const [{ student }, { lang }] = [own[0] as Mark, context];
  const feedback = await feedbackOn(output, own, context);
  const page = `${FEEDBACK}/${pageName(student)}`;
  const details = (
    <main>
      <p>
        <a href="../index.html">{say(lang, 'back')}</a> · <a href={`../${page}`}>{say(lang, 'feedback')}</a>
      </p>
      {feedback.forInstructor}
    </main>
  );
  await Promise.all([
    output.write(page, standalonePage(student.name, lang, feedbackBody(feedback)), false),
    output.write(`${DETAILS}/${pageName(student)}`, standalonePage(student.name, lang, details), false),
  ]);
  return page;
}

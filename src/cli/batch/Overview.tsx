import type { VNode } from 'preact';
import { labelOf } from '../../classroom/doubt.js';
import { distinct, groupBy } from '../../classroom/group.js';
import { hashFiles } from '../../classroom/hash.js';
import { fullScoreOf, type Mark } from '../../classroom/marks.js';
import { type Exercise, sumPoints } from '../../core/exercise.js';
import { shorten } from '../../core/inspect.js';
import type { Files } from '../../core/json.js';
import { answerFiles, isRecord, readStored } from '../../core/questions/files.js';
import { localize } from '../../core/text.js';
import { Bars, type Counted } from './Bars.js';
import type { GradedSubmission } from './grading.js';
import { type Similarity, SimilaritySummary } from './similar/page.js';
import { say } from './wording.js';

/** The rest of a written answer is on the student's page. */
const PROSE_LENGTH = 2000;

interface Props {
  exercise: Exercise;
  marks: readonly Mark[];
  graded: readonly GradedSubmission[];
  similarity: Similarity | undefined;
  lang: string;
}

const barsOf = (counted: Counted[]): Counted[][] => [...groupBy(counted, ({ label }) => label).values()];

function Distribution({ exercise, marks, lang }: Props): VNode | null {
  const scored = marks.flatMap(({ student, score }) => (score === undefined ? [] : { student, score }));
  const scores = scored.sort((a, b) => b.score - a.score).map(({ score }) => score);
  const round = (value: number): number => Number(value.toFixed(2));
  const mean = round(sumPoints(scores) / scores.length);
  const median = round(((scores[(scores.length - 1) >> 1] ?? 0) + (scores[scores.length >> 1] ?? 0)) / 2);
  return (
    <Bars
      title={say(lang, 'distribution', { mean, median, maxScore: fullScoreOf(exercise) })}
      bars={barsOf(scored.map(({ student, score }) => ({ label: String(score), student })))}
      total={scores.length}
      exercise={exercise.id}
    />
  );
}

/** Lists the students with the same code, ignoring spacing. Answers to questions are left out, since right ones are alike. */
function Identical({ exercise, graded, lang }: Props): VNode | null {
  const answers = answerFiles(exercise);
  const codeHash = (files: Files): string =>
    hashFiles(
      Object.fromEntries(
        Object.entries(files)
          .filter(([name]) => !answers.includes(name))
          .map(([name, text]) => [name, text.replace(/\s+/g, '')]),
      ),
    );
  const groups = [
    ...groupBy(
      graded.filter(({ files }) => exercise.main in files),
      ({ files }) => codeHash(files),
    ),
  ].filter(([, group]) => group.length > 1);
  if (groups.length === 0) return null;
  return (
    <details data-part="identical">
      <summary>{`${say(lang, 'identical')} (${groups.length})`}</summary>
      <ul>
        {groups.map(([hash, group]) => (
          <li>
            {group.map(({ student }) => labelOf(student)).join(', ')}{' '}
            {hash === codeHash(exercise.starter) && say(lang, 'sameAsStarter')}
          </li>
        ))}
      </ul>
    </details>
  );
}

function Prose({ exercise, graded, lang }: Props): VNode {
  const textOf = (files: Files, id: string): string => {
    const read = readStored(files);
    const answer = 'stored' in read ? read.stored[id] : undefined;
    return isRecord(answer) && typeof answer.text === 'string'
      ? shorten(answer.text.trim(), PROSE_LENGTH)
      : '';
  };
  return (
    <>
      {exercise.questions
        .filter(({ kind }) => kind === 'prose')
        .map(({ id, title }) => {
          const written = graded
            .map(({ student, files }) => ({ student, text: textOf(files, id) }))
            .filter(({ text }) => text);
          return (
            written.length > 0 && (
              <details data-part="prose">
                <summary>{`${say(lang, 'prose', { title: localize(title, lang) })} (${written.length})`}</summary>
                <dl>
                  {written.map(({ student, text }) => (
                    <>
                      <dt>{labelOf(student)}</dt>
                      <dd>{text}</dd>
                    </>
                  ))}
                </dl>
              </details>
            )
          );
        })}
    </>
  );
}

/** How a class did on one exercise, and what holds it back. */
export function Overview(props: Props): VNode {
  const { exercise, graded, similarity, lang } = props;
  const common = { total: graded.length, exercise: exercise.id };
  const commonestFirst = (counted: Counted[]): Counted[][] =>
    barsOf(counted).sort((a, b) => b.length - a.length);
  const unmet = graded.flatMap(({ student, report }) =>
    report.criteria
      .filter(({ status }) => status === 'failed' || status === 'unanswered')
      .map(({ id, title, message }) => ({
        label: id === title ? id : `\`${id}\` ${title}`,
        student,
        message,
      })),
  );
  const mistakes = graded.flatMap(({ student, report }) =>
    distinct(report.criteria.flatMap(({ mistake }) => mistake ?? [])).map((id) => ({
      label: `\`${id}\` ${localize(exercise.grader.mistakes[id] ?? '', lang)}`,
      student,
    })),
  );
  return (
    <section class="overview">
      <h2>{`${localize(exercise.title, lang)} (${exercise.id})`}</h2>
      <Distribution {...props} />
      <Bars title={say(lang, 'criteria')} bars={commonestFirst(unmet)} {...common} />
      <Bars title={say(lang, 'mistakes')} bars={commonestFirst(mistakes)} {...common} />
      <Identical {...props} />
      {similarity && <SimilaritySummary found={similarity} lang={lang} />}
      <Prose {...props} />
    </section>
  );
}

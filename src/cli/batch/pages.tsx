import { groupBy } from '../../classroom/group.js';
import { localize } from '../../core/text.js';
import { standalonePage } from '../standalone-page.js';
import type { Prepared } from './grading.js';
import type { Marked } from './marking.js';
import type { Notice } from './notices.js';
import { DETAILS, MARKING_PAGE, type Output } from './output.js';
import { Overview } from './Overview.js';
import { type Similarity, similarityOf, similarityPage } from './similar/page.js';
import { writeStudent } from './student-pages.js';
import { StudentTable, TABLE_SCRIPT } from './StudentTable.js';
import { say } from './wording.js';

export interface ClassResults extends Pick<
  Marked,
  'marks' | 'exercises' | 'graded' | 'weights' | 'assignment' | 'readings'
> {
  summary: readonly string[];
  notices: readonly Notice[];
  lang: string;
}

const LINES_UNFOLDED = 10;
/** One student's pages are rendered while the disk writes another's. */
const STUDENTS_AT_ONCE = 8;

/** The class as a whole. It holds no code and no run, so that it opens quickly whatever the class's size. */
function classPage(results: ClassResults, similarities: ReadonlyMap<string, Similarity>): string {
  const { marks, exercises, weights, assignment, readings, summary, notices, lang } = results;
  const body = (
    <main>
      {summary.map((line) => (
        <p>{line}</p>
      ))}
      {notices.map(({ title, lines, urgent }) => (
        <details
          class="ensayo-notice"
          data-tone={urgent ? 'bad' : 'warn'}
          open={urgent || lines.length <= LINES_UNFOLDED}
        >
          <summary>{title}</summary>
          <ul class="doubts">
            {lines.map((line) => (
              <li>{line}</li>
            ))}
          </ul>
        </details>
      ))}
      <p>
        <a href="inputs.csv">{say(lang, 'inputs')}</a>
        {readings.length > 0 && [' · ', <a href={MARKING_PAGE}>{say(lang, 'markByHand')}</a>]}
      </p>
      <StudentTable marks={marks} weights={weights} lang={lang} />
      {[...groupBy(marks, ({ exercise, score }) => (score === undefined ? [] : exercise))].map(
        ([id, own]) => (
          <Overview
            exercise={(exercises.get(id) as Prepared).exercise}
            marks={own}
            graded={own.flatMap(({ graded }) => graded ?? [])}
            similarity={similarities.get(id)}
            lang={lang}
          />
        ),
      )}
    </main>
  );
  return standalonePage(assignment ? localize(assignment.title, lang) : say(lang, 'title'), lang, body, {
    script: TABLE_SCRIPT,
  });
}

/** Writes each student's pages and then `index.html`, and gives the names of all but that one. */
export async function writePages(output: Output, results: ClassResults): Promise<string[]> {
  const pages: string[] = [];
  const byStudent = [...groupBy(results.marks, ({ student }) => student).values()];
  while (byStudent.length > 0) {
    const some = byStudent.splice(0, STUDENTS_AT_ONCE);
    pages.push(...(await Promise.all(some.map((own) => writeStudent(output, own, results)))));
  }
  const similarities = new Map<string, Similarity>();
  for (const [id, graded] of groupBy([...results.graded.values()], ({ report }) => report.exercise)) {
    const prepared = results.exercises.get(id) as Prepared;
    // A quiz has no code.
    if (!prepared.exercise.main) continue;
    const found = similarityOf(prepared, graded);
    similarities.set(id, found);
    if (found.pairs.length === 0) continue;
    await output.write(`${DETAILS}/${found.page}`, similarityPage(found, results.lang));
    pages.push(found.page);
  }
  await output.write('index.html', classPage(results, similarities));
  return pages;
}

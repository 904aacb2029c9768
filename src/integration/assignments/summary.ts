import { tell } from '../../core/author-language.js';
import { isKeyed } from '../../core/questions/key.js';
import { whyFileIsHeld } from '../../course/assignments/held-pages.js';
import { overlapProblems } from '../../course/assignments/problems.js';
import { assignmentPath } from '../../course/assignments/read.js';
import type { Release } from '../../course/assignments/release.js';
import type { Page } from '../../course/pages.js';
import { collecting, CourseError, formatProblem, type Problem, withLine } from '../../course/problems.js';
import type { CourseData } from '../course-data.js';

/** The ids that the open assignments' pages show. */
export async function assignedExercises(data: CourseData): Promise<string[]> {
  const release = await data.release();
  const ids = (await data.assignments()).flatMap(({ exercises }) => exercises.map(({ id }) => id));
  return [...new Set(ids)].filter((id) => data.showsUnopened || !release.closedBy(id));
}

/** Stops the build if a published grader or world imports a file that an assignment withholds, since imports are published too. */
export async function refuseBorrowedFiles(data: CourseData): Promise<void> {
  const [release, { published }] = [await data.release(), await data.publication()];
  if (release.assignments.length === 0) return;
  const named = (key: 'exercises' | 'worlds'): string[] =>
    published.flatMap((page) => page[key].map(({ value }) => value));
  const users = new Map<string, object | undefined>();
  for (const id of [...named('exercises'), ...(await assignedExercises(data))])
    users.set(`graders/${id}`, (await collecting([], () => data.exercise(id)))?.exercise.grader.files);
  for (const name of named('worlds'))
    users.set(`examples/${name}`, (await data.worlds())[name]?.setup.program.files);
  const problems = [...users].flatMap(([file, files = {}]) =>
    Object.keys(files).flatMap((used): Problem[] => {
      const reason = whyFileIsHeld(release, used);
      const message = tell({
        es: `publicaría ${used}, y ${reason}. Mueve lo que comparten a una carpeta aparte.`,
        en: `would publish ${used}, and ${reason}. Move what they share to a folder of its own.`,
      });
      return reason ? [{ file, message }] : [];
    }),
  );
  if (problems.length > 0) throw new CourseError(problems);
}

/** Lines for the list of what a build has left out. */
export async function assignmentsLeftOut(release: Release): Promise<string[]> {
  if (release.assignments.length === 0) return [];
  const { writeMoment } = await import('../../course/assignments/moment.js');
  return release.assignments.flatMap((assignment) => {
    const { id, opens, solutions, hints } = assignment;
    const until = solutions && writeMoment(solutions);
    const reasons =
      opens && !release.isOpen(assignment)
        ? [tell({ es: `se abre el ${writeMoment(opens)}`, en: `it opens on ${writeMoment(opens)}` })]
        : [
            !until && tell({ es: 'sus soluciones, siempre', en: 'its solutions, for good' }),
            until &&
              !release.hasSolutions(assignment) &&
              tell({ es: `sus soluciones, hasta el ${until}`, en: `its solutions, until ${until}` }),
            !hints && tell({ es: 'sus pistas', en: 'its hints' }),
          ];
    return reasons.flatMap((reason) => (reason ? `  ${assignmentPath(id)}: ${reason}` : []));
  });
}

function deadLinks(published: Page[], waiting: string[]): Problem[] {
  const root = 'https://course.invalid/';
  return published.flatMap(({ address, links }) =>
    links.flatMap(({ value, file, line }) => {
      const target = URL.parse(value, root + address)?.href.replace(/\/?([?#].*)?$/, '/');
      const message = tell({
        es: `el enlace "${value}" lleva a una página que aún no se publica.`,
        en: `the link "${value}" leads to a page that is not published yet.`,
      });
      return waiting.some((each) => new URL(each, root).href === target) ? [{ file, line, message }] : [];
    }),
  );
}

/** The page judges with what it is sent, so some answers are in the site although the solutions are not. */
async function readableAnswers(data: CourseData): Promise<Problem[]> {
  const [release, problems] = [await data.release(), [] as Problem[]];
  for (const id of await assignedExercises(data)) {
    const held = release.solutionHeldBy(id);
    if (!held || !(await data.exercise(id)).exercise.questions.some(isKeyed)) continue;
    const message = tell({
      es: `la página corrige las preguntas de "${id}", así que sus respuestas se pueden leer en los datos del sitio, aunque las soluciones no se publiquen.`,
      en: `the page marks the questions of "${id}", so their answers can be read in the site's data, although the solutions are not published.`,
    });
    problems.push({ file: assignmentPath(held.id), near: id, message });
  }
  return problems;
}

/** A build's last lines: warnings that the assignments' dates cause, and when the site must be built again. */
export async function releaseSummary(data: CourseData): Promise<string[]> {
  const [release, { published, withheld }] = [await data.release(), await data.publication()];
  if (release.assignments.length === 0) return [];
  const { describeChange, hasSchedule } = await import('../../course/assignments/calendar.js');
  const waiting = [
    ...withheld.flatMap(({ page }) => (page.draft ? [] : page.address)),
    ...release.assignments.flatMap((each) => (release.isOpen(each) ? [] : `ensayo/assignments/${each.id}/`)),
  ];
  const problems = [
    ...overlapProblems(release),
    ...deadLinks(published, waiting),
    ...(await readableAnswers(data)),
  ];
  const warnings = problems.map((problem) => formatProblem(withLine(data.courseDir, problem)));
  const only = data.packaged?.assignment;
  const changes = release.changesAfter().filter(({ assignment }) => !only || assignment.id === only);
  if (changes.length > 0 && !data.packaged && !(await hasSchedule(data.courseDir)))
    warnings.push(
      tell({
        es: 'ningún flujo de .github/workflows/ reconstruye el sitio a su hora. En GitHub, copia allí node_modules/ensayo/template/schedule.yml.',
        en: 'no workflow in .github/workflows/ builds the site again on time. On GitHub, copy node_modules/ensayo/template/schedule.yml there.',
      }),
    );
  const next = changes.filter(({ moment }) => moment.at === changes[0]?.moment.at);
  return [
    ...warnings.map((text) => tell({ es: `Aviso: ${text}`, en: `Warning: ${text}` })),
    next.length > 0
      ? tell({
          es: 'El sitio solo cambia al construirlo de nuevo. El próximo cambio:',
          en: 'The site changes only when it is built again. The next change:',
        })
      : tell({ es: 'Ninguna fecha futura cambia el sitio.', en: 'No later date changes the site.' }),
    ...next.map((change) => `  ${describeChange(change)}`),
  ];
}

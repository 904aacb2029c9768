import { createHash } from 'node:crypto';
import path from 'node:path';
import { markdownToHtml } from 'satteri';
import {
  editorImports,
  type Published,
  type PublishedPage,
  type PublishedWorld,
} from '../components/state/view.js';
import { tell } from '../core/author-language.js';
import type { Exercise } from '../core/exercise.js';
import type { RunSetup } from '../core/replay.js';
import type { Text } from '../core/text.js';
import { loadAnswers } from '../course/answers.js';
import { heldPages } from '../course/assignments/held-pages.js';
import type { Moment } from '../course/assignments/moment.js';
import { type Assignment, readAssignments } from '../course/assignments/read.js';
import { notOpen, Release } from '../course/assignments/release.js';
import { translateComments } from '../course/comment-translations.js';
import { suiteTitles } from '../course/criteria.js';
import { loadExercise, manifestPath, readSolution } from '../course/exercises.js';
import { exampleProblems, graderWorldProblems } from '../course/grader-problems.js';
import { BARE_PAGE, loadPageExamples } from '../course/page-examples.js';
import { readPages } from '../course/pages.js';
import { collecting, CourseError, type Problem, problemsOf } from '../course/problems.js';
import { proveSolution } from '../course/prove.js';
import { type Publication, publicationOf } from '../course/publication.js';
import { loadWorlds } from '../course/worlds.js';
import { modelCriteria } from '../real-model/replay.js';
import { LocalRuntimes } from '../runtimes/local.js';
import { previewDate } from './assignments/preview-date.js';
import { baseLinks } from './markdown/base-links.js';
import { labelTableCells } from './markdown/table-labels.js';
import type { Options } from './options.js';
import { PackageFiles } from './routes/packages.js';
import { publishedTypes } from './routes/types.js';

type RuntimeFor = LocalRuntimes['forAuthor'];

async function renderTask(task: Text, base: string): Promise<Text> {
  if (typeof task === 'string')
    return labelTableCells((await markdownToHtml(task, { mdastPlugins: [baseLinks(base)] })).html);
  const byLanguage = Object.entries(task).map(async ([lang, text]) => [lang, await renderTask(text, base)]);
  return Object.fromEntries(await Promise.all(byLanguage)) as Text;
}

/** A data file's name has a hash of its contents, so that a page never gets another build's. `dev` needs none. */
function fileName(id: string, contents: object, forAuthor: boolean): string {
  return forAuthor
    ? id
    : `${id}.${createHash('sha256').update(JSON.stringify(contents)).digest('hex').slice(0, 10)}`;
}

/** The course's exercises and worlds as the site serves them, and what is wrong with them. Each is worked out once. */
export class CourseData {
  readonly packages: PackageFiles;
  private readonly cache = new Map<string, Promise<unknown>>();
  private runtimes?: LocalRuntimes;
  private runtimeUsers = 0;
  /** Set when a SCORM package is being built. With an `assignment`, the package holds that assignment alone. */
  readonly packaged?: { assignment?: string };

  constructor(
    readonly courseDir: string,
    readonly base: string,
    readonly options: Options,
    /** Whether this is `dev`. */
    readonly forAuthor: boolean,
  ) {
    this.packages = new PackageFiles(base);
  }

  /** The prefix that keeps this course's saved work apart from another's on the same host. */
  get scope(): string {
    const root = path.posix.join('/', this.base, '/');
    return this.options.id ? `${root}#${this.options.id}` : root;
  }

  protected get allowsNode(): boolean {
    return this.options.webcontainer.use !== 'off';
  }

  /** Drops the cached results, after the course's files have changed. */
  forget(): void {
    this.cache.clear();
  }

  async publication(): Promise<Publication> {
    const read = (): ReturnType<typeof readPages> => readPages(this.courseDir);
    // Under `dev`, a page may change while the cache is kept.
    const pages = await (this.forAuthor ? read() : this.once('pages', read));
    const held = this.showsUnopened ? undefined : heldPages(await this.release(), pages, this.options);
    return publicationOf(pages, held);
  }

  /** Unless it previews a date, `dev` shows the assignments that are to come, as it does drafts. */
  get showsUnopened(): boolean {
    return this.forAuthor && !previewDate();
  }

  /** The date that `--date` previews, if it was given. */
  get preview(): Moment | undefined {
    return previewDate();
  }

  /** The assignments that get a page. */
  async assignments(): Promise<Assignment[]> {
    const release = await this.release();
    return release.assignments.filter((assignment) => this.showsUnopened || release.isOpen(assignment));
  }

  /** What the assignments allow, at one instant for the whole build. An unreadable one stops a build, but not `dev`. */
  release(): Promise<Release> {
    const read = (): ReturnType<typeof readAssignments> => readAssignments(this.courseDir);
    return this.once('release', async () => {
      const assignments = await (this.forAuthor ? collecting([], read) : read());
      return new Release(assignments ?? [], previewDate()?.at ?? Date.now());
    });
  }

  /** Calls that overlap share the runtimes, and the last to finish disposes of them. */
  async withRuntimes<Value>(work: (runtimeFor: RuntimeFor) => Promise<Value>): Promise<Value> {
    const runtimes = (this.runtimes ??= new LocalRuntimes(this.courseDir));
    this.runtimeUsers++;
    try {
      return await work(runtimes.forAuthor);
    } finally {
      if (--this.runtimeUsers === 0) {
        this.runtimes = undefined;
        runtimes.dispose();
      }
    }
  }

  exercise(id: string): Promise<Published> {
    return this.once(`exercise ${id}`, async () => {
      const published = await this.publish(id);
      const names = published.exercise.variants?.map(({ name }) => name);
      if (!names) return published;
      const variants: Published[] = [];
      for (const name of names) variants.push(await this.publish(id, name));
      // A stored check is tied to this name, so an edit to any variant must change it.
      return {
        ...published,
        variants,
        file: fileName(
          id,
          variants.map(({ file }) => file),
          this.forAuthor,
        ),
      };
    });
  }

  private async publish(id: string, variant?: string): Promise<Published> {
    const { courseDir, options, forAuthor } = this;
    const release = await this.release();
    const closed = !this.showsUnopened && release.closedBy(id);
    if (closed) throw new CourseError([{ file: `exercises/${id}`, message: `${notOpen(closed)}.` }]);
    const exercise = release.withAllowedHints(await this.runnable(id, variant));
    if (exercise.dependencies.node && !this.allowsNode) {
      const message = tell({
        es: 'necesita WebContainer, que el curso tiene desactivado.',
        en: 'requires the WebContainer, which the course turns off.',
      });
      throw new CourseError([{ file: manifestPath(id), near: 'webcontainer', message }]);
    }
    const data = {
      exercise: this.packages.detach(exercise),
      solution: release.showsSolution(exercise, options.publishSolutions)
        ? await readSolution(courseDir, exercise)
        : undefined,
      types: await publishedTypes(
        courseDir,
        {
          ...exercise.dependencies,
          dom: exercise.dependencies.dom ?? exercise.preview,
        },
        editorImports(exercise),
      ),
    };
    return {
      ...data,
      file: fileName(variant ? `${id}.${variant}` : id, data, forAuthor),
      pagePackages: exercise.preview && (await this.packages.addForPage(courseDir, exercise.dependencies)),
      modelCriteria: await this.modelCriteria(id),
      taskHtml: await renderTask(exercise.task, this.base),
      translated: (await translateComments(courseDir, 'exercises', id, options.languages)).files,
      // Changing the solution may outdate a mistake's edit, which must not take the page away from its author.
      answers: forAuthor ? await loadAnswers(courseDir, exercise, []) : undefined,
    };
  }

  worlds(): Promise<Record<string, PublishedWorld>> {
    const { courseDir, options, forAuthor } = this;
    return this.once('worlds', async () => {
      const worlds: Record<string, PublishedWorld> = {};
      for (const [name, runnable] of Object.entries(await this.runnableWorlds())) {
        const setup = { ...runnable, program: this.packages.detach(runnable.program) };
        const data = { setup, types: await publishedTypes(courseDir, setup.program.dependencies) };
        const { files: translated } = await translateComments(courseDir, 'examples', name, options.languages);
        worlds[name] = { ...data, translated, file: fileName(name, data, forAuthor) };
      }
      return worlds;
    });
  }

  /** The examples for previewed snippets, by folder name. A snippet that names no folder gets the one named ''. */
  pageExamples(): Promise<Record<string, PublishedPage>> {
    const { courseDir, options, forAuthor } = this;
    return this.once('page examples', async () => {
      const pages: Record<string, PublishedPage> = {};
      const examples = { ...(await loadPageExamples(courseDir)), '': BARE_PAGE };
      for (const [name, { files, dependencies }] of Object.entries(examples)) {
        const types = await publishedTypes(courseDir, { ...dependencies, dom: true });
        const comments = name
          ? await translateComments(courseDir, 'examples', name, options.languages)
          : undefined;
        pages[name] = {
          ...{ files, types, jsx: dependencies.jsx, translated: comments?.files },
          file: fileName(name || 'ensayo-page', { name, types }, forAuthor),
          pagePackages: await this.packages.addForPage(courseDir, dependencies),
        };
      }
      return pages;
    });
  }

  /** What keeps an exercise from being read, or its grader from loading. A page would blame the learner for the latter. */
  loadProblems(id: string): Promise<Problem[]> {
    const load = async (runtimeFor: RuntimeFor): Promise<void> => {
      await this.exercise(id);
      const exercise = await this.runnable(id);
      // Building a site does not need Vitest.
      if (exercise.dependencies.node && !this.forAuthor) return;
      const [runtime, solution] = [runtimeFor(exercise), await readSolution(this.courseDir, exercise)];
      await suiteTitles(runtime, exercise, solution, exercise.grader.suites);
      const problems = await graderWorldProblems(runtime, exercise, solution);
      if (problems.length > 0) throw new CourseError(problems);
    };
    return this.once(`load ${id}`, () => problemsOf(() => this.withRuntimes(load)));
  }

  worldProblems(name: string): Promise<Problem[]> {
    return this.once(`world ${name}`, async () => {
      const setup = (await this.runnableWorlds())[name];
      if (!setup) return [];
      return this.withRuntimes((runtimeFor) =>
        exampleProblems(this.courseDir, runtimeFor(setup.program), setup),
      );
    });
  }

  /** What `check` finds in an exercise short of grading its starter and its other known answers. */
  gradingProblems(id: string): Promise<Problem[]> {
    return this.once(`grading ${id}`, () =>
      this.withRuntimes((runtimeFor) => proveSolution(this.courseDir, id, runtimeFor)),
    );
  }

  private modelCriteria(id: string): Promise<string[] | undefined> {
    return this.withRuntimes(async (runtimeFor) => {
      const exercise = await this.runnable(id);
      const files = await readSolution(this.courseDir, exercise);
      const criteria = await modelCriteria({ runtime: runtimeFor(exercise), exercise, files });
      return criteria.length > 0 ? criteria : undefined;
    });
  }

  /** The exercise with its packages' bundle inside, which running it here needs. The site serves the bundle apart. */
  private runnable(id: string, variant?: string): Promise<Exercise> {
    return this.once(`runnable ${id}/${variant ?? ''}`, () =>
      this.withRuntimes((runtime) => loadExercise(this.courseDir, id, { runtime, variant })),
    );
  }

  private runnableWorlds(): Promise<Record<string, RunSetup>> {
    return this.once('runnable worlds', () => loadWorlds(this.courseDir));
  }

  private once<Value>(key: string, work: () => Promise<Value>): Promise<Value> {
    if (!this.cache.has(key)) this.cache.set(key, work());
    return this.cache.get(key) as Promise<Value>;
  }
}

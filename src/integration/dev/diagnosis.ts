import path from 'node:path';
import { readAssignments } from '../../course/assignments/read.js';
import { frontmatterProblems } from '../../course/frontmatter.js';
import { listExerciseIds } from '../../course/exercises.js';
import { referenceProblems, titleProblems } from '../../course/page-problems.js';
import { type Page, PAGES_FOLDER, readPages } from '../../course/pages.js';
import { formatProblem, type Problem, problemsOf, withLine } from '../../course/problems.js';
import { addressInLanguage, readSettings, readTranslations } from '../../course/settings.js';
import { assignedExercises } from '../assignments/summary.js';
import type { CourseData } from '../course-data.js';

const distinctNames = (mentions: Page['exercises'] = []): string[] => [
  ...new Set(mentions.map(({ value }) => value)),
];

async function gather<Item>(items: Item[], find: (item: Item) => Promise<Problem[]>): Promise<Problem[]> {
  const problems: Problem[] = [];
  for (const item of items) problems.push(...(await find(item)));
  return problems;
}

/** What is wrong with the course in one state of its files. Each problem is also printed, once. */
export class Diagnosis {
  private pages?: Promise<Page[]>;
  private readonly printed = new Set<string>();

  constructor(
    private readonly data: CourseData,
    /** What stopped Astro from reading the pages. */
    readonly pagesError: unknown,
  ) {}

  /** The problems that keep the page at `address` from being shown. */
  async obstacles(address: string): Promise<Problem[]> {
    const { data } = this;
    const [general, page] = [await this.siteWideProblems(), await this.pageAt(address)];
    if (general.length > 0) return this.locateAndPrint(general);
    if (!page)
      return this.locateAndPrint(await gather(await this.assignedAt(address), (id) => data.loadProblems(id)));
    const references = [...page.unreadable, ...(await referenceProblems(data.courseDir, page))];
    if (references.length > 0) return this.locateAndPrint(references);
    return this.locateAndPrint([
      ...(await gather(distinctNames(page.exercises), (id) => data.loadProblems(id))),
      ...(await gather(distinctNames(page.worlds), (name) => data.worldProblems(name))),
    ]);
  }

  /** The problems to show beside the page at `address`: its own that do not stop it, and those that stop other pages. */
  async notices(address: string): Promise<Problem[]> {
    const page = await this.pageAt(address);
    return this.locateAndPrint([
      ...(page ? await frontmatterProblems(this.data.courseDir, page.frontmatter) : []),
      ...(await gather(page ? distinctNames(page.exercises) : await this.assignedAt(address), (id) =>
        this.data.gradingProblems(id),
      )),
      ...(await this.exerciseAndReferenceProblems()),
    ]);
  }

  /** Prints what can be known with no page open. */
  async report(): Promise<void> {
    const { courseDir } = this.data;
    this.locateAndPrint([
      ...(await this.siteWideProblems()),
      ...(await this.exerciseAndReferenceProblems()),
      ...(await gather(await this.allPages(), (page) => frontmatterProblems(courseDir, page.frontmatter))),
    ]);
  }

  private allPages(): Promise<Page[]> {
    return (this.pages ??= readPages(this.data.courseDir));
  }

  private async pageAt(address: string): Promise<Page | undefined> {
    const { data } = this;
    const pages = data.showsUnopened ? await this.allPages() : (await data.publication()).published;
    const at = (wanted: string): Page | undefined => pages.find((page) => page.address === wanted);
    return at(address) ?? at(addressInLanguage(this.data.options, address));
  }

  /** If `address` is an assignment's page, the published exercises of that assignment. */
  private async assignedAt(address: string): Promise<string[]> {
    const { data } = this;
    const own = addressInLanguage(data.options, address);
    const assignment = (await data.release()).assignments.find(
      ({ id }) => own === `ensayo/assignments/${id}/`,
    );
    return (await assignedExercises(data)).filter((id) =>
      assignment?.exercises.some((each) => each.id === id),
    );
  }

  private async siteWideProblems(): Promise<Problem[]> {
    const { courseDir } = this.data;
    return [
      ...(await problemsOf(async () =>
        readTranslations(courseDir, (await readSettings(courseDir)).languages),
      )),
      ...(await problemsOf(() => readAssignments(courseDir))),
      ...(await problemsOf(() => this.data.worlds())),
      ...(await problemsOf(() => this.data.pageExamples())),
      ...(this.pagesError ? await this.explainPagesError() : []),
    ];
  }

  private async explainPagesError(): Promise<Problem[]> {
    const { courseDir } = this.data;
    const { message, loc, id } = this.pagesError as Error & {
      id?: string;
      loc?: { file?: string; line?: number };
    };
    const file = path
      .relative(courseDir, loc?.file ?? id ?? path.join(courseDir, PAGES_FOLDER))
      .replaceAll(path.sep, '/');
    const page = (await this.allPages()).find((each) => each.file === file);
    const found = page
      ? [
          ...(await frontmatterProblems(courseDir, page.frontmatter)),
          ...titleProblems(page),
          ...page.unreadable,
        ]
      : [];
    return found.length > 0 ? found : [{ file, line: loc?.line || undefined, message }];
  }

  private async exerciseAndReferenceProblems(): Promise<Problem[]> {
    const { data } = this;
    const release = await data.release();
    const ids = (await listExerciseIds(data.courseDir)).filter(
      (id) => data.showsUnopened || !release.closedBy(id),
    );
    return [
      ...(await gather(ids, (id) => problemsOf(() => data.exercise(id)))),
      ...(await gather(await this.allPages(), (page) => referenceProblems(data.courseDir, page))),
    ];
  }

  /** Gives each problem once, with its line, and prints those that are new. */
  private locateAndPrint(problems: Problem[]): Problem[] {
    const located = problems.map((problem) => withLine(this.data.courseDir, problem));
    const byText = new Map(located.map((problem) => [formatProblem(problem), problem]));
    for (const text of byText.keys()) {
      if (!this.printed.has(text)) console.error(text);
      this.printed.add(text);
    }
    return [...byText.values()];
  }
}

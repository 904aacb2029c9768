import { rm } from 'node:fs/promises';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { tell } from '../core/author-language.js';
import type { Dependencies } from '../core/runtime.js';
import { notOpen } from '../course/assignments/release.js';
import { listExerciseIds } from '../course/exercises.js';
import { readText, walk } from '../course/folder.js';
import { frontmatterProblems } from '../course/frontmatter.js';
import { referenceProblems } from '../course/page-problems.js';
import type { Page } from '../course/pages.js';
import { collecting, CourseError, formatProblem, type Problem, withLine } from '../course/problems.js';
import { addressInLanguage } from '../course/settings.js';
import { assignedExercises, assignmentsLeftOut } from './assignments/summary.js';
import type { CourseData } from './course-data.js';

/** The hash in a data file's name. A page holds that name if, and only if, it may fetch the file. */
const HASH = /(?<=\.)[0-9a-f]{10}(?![0-9a-z])/g;
const DATA_FILE = /^[^/]+\/[^/]+\.[0-9a-f]{10}\.json$/;
const hashOf = (file: string): string => file.replace(/\.json$/, '').slice(-10);

async function hashesInPages(site: string): Promise<Set<string>> {
  const hashes = new Set<string>();
  for await (const name of walk(site)) {
    if (name.endsWith('.html'))
      for (const [hash] of (await readText(path.join(site, name))).matchAll(HASH)) hashes.add(hash);
  }
  return hashes;
}

/**
 * Removes the data of each exercise and world that no page shows, and gives their folders. It goes by the pages as
 * built, so it does not matter how a page came to show one.
 */
async function removeUnused(site: string, data: CourseData): Promise<string[]> {
  const shown = await hashesInPages(site);
  const unused: string[] = [];
  const note = (folder: string, file: string | undefined, dependencies?: Dependencies): void => {
    if (file === undefined || !shown.has(hashOf(file))) unused.push(folder);
    else if (dependencies?.bundleUrl) shown.add(hashOf(dependencies.bundleUrl));
  };
  for (const id of await listExerciseIds(data.courseDir)) {
    const published = await collecting([], () => data.exercise(id));
    note(`exercises/${id}`, published?.file, published?.exercise.dependencies);
  }
  for (const [name, { file, setup }] of Object.entries(await data.worlds()))
    note(`examples/${name}`, file, setup.program.dependencies);
  // The page that shows a preview names its bundle itself.
  for (const [name, { file }] of Object.entries(await data.pageExamples()))
    if (name) note(`examples/${name}`, file);
  for await (const name of walk(path.join(site, 'ensayo')))
    if (DATA_FILE.test(name) && !shown.has(hashOf(name))) await rm(path.join(site, 'ensayo', name));
  return unused;
}

/** A lesson that is withheld in one language and published in another is probably an oversight. */
function publishedTranslations({ options }: CourseData, withheld: Page[], published: Page[]): string[] {
  const pathOf = ({ address }: Page): string => addressInLanguage(options, address);
  // A withheld translation is no oversight: its readers get the first language.
  const originals = withheld.filter((page) => pathOf(page) === page.address);
  return originals.flatMap((page) =>
    published
      .filter((other) => pathOf(other) === page.address)
      .map(({ file }) =>
        tell({
          es: `${file}: se publica, con sus ejercicios, aunque ${page.file} no.`,
          en: `${file}: is published, with its exercises, although ${page.file} is not.`,
        }),
      ),
  );
}

async function summary(data: CourseData, unused: string[]): Promise<string[]> {
  const { published, withheld } = await data.publication();
  const noPage = tell({ es: 'ninguna página publicada lo usa', en: 'no published page uses it' });
  const release = await data.release();
  const whyUnused = (folder: string): string => {
    const closed = release.closedBy(folder.replace(/^exercises\//, ''));
    return closed ? notOpen(closed) : noPage;
  };
  const lines = [
    ...(await assignmentsLeftOut(release)),
    ...withheld.map(({ page, reason }) => `  ${page.file}: ${reason}`),
    ...unused.map((folder) => `  ${folder}: ${whyUnused(folder)}`),
  ];
  if (lines.length > 0) lines.unshift(tell({ es: 'Queda fuera del sitio:', en: 'Left out of the site:' }));
  const warnings = publishedTranslations(
    data,
    withheld.map(({ page }) => page),
    published,
  );
  // A misspelt `draft` publishes the page.
  for (const page of published)
    warnings.push(...(await frontmatterProblems(data.courseDir, page.frontmatter)).map(formatProblem));
  return [...lines, ...warnings.map((text) => tell({ es: `Aviso: ${text}`, en: `Warning: ${text}` }))];
}

/** Stops the build if a published page names something missing, or a grader does not load, which the page would blame on the learner. */
async function refuseBrokenPages(data: CourseData): Promise<void> {
  const problems = new Set<Problem>();
  await data.withRuntimes(async () => {
    for (const page of (await data.publication()).published) {
      const missing = await referenceProblems(data.courseDir, page);
      for (const problem of missing) problems.add(problem);
      for (const { value } of missing.length > 0 ? [] : page.exercises)
        for (const problem of await data.loadProblems(value)) problems.add(problem);
    }
    for (const id of await assignedExercises(data))
      for (const problem of await data.loadProblems(id)) problems.add(problem);
  });
  if (problems.size > 0)
    throw new CourseError([...problems].map((problem) => withLine(data.courseDir, problem)));
}

/** Keeps out of the built site what no published page uses, before its search index and offline copy are made. */
export function leaveOut(data: CourseData): AstroIntegration {
  let unused: string[] = [];
  let checking: Promise<void> | undefined;
  return {
    name: 'ensayo/left-out',
    hooks: {
      // Graders load in other threads while Astro reads the pages. `build:start` reports what went wrong.
      'astro:config:setup': ({ command }) => {
        if (command === 'build') (checking = refuseBrokenPages(data)).catch(() => undefined);
      },
      'astro:build:start': () => checking,
      'astro:build:generated': async ({ dir }) =>
        void (unused = await removeUnused(fileURLToPath(dir), data)),
      'astro:build:done': async () => {
        // One assignment's package leaves out nearly everything, as it was asked to.
        if (data.packaged?.assignment !== undefined) return;
        for (const line of await summary(data, unused)) console.log(line);
      },
    },
  };
}

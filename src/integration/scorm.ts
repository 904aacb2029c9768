import { fileURLToPath } from 'node:url';
import type { AstroConfig, AstroIntegration } from 'astro';
import type { Plugin } from 'vite';
import { type PackagedExercise, SCOPE_MARK } from '../components/scorm/settings.js';
import { say } from '../components/scorm/strings.js';
import { exerciseView, type Published } from '../components/state/view.js';
import { tell } from '../core/author-language.js';
import { maxScoreOf } from '../core/exercise.js';
import type { Assignment } from '../course/assignments/read.js';
import { listExerciseIds } from '../course/exercises.js';
import { lessonsIn } from '../course/outline.js';
import { collecting } from '../course/problems.js';
import type { Publication } from '../course/publication.js';
import { CourseData } from './course-data.js';
import type { Options } from './options.js';

const NAME = 'ensayo/scorm';
const component = (file: string): string =>
  fileURLToPath(new URL(`../components/${file}`, import.meta.url)).replaceAll('\\', '/');

const STAND_INS = component('scorm/stand-ins.js');
const REPLACED = [
  'storage/open-storage.js',
  'progress/lesson-at.js',
  'offline/register.js',
  'offline/SaveCourse.js',
].map(component);

/** Replaces modules with their SCORM versions. A flag in each would put SCORM's code in every ordinary site. */
const standIns: Plugin = {
  name: 'ensayo-scorm-stand-ins',
  enforce: 'pre',
  applyToEnvironment: ({ name }) => name === 'client',
  resolveId: {
    filter: { id: new RegExp(REPLACED.map((file) => file.split('/').at(-1)).join('|')) },
    async handler(source, importer) {
      if (importer === STAND_INS) return undefined;
      const resolved = await this.resolve(source, importer);
      return resolved && REPLACED.includes(resolved.id) ? STAND_INS : undefined;
    },
  },
};

/** The course's settings, with the sentences that are untrue inside a platform reworded. */
function inPlatform(options: Options): Options {
  const translations = options.languages.map((lang) => [
    lang,
    {
      ...options.translations[lang],
      'work-page.about': say(lang, 'aboutWork'),
      'container.framed': say(lang, 'noContainer'),
      'container.isolation': say(lang, 'noContainer'),
    },
  ]);
  return {
    ...options,
    translations: Object.fromEntries(translations) as Options['translations'],
    webcontainer: { use: 'off', coep: options.webcontainer.coep },
  };
}

/** A course as a SCORM package serves it. */
export class PackageData extends CourseData {
  constructor(
    courseDir: string,
    base: string,
    options: Options,
    override readonly packaged: { assignment?: string },
  ) {
    super(courseDir, base, inPlatform(options), false);
  }

  /** A package built with `--date` is not marked as a preview: the platform hides it from learners until then. */
  override get preview(): undefined {
    return undefined;
  }

  override async assignments(): Promise<Assignment[]> {
    const { assignment } = this.packaged;
    return (await super.assignments()).filter(({ id }) => assignment === undefined || id === assignment);
  }

  override async publication(): Promise<Publication> {
    const whole = await super.publication();
    if (this.packaged.assignment === undefined) return whole;
    const reason = tell({ es: 'no es parte de la tarea', en: 'it is not part of the assignment' });
    return {
      published: [],
      withheld: [...whole.withheld, ...whole.published.map((page) => ({ page, reason }))],
    };
  }

  /** The assignment, if the package was asked to hold only one. */
  async onlyAssignment(): Promise<Assignment | undefined> {
    return this.packaged.assignment === undefined ? undefined : (await this.assignments())[0];
  }

  override get scope(): string {
    return SCOPE_MARK;
  }

  /** A WebContainer needs headers that no platform sends. An exercise that needs one is shown, and says so. */
  protected override get allowsNode(): boolean {
    return true;
  }

  /** The pages that a learner could begin at, the best first. */
  async entrances(): Promise<string[]> {
    const { published } = await this.publication();
    const lessons = lessonsIn(published, this.options, this.options.languages[0]).map(({ page }) => page);
    const addresses = [...lessons, ...published].map(({ address }) => address);
    const assigned = (await this.assignments()).map(({ id }) => `ensayo/assignments/${id}/`);
    return ['', ...addresses, ...assigned].map((at) => `${at}index.html`);
  }

  /** The exercises whose data file is in the built site. */
  async packagedExercises(isBuilt: (file: string) => boolean): Promise<PackagedExercise[]> {
    const packaged: PackagedExercise[] = [];
    const all = (await listExerciseIds(this.courseDir)).map((id) => ({ id }));
    for (const entry of (await this.onlyAssignment())?.exercises ?? all) {
      const published = await collecting([], () => this.exercise(entry.id));
      if (published && isBuilt(published.file)) packaged.push({ ...entry, ...this.describe(published) });
    }
    return packaged;
  }

  private describe(published: Published): PackagedExercise {
    const [{ id, dependencies }, maxScore] = [published.exercise, maxScoreOf(published.exercise)];
    const views = this.options.languages.map((lang) =>
      exerciseView(published, lang, { id: '', base: '', scope: '' }, this.options.webcontainer),
    );
    return {
      id,
      maxScore,
      title: Object.fromEntries(views.map(({ lang, title }) => [lang, title])),
      starters: [...new Map(views.map(({ starter }) => [JSON.stringify(starter), starter])).values()],
      counts: maxScore > 0 && !dependencies.node,
    };
  }
}

/** Adding its `integration` to a course's build makes that a SCORM package's build. `data` is set once the build starts. */
export class Packaging {
  data?: PackageData;

  constructor(private readonly assignment?: string) {}

  readonly integration: AstroIntegration = {
    name: NAME,
    hooks: {
      'astro:config:setup': ({ updateConfig }) =>
        void updateConfig({
          trailingSlash: 'ignore',
          build: { format: 'directory', assets: '_astro', assetsPrefix: '' },
          vite: { plugins: [standIns] },
        }),
      'ensayo:data': (courseDir: string, base: string, options: Options) =>
        (this.data = new PackageData(courseDir, base, options, { assignment: this.assignment })),
    },
  };
}

/** `undefined` unless a package is being built. */
export function packageData(
  config: AstroConfig,
  courseDir: string,
  options: Options,
): CourseData | undefined {
  const hook = config.integrations.find(({ name }) => name === NAME)?.hooks['ensayo:data'];
  return (hook as ((...args: unknown[]) => CourseData) | undefined)?.(courseDir, config.base, options);
}

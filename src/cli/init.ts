import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import path from 'node:path';
import { stringify } from 'yaml';
import { type Settings, settingsSchema } from '../core/course-settings.js';
import type { Files } from '../core/json.js';
import { readText } from '../course/folder.js';
import { readSettings, SETTINGS_FILE, stringsPath } from '../course/settings.js';
import { say } from './authoring-wording.js';
import { COURSES } from './bundled.js';
import { titleFrom } from './new.js';
import { manifestIn, OWN_ROOT, ownManifest, packInto, publicSource } from './own-package.js';
import { exerciseFiles, pageFiles, stringsFile, TEMPLATE, TEMPLATE_EXERCISE, writeNew } from './template.js';
import { UsageError } from './usage-error.js';

interface InitFlags {
  lang: string;
  from?: keyof typeof COURSES;
  title?: string;
  languages?: string;
}

/** Where each of the template's files goes. npm leaves some names, such as `.gitignore`, out of a package. */
const CONFIGURATION = {
  'astro.config.mjs': 'astro.config.mjs',
  'content.config.ts': 'src/content.config.ts',
  'tsconfig.template.json': 'tsconfig.json',
  gitignore: '.gitignore',
  'pages.yml': '.github/workflows/pages.yml',
};
const BUNDLED_FOLDERS = ['src/content', 'exercises', 'graders', 'examples', 'projects'];

function settingsFile({ title, languages }: Pick<Settings, 'title' | 'languages'>): string {
  return `# yaml-language-server: $schema=node_modules/ensayo/lib/schemas/course.json
${stringify({ formatVersion: 1, id: randomUUID(), title, languages })}publishSolutions: true
webcontainer:
  use: 'off' # GitHub Pages cannot send the headers that it needs
`;
}

async function smallCourse(title: string, languages: Settings['languages']): Promise<Files> {
  const files: Files = {
    [SETTINGS_FILE]: settingsFile({ title, languages }),
    ...(await pageFiles('home', 'index', languages, { TITLE: title })),
    ...(await pageFiles('first-lesson', 'lessons/words', languages, {})),
    ...(await exerciseFiles(TEMPLATE_EXERCISE, languages)),
  };
  for (const lang of languages.filter((each) => !/^(es|en)\b/.test(each)))
    files[stringsPath(lang)] = await stringsFile(lang);
  return files;
}

function packageFile(ensayo: string, packages: readonly string[], origin?: string): string {
  const own = ownManifest();
  const versions = { ...own.devDependencies, ...own.dependencies };
  const manifest = {
    private: true,
    type: 'module',
    scripts: Object.fromEntries(
      ['dev', 'check', 'build', 'serve'].map((command) => [command, `ensayo ${command}`]),
    ),
    dependencies: { ensayo, ...Object.fromEntries(packages.map((name) => [name, versions[name]])) },
    // The devDependencies of the package itself are for developing Ensayo, and are not copied.
    ...(origin &&
      origin !== path.join(OWN_ROOT, '.') && { devDependencies: manifestIn(origin).devDependencies }),
  };
  return `${JSON.stringify(manifest, undefined, 2)}\n`;
}

export async function init(dir: string, { lang, from, title, languages: tags }: InitFlags): Promise<number> {
  const folder = path.resolve(dir);
  if (
    existsSync(folder) &&
    (!statSync(folder).isDirectory() || readdirSync(folder).some((name) => !/^\.(git|DS_Store)$/.test(name)))
  ) {
    throw new UsageError(say(lang, 'notEmpty', { dir }));
  }
  if (from && tags) throw new UsageError(say(lang, 'fixedLanguages'));
  const languages = settingsSchema.shape.languages.safeParse(
    (tags ?? lang).split(',').map((tag) => tag.trim()),
  ).data;
  if (!languages) throw new UsageError(say(lang, 'badLanguages', { tags: tags ?? lang }));

  const { folder: bundled, packages = [] } = from ? COURSES[from] : {};
  const origin = bundled && path.join(OWN_ROOT, bundled);
  const files: Files = origin
    ? { [SETTINGS_FILE]: settingsFile({ ...(await readSettings(origin)), ...(title && { title }) }) }
    : await smallCourse(title || titleFrom(path.basename(folder)), languages);
  for (const [name, place] of Object.entries(CONFIGURATION))
    files[place] = await readText(path.join(TEMPLATE, name));
  const source = publicSource() ?? `file:vendor/${await packInto(path.join(folder, 'vendor'))}`;
  await writeNew(folder, { ...files, 'package.json': packageFile(source, packages, origin) }, lang);
  for (const name of BUNDLED_FOLDERS) {
    if (origin && existsSync(path.join(origin, name)))
      await cp(path.join(origin, name), path.join(folder, name), { recursive: true });
  }
  console.log(say(lang, 'started', { dir }));
  return 0;
}

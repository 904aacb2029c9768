import { mkdtemp, readdir, readFile, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { shorten } from '../../components/scorm/differences.js';
import { emptyRecord, writeRecord } from '../../components/scorm/record.js';
import { BASE_MARK, type PackageSettings, ROOM, type ScormVersion } from '../../components/scorm/settings.js';
import { localize } from '../../core/text.js';
import { writeMoment } from '../../course/assignments/moment.js';
import { readAssignment, readAssignments } from '../../course/assignments/read.js';
import { Release } from '../../course/assignments/release.js';
import { readSolution } from '../../course/exercises.js';
import { previewDate } from '../../integration/assignments/preview-date.js';
import { type PackageData, Packaging } from '../../integration/scorm.js';
import { hashText } from '../../core/hash-text.js';
import { zipSync } from '../../vendor/fflate.js';
import { previewOn } from '../date-flag.js';
import { courseOrBundled } from '../find-course.js';
import { describeSiteError, handOver, loadAstro, sayOfSite } from '../site-command.js';
import { UsageError } from '../usage-error.js';
import { type Contents, packageFiles } from './package-files.js';
import { relocate } from './relocate.js';
import { say } from './wording.js';

interface ExportFlags {
  course?: string;
  lang: string;
  assignment?: string;
  date?: string;
  out?: string;
  scormVersion: ScormVersion;
  suspendLimit?: number;
}

/** Files that only a static host or a crawler reads. */
const NOT_FOR_PLATFORMS = /^(404\.html|_headers|_redirects|CNAME|sitemap.*\.xml|ensayo-site\.json)$|(^|\/)\./;

async function readSite(folder: string): Promise<Contents> {
  const names = (await readdir(folder, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .map((entry) => path.relative(folder, path.join(entry.parentPath, entry.name)).replaceAll(path.sep, '/'))
    .filter((name) => !NOT_FOR_PLATFORMS.test(name))
    .sort();
  const site: Contents = {};
  for (const name of names) site[name] = await readFile(path.join(folder, name));
  return site;
}

/** `undefined` if the build failed, which it has then explained. */
async function buildSite(course: string, lang: string, packaging: Packaging): Promise<Contents | undefined> {
  const astro = await loadAstro({ course, lang });
  const outDir = await mkdtemp(path.join(tmpdir(), 'ensayo-scorm-'));
  try {
    await astro.build({ root: course, outDir, base: BASE_MARK, integrations: [packaging.integration] });
    return await readSite(outDir);
  } catch (error) {
    console.error(`${sayOfSite(lang, 'buildFailed')}\n${describeSiteError(error)}`);
    return undefined;
  } finally {
    await rm(outDir, { recursive: true, force: true });
  }
}

/** Refuses an assignment that is not open yet, before the slow build. */
async function requireOpen(course: string, id: string, lang: string): Promise<void> {
  const assignment = await readAssignment(course, id);
  const release = new Release(await readAssignments(course), previewDate()?.at ?? Date.now());
  if (assignment.opens && !release.isOpen(assignment))
    throw new UsageError(say(lang, 'notOpen', { id, date: writeMoment(assignment.opens) }));
  for (const { id: exercise } of assignment.exercises) {
    const other = release.closedBy(exercise)?.id;
    if (other) throw new UsageError(say(lang, 'incomplete', { id, exercise, other }));
  }
}

async function settingsOf(data: PackageData, site: Contents, flags: ExportFlags): Promise<PackageSettings> {
  const { id, title, languages, translations } = data.options;
  const pages = Object.keys(site).filter((name) => name.endsWith('.html'));
  const start = (await data.entrances()).find((page) => pages.includes(page));
  if (!start) throw new UsageError(say(flags.lang, 'noPages'));
  const assignment = await data.onlyAssignment();
  const courseKey = id || hashText(JSON.stringify(title)).toString(36);
  return {
    version: flags.scormVersion,
    room: flags.suspendLimit ?? ROOM[flags.scormVersion],
    id: assignment ? `${courseKey}.${hashText(assignment.id).toString(36)}` : courseKey,
    courseId: id,
    title: localize(assignment?.title ?? title, languages[0]),
    lang: languages[0],
    translations,
    start,
    pages,
    exercises: await data.packagedExercises((file) => `ensayo/exercises/${file}.json` in site),
  };
}

/** The characters that a platform would need, to keep the work of a learner who wrote the solutions. */
async function roomNeeded(data: PackageData, { exercises }: PackageSettings): Promise<number> {
  const record = emptyRecord();
  for (const { id, starters } of exercises) {
    const solution = await readSolution(data.courseDir, (await data.exercise(id)).exercise);
    const files = Object.entries(solution).flatMap(([name, text]) => {
      const texts = starters.flatMap((starter) => starter[name] ?? []);
      return texts.includes(text) ? [] : [[name, shorten(text, texts)] as const];
    });
    record.scores[id] = 1;
    record.copies[`work/${id}`] = { at: hashText(id), files: Object.fromEntries(files), passed: true };
  }
  return writeRecord(record).length;
}

async function warnings(data: PackageData, settings: PackageSettings, lang: string): Promise<string[]> {
  const [{ exercises, room }, lines] = [settings, [] as string[]];
  for (const { id } of exercises)
    if ((await data.exercise(id)).exercise.dependencies.node) lines.push(say(lang, 'needsNode', { id }));
  const date = previewDate();
  if (date) lines.push(say(lang, 'ofDate', { date: writeMoment(date) }));
  if (!exercises.some(({ counts }) => counts)) lines.push(say(lang, 'noScore'));
  const needed = await roomNeeded(data, settings);
  if (needed > room) lines.push(say(lang, 'mayNotFit', { needed, room }));
  return lines;
}

export async function exportScorm(flags: ExportFlags): Promise<number> {
  const { lang, assignment } = flags;
  const course = courseOrBundled(flags.course, lang);
  const { out: file = `${assignment ?? path.basename(course)}-scorm.zip` } = flags;
  if (!/\.zip$/i.test(file)) throw new UsageError(say(lang, 'notZip', { file }));
  // Resolved and checked before the build, which takes long and changes the current folder.
  const out = path.resolve(file);
  const refuseFile = ({ code = '' }: NodeJS.ErrnoException): never => {
    throw new UsageError(say(lang, 'cannotWrite', { file, code }));
  };
  await stat(path.dirname(out) + path.sep).catch(refuseFile);
  await previewOn(flags.date);
  if (assignment !== undefined) await requireOpen(course, assignment, lang);
  const handedOver = await handOver({ course, lang });
  if (handedOver !== undefined) return handedOver;

  const packaging = new Packaging(assignment);
  const site = await buildSite(course, lang, packaging);
  if (!site) return 1;
  if (!packaging.data) throw new UsageError(say(lang, 'noIntegration'));
  const settings = await settingsOf(packaging.data, site, flags);
  for (const [name, contents] of Object.entries(site)) site[name] = relocate(name, contents, settings.pages);
  const zip = zipSync(await packageFiles(settings, site));
  await writeFileAtomic(out, Buffer.from(zip)).catch(refuseFile);

  for (const line of await warnings(packaging.data, settings, lang)) console.log(line);
  const count = settings.exercises.filter(({ counts }) => counts).length;
  const megabytes = (zip.length / 1e6).toLocaleString(lang, { maximumFractionDigits: 1 });
  console.log(say(lang, 'exported', { file, version: settings.version, megabytes, count }));
  return 0;
}

import type { Files } from '../../core/json.js';
import { isCodeFile } from '../../core/specifiers.js';
import type { SavedWork, Version, WorkFile } from '../../core/work-file.js';
import { keepingEarlier } from './earlier.js';
import { savedWorkOf } from './export.js';
import { mergeFiles, mergeWork } from './merge-files.js';
import { type Changes, replacing, sameFiles } from './saved-files.js';
import { learnerShelf, passedShelf } from './shelves.js';
import { mergeVersions } from './versions.js';
import { type SaveProblem, saveProblemOf, type Shelf, type WorkStorage } from './work-storage.js';

/** An exercise or an example with a file, or an answer, that was edited differently here and in the export. */
export interface Clash {
  shelf: 'work' | 'example';
  id: string;
  savedHere?: number;
  savedThere?: number;
}

export type Write = readonly [shelf: Shelf, name: string, text: string | undefined];

export function findClashes(storage: WorkStorage, { exercises, examples }: WorkFile): Clash[] {
  return [
    ...Object.entries(exercises).flatMap(([id, there]): Clash[] => {
      const here = savedWorkOf(storage, id);
      return mergeWork(here, there).clash
        ? [{ shelf: 'work', id, savedHere: here.savedAt, savedThere: there.savedAt }]
        : [];
    }),
    ...Object.entries(examples).flatMap(([id, there]): Clash[] =>
      mergeFiles(storage.shelf('example', id).read(), there).clash ? [{ shelf: 'example', id }] : [],
    ),
  ];
}

export function writesFor(shelf: Shelf, wanted: Changes): Write[] {
  const here = shelf.read();
  return Object.entries(wanted)
    .filter(([name, text]) => here[name] !== text)
    .map(([name, text]) => [shelf, name, text]);
}

/** Makes every write. If one fails, it undoes the earlier ones and returns the problem. */
export function writeAll(writes: readonly Write[]): SaveProblem | undefined {
  const undo: Write[] = [];
  for (const [shelf, name, text] of writes) {
    const before = shelf.read()[name];
    const problem = shelf.write(name, text);
    if (problem) {
      for (const [written, key, old] of undo.reverse()) written.write(key, old);
      return problem;
    }
    undo.push([shelf, name, before]);
  }
  return undefined;
}

/** What to store for one exercise. The side that loses a clash is kept as a version. */
function mergeExercise(
  storage: WorkStorage,
  id: string,
  there: SavedWork,
  chosen: boolean,
): { writes: Write[]; versions: Version[] } {
  const here = savedWorkOf(storage, id);
  const [winner, loser] = chosen ? [there, here] : [here, there];
  const { files, clash } = mergeWork(winner, loser);
  const writes = writesFor(storage.shelf('work', id), replacing(here.files, files));
  if (writes.length > 0) {
    const about = storage.shelf('about', id);
    const savedAt = Math.max(here.savedAt ?? 0, there.savedAt ?? 0) || undefined;
    if (writes.some(([, name]) => isCodeFile(name))) writes.push([about, 'starter', there.starter]);
    writes.push([about, 'savedAt', savedAt?.toString()]);
  }
  const removed = [...(here.removed ?? []), ...(there.removed ?? []), ...Object.keys(loser.files)].map(
    (name) => [name, Object.hasOwn(files, name) ? undefined : 'yes'] as const,
  );
  writes.push(...writesFor(storage.shelf('removed', id), Object.fromEntries(removed)));
  if (there.setAside && !here.setAside)
    writes.push(...writesFor(storage.shelf('before-reset', id), there.setAside));
  if (there.passed) writes.push([passedShelf(storage), id, 'yes']);

  const losers = [
    clash && loser.files,
    here.setAside && there.setAside && !sameFiles(here.setAside, there.setAside) && there.setAside,
  ];
  // Dated now, so that the limit on versions does not drop them in this same import.
  const kept = losers.flatMap((lost): Version[] =>
    lost ? [{ at: Date.now(), files: lost, reason: 'import' }] : [],
  );
  return { writes, versions: [...kept, ...(there.versions ?? [])] };
}

function mergeExample(shelf: Shelf, there: Files, chosen: boolean): Write[] {
  const here = shelf.read();
  const [winner, loser] = chosen ? [there, here] : [here, there];
  const { files } = mergeFiles(winner, loser);
  const losers = Object.entries(loser).flatMap(([name, text]) => (files[name] === text ? [] : [text]));
  return writesFor(shelf, { ...files, ...(losers.length > 0 && keepingEarlier(files, losers)) });
}

/** Adds a file's work to what is stored: all of it or, with a problem, none. The file wins only the `chosen` clashes. */
export async function importWork(
  storage: WorkStorage,
  file: WorkFile,
  chosen: readonly Clash[],
): Promise<SaveProblem | undefined> {
  const isChosen = (shelf: Clash['shelf'], id: string): boolean =>
    chosen.some((clash) => clash.shelf === shelf && clash.id === id);
  const ids = Object.keys(file.exercises);
  try {
    const before = await storage.readVersions(ids);
    const merges = Object.entries(file.exercises).map(([id, there]) =>
      mergeExercise(storage, id, there, isChosen('work', id)),
    );
    const writes = merges.flatMap((merge) => merge.writes);
    for (const [id, files] of Object.entries(file.examples)) {
      writes.push(...mergeExample(storage.shelf('example', id), files, isChosen('example', id)));
    }
    const learner = learnerShelf(storage);
    if (!learner.read().name?.trim()) writes.push([learner, 'name', file.student.name]);

    const versionsWith = (added: (index: number) => Version[]): [string, Version[]][] =>
      ids.map((id, index) => [id, mergeVersions([...added(index), ...(before[index] ?? [])])]);
    // Versions first: were the tab to die between the two, nothing would be lost.
    await storage.replaceVersions(versionsWith((index) => merges[index]?.versions ?? []));
    const problem = writeAll(writes);
    if (problem) await storage.replaceVersions(versionsWith(() => []));
    return problem;
  } catch (error) {
    return saveProblemOf(error);
  }
}

import type { Files } from '../../core/json.js';
import { hashText } from '../../core/hash-text.js';
import { keepingEarlier } from '../storage/earlier.js';
import { type Write, writeAll, writesFor } from '../storage/import.js';
import { pickFiles, sameFiles } from '../storage/saved-files.js';
import { passedShelf } from '../storage/shelves.js';
import { mergeVersions } from '../storage/versions.js';
import type { SaveProblem, Shelf, StoredCheck, WorkStorage } from '../storage/work-storage.js';
import type { Version } from '../../core/work-file.js';
import type { Copy, LmsRecord } from './record.js';

const EXAMPLE_FILE = 'main.ts';

/** What is known of one piece of work in this browser. */
interface Stamp {
  hash: number;
  at: number;
  /** The `at` of the last copy that went to the platform or came from it. */
  shared: number;
}

export const idOf = (name: string): string => name.slice(name.indexOf('/') + 1);
const isExercise = (name: string): boolean => name.startsWith('work/');
const hashOf = (files: Files): number =>
  hashText(JSON.stringify(Object.entries(files).sort(([a], [b]) => (a < b ? -1 : 1))));

/** One learner's work in this browser, in the pieces that a platform keeps. */
export class LocalWork {
  private readonly stamps: Shelf;
  private readonly best: Shelf;
  /** The hash of the files that last passed each exercise. */
  private readonly passing: Shelf;

  constructor(private readonly storage: WorkStorage) {
    this.stamps = storage.shelf('progress', 'stamps');
    this.best = storage.shelf('progress', 'scores');
    this.passing = storage.shelf('progress', 'passing');
  }

  scores(): LmsRecord['scores'] {
    return Object.fromEntries(Object.entries(this.best.read()).map(([id, share]) => [id, Number(share)]));
  }

  raiseScore(id: string, share: number): void {
    if (share > Number(this.best.read()[id] ?? -1)) this.best.write(id, String(share));
    if (share === 1) passedShelf(this.storage).write(id, 'yes');
  }

  notePass(id: string, { files }: Pick<StoredCheck, 'files'>): void {
    this.passing.write(id, String(hashOf(files)));
  }

  /** All the work here, with changes dated. A change is always later than the copy it began from, whatever the clock says. */
  copies(): Record<string, Copy<string>> {
    const [stamps, passing] = [this.stamps.read(), this.passing.read()];
    const stored = (['work', 'example'] as const).flatMap((kind) =>
      this.storage.owners(kind).map((id) => `${kind}/${id}`),
    );
    const copies: Record<string, Copy<string>> = {};
    for (const name of [...new Set([...stored, ...Object.keys(stamps)])].sort()) {
      const files = this.filesOf(name);
      if (!(name in stamps) && Object.keys(files).length === 0) continue;
      const [hash, stamp] = [hashOf(files), this.stampOf(name, stamps)];
      if (hash !== stamp.hash) {
        stamp.at = Math.max(Math.floor(Date.now() / 1000), stamp.at + 1);
        this.stamps.write(name, JSON.stringify({ ...stamp, hash }));
      }
      const passed = isExercise(name) && passing[idOf(name)] === String(hash);
      copies[name] = { at: stamp.at, files, ...(passed && { passed }) };
    }
    return copies;
  }

  sharedAt(name: string): number {
    return this.stampOf(name).shared;
  }

  noteShared(name: string, at: number): void {
    const stamp = this.stampOf(name);
    if (stamp.shared < at && name in this.stamps.read())
      this.stamps.write(name, JSON.stringify({ ...stamp, shared: at }));
  }

  /** Puts a copy in the place of the work here, whole or not at all. */
  replace(name: string, { at, files }: Copy<string>): SaveProblem | undefined {
    const gone = Object.keys(this.filesOf(name)).map((file) => [file, undefined] as const);
    const writes: Write[] = [
      ...writesFor(this.shelfOf(name), { ...Object.fromEntries(gone), ...files }),
      [this.stamps, name, JSON.stringify({ hash: hashOf(files), at, shared: at } satisfies Stamp)],
    ];
    if (isExercise(name)) writes.push([this.storage.shelf('about', idOf(name)), 'savedAt', `${at * 1000}`]);
    return writeAll(writes);
  }

  /** Keeps work that is about to be replaced: as a version, or else among the loose texts of "My work". */
  async setAside(name: string, files: Files): Promise<void> {
    if (Object.keys(files).length === 0) return;
    const isKept = isExercise(name) && (await this.addVersion(idOf(name), { files, reason: 'import' }));
    if (!isKept) this.keepLoose(name, Object.values(files));
  }

  keepLoose(name: string, texts: readonly string[]): void {
    const shelf = this.storage.shelf('example', idOf(name));
    writeAll(writesFor(shelf, keepingEarlier(shelf.read(), texts)));
  }

  /** Returns whether the version was stored. Files that already have a version keep it as it is, unless this one passed. */
  addVersion(id: string, version: Omit<Version, 'at'>): Promise<boolean> {
    const add = (kept: Version[]): Version[] =>
      kept.some(({ files, passed }) => sameFiles(files, version.files) && (passed || !version.passed))
        ? kept
        : mergeVersions([{ at: Date.now(), ...version }, ...kept]);
    return this.storage.changeVersions(id, add).then(
      () => true,
      () => false,
    );
  }

  private stampOf(name: string, stamps = this.stamps.read()): Stamp {
    return JSON.parse(stamps[name] ?? '{"hash":0,"at":0,"shared":0}') as Stamp;
  }

  private shelfOf(name: string): Shelf {
    return this.storage.shelf(isExercise(name) ? 'work' : 'example', idOf(name));
  }

  private filesOf(name: string): Files {
    const files = this.shelfOf(name).read();
    return isExercise(name) ? files : pickFiles(files, [EXAMPLE_FILE]);
  }
}

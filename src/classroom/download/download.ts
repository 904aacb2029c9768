import { stat } from 'node:fs/promises';
import path from 'node:path';
import { distinct, groupBy } from '../group.js';
import { LIMITS } from '../limits.js';
import { baseName, kindOf, originalName, stemOf } from '../names.js';
import { recognizePlatform } from '../platforms/index.js';
import type { Platform } from '../platforms/platform.js';
import { InputError, type Say } from '../wording.js';
import {
  type Entry,
  folderEntries,
  isInFolder,
  showsLayout,
  TooManyEntries,
  topOf,
  zipEntries,
} from './entries.js';

/** The level of a download at which each student has a folder or files. A download that gathers other downloads has several. */
export interface Section {
  /** The name of the folder or zip that holds it. */
  name: string;
  entries: Entry[];
  platform?: Platform;
}

/** The first stage: opens a folder or a zip, and finds its sections. */
export class Download {
  private readonly closers: (() => void)[] = [];
  /** What lies beside the folders that wrap a section. */
  readonly beside: Entry[] = [];

  /** `ownNames` are those that show a folder to be one student's: the exercises' ids and main files. */
  constructor(
    private readonly ownNames: ReadonlySet<string>,
    private readonly isStudent: (label: string) => boolean,
    private readonly say: Say,
  ) {}

  /** `except` is a folder inside `source` to leave out. */
  async sections(source: string, except?: string): Promise<Section[]> {
    const entries = await this.list(source, except).catch((error: Error) => {
      const reason =
        error instanceof TooManyEntries ? this.say('tooMany', { count: LIMITS.entries }) : error.message;
      throw new InputError(this.say('notInput', { path: source, reason }));
    });
    const top = await this.unwrap({ name: path.basename(source), entries }, this.beside);
    const inner = await this.innerSections(top);
    const rest = top.entries.filter((entry) => !inner.has(topOf(entry)));
    return [...inner.values(), { ...top, entries: rest, platform: recognizePlatform(rest)?.platform }];
  }

  close(): void {
    for (const close of this.closers) close();
  }

  private async list(source: string, except?: string): Promise<Entry[]> {
    if ((await stat(source)).isDirectory()) return folderEntries(source, LIMITS.entries, except);
    const { entries, close } = await zipEntries(source, '', LIMITS.entries);
    this.closers.push(close);
    return entries;
  }

  /** What is in the folder or zip of these entries. A zip that does not open is later reported as one student's. */
  private async contents(own: Entry[]): Promise<Entry[]> {
    const zip = own.find((entry) => entry.kind === 'file' && !isInFolder(entry));
    if (!zip)
      return own.flatMap((entry) => (entry.parts[1] ? { ...entry, parts: entry.parts.slice(1) } : []));
    // A large one is a class's, and is read from the disk as it is needed.
    const source = zip.size > LIMITS.zip ? zip.file : await zip.read().catch(() => undefined);
    const opened =
      source && (await zipEntries(source, `${zip.path}/`, LIMITS.entries).catch(() => undefined));
    if (!opened) return [];
    if (source === zip.file) this.closers.push(opened.close);
    return opened.entries;
  }

  /** Goes down through each folder or zip that holds everything, and stops above one student's files. */
  private async unwrap(outer: Section, beside: Entry[]): Promise<Section> {
    let section = outer;
    for (let zips = 0; !recognizePlatform(section.entries);) {
      const holder = soleHolder(section.entries);
      if (!holder || (!isInFolder(holder) && ++zips > LIMITS.nesting)) break;
      const isHeld = (entry: Entry): boolean => topOf(entry) === topOf(holder);
      const entries = await this.contents(section.entries.filter(isHeld));
      if (!entries.some(({ kind }) => kind === 'file') || this.areOneStudents(entries)) break;
      for (const entry of section.entries) if (!isHeld(entry)) beside.push(entry);
      section = { name: topOf(holder), entries };
    }
    return section;
  }

  private areOneStudents(entries: readonly Entry[]): boolean {
    const holder = soleHolder(entries);
    const isOwn = (entry: Entry): boolean =>
      entry.kind === 'file' &&
      (topOf(entry) === 'src' ||
        // A lone folder named after an exercise may hold the whole class's folders.
        (this.ownNames.has(originalName(topOf(entry))) && !(holder && entry.parts.length > 2)));
    const countTops = (own: readonly Entry[]): number => distinct(own.map(topOf)).length;
    // A copy of the starter may lie beside the class's folders.
    const holders = entries.filter(
      (entry) => !isOwn(entry) && this.ownNames.has(originalName(baseName(entry.path))),
    );
    const own = countTops(entries.filter(isOwn));
    return own > 0 && own >= countTops(holders) && !recognizePlatform(entries) && !this.areStudents(entries);
  }

  /** Whether several of its folders and files, and most, bear the name of a student of the sheet. */
  private areStudents(entries: readonly Entry[]): boolean {
    const labels = distinct(entries.filter(showsLayout).map(labelOf));
    return labels.filter(this.isStudent).length > Math.max(1, labels.length / 2);
  }

  /** The folders and zips that are each a platform's download or a group of the sheet's students, by their names. */
  private async innerSections({ entries }: Section): Promise<Map<string, Section>> {
    const owner = recognizePlatform(entries)?.platform;
    const found = new Map<string, Section & { sure: boolean; beside: Entry[] }>();
    for (const [name, own] of groupBy(entries.filter(isInContainer), topOf)) {
      if (owner?.owns(name)) continue;
      const beside: Entry[] = [];
      const section = await this.unwrap({ name, entries: await this.contents(own) }, beside);
      const recognized = recognizePlatform(section.entries);
      if (recognized) found.set(name, { ...section, ...recognized, beside });
      else if (this.areStudents(section.entries) && !this.isStudent(labelOf(own[0] as Entry)))
        found.set(name, { ...section, sure: true, beside });
    }
    // One student's file may look like a platform's by chance. The rest of the download tells.
    const whole = recognizePlatform([
      ...entries.filter((entry) => !found.has(topOf(entry))),
      ...[...found.values()].flatMap((section) => section.entries),
    ]);
    for (const [name, { sure, beside }] of found) {
      if (sure || whole?.sure) for (const entry of beside) this.beside.push(entry);
      else found.delete(name);
    }
    return found;
  }
}

const labelOf = (entry: Entry): string => (isInFolder(entry) ? topOf(entry) : stemOf(topOf(entry)));

const isInContainer = (entry: Entry): boolean =>
  showsLayout(entry) && (isInFolder(entry) || kindOf(topOf(entry)) === 'zip');

/** An entry of the one folder or zip that holds everything, if there is one. */
function soleHolder(entries: readonly Entry[]): Entry | undefined {
  const relevant = entries.filter(showsLayout);
  const [first] = relevant;
  return first && isInContainer(first) && relevant.every((entry) => topOf(entry) === topOf(first))
    ? first
    : undefined;
}

import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import type { PastMark } from '../../classroom/changes.js';
import type { Report } from '../../core/report-schema.js';
import { UsageError } from '../usage-error.js';
import { takeLock } from './lock.js';
import { say } from './wording.js';

const STATE = '.ensayo-batch';
export const FEEDBACK = 'feedback';
export const DETAILS = 'details';
export const FEEDBACK_ZIP = 'feedback.zip';
export const MARKING_PAGE = 'marking.html';
const REPLACED = [
  'grades.csv',
  'reports.json',
  'index.html',
  'inputs.csv',
  'changes.csv',
  'gradebook.csv',
  'totals.csv',
  FEEDBACK_ZIP,
  MARKING_PAGE,
  FEEDBACK,
  DETAILS,
];

/** One distinct submission, graded and drawn. */
export interface Result {
  report: Report;
  html: string;
  /** Present where the student may not see all of `html`. */
  studentHtml?: string;
}

/** What one run leaves for the next. */
interface State {
  marks: PastMark[];
  pages: string[];
  assignment?: string;
}

const notWritten = (file: string, error: unknown, lang: string): UsageError =>
  new UsageError(
    say(lang, 'notWritten', { path: file, reason: (error as NodeJS.ErrnoException).code ?? '' }),
  );

/** The folder that a batch writes. Each file for the instructor is replaced whole or not at all. */
export class Output {
  private constructor(
    readonly folder: string,
    private readonly lang: string,
    /** Lets another batch use the folder. */
    readonly close: () => Promise<void>,
  ) {}

  /** Refuses a folder in which it would replace an input, or a file of someone else's, and one that a batch is writing. */
  static async open(folder: string, inputs: readonly string[], lang: string): Promise<Output> {
    const replaced = REPLACED.map((name) => path.join(folder, name));
    const isIn = (file: string, place: string): boolean =>
      `${file}${path.sep}`.startsWith(`${place}${path.sep}`);
    const input = inputs.find((file) => file === folder || replaced.some((place) => isIn(file, place)));
    if (input) throw new UsageError(say(lang, 'outHoldsInput', { path: input }));
    const isFile = existsSync(folder) && !(await stat(folder)).isDirectory();
    const foreign = isFile
      ? folder
      : existsSync(path.join(folder, STATE))
        ? undefined
        : replaced.find((place) => existsSync(place));
    if (foreign) throw new UsageError(say(lang, 'outInUse', { path: foreign }));
    const lock = path.join(folder, STATE, 'lock');
    const release = await takeLock(lock).catch((error: unknown) => {
      throw notWritten(lock, error, lang);
    });
    if (!release) throw new UsageError(say(lang, 'outBusy', { path: folder, lock }));
    return new Output(folder, lang, release);
  }

  has(name: string): boolean {
    return existsSync(path.join(this.folder, name));
  }

  /** `durable` waits for the disk. The thousands of files that can be made again do not. */
  write(name: string, text: string | Buffer, durable = true): Promise<void> {
    return this.create(name, (file) => writeFileAtomic(file, text, { fsync: durable }));
  }

  remove(name: string): Promise<void> {
    return rm(path.join(this.folder, name), { force: true });
  }

  /** Writes a file or, with no `text`, removes the one that an earlier run left. */
  replace(name: string, text: string | undefined): Promise<void> {
    return text === undefined ? this.remove(name) : this.write(name, text);
  }

  /** A worker waits for this, so it is written in place, which is quicker. `loadResult` copes with half a file. */
  saveResult(key: string, result: Result): Promise<void> {
    return this.create(`${STATE}/results/${key}.json`, (file) => writeFile(file, JSON.stringify(result)));
  }

  /** Undefined if the result is missing or cut short, so that it is graded again. */
  loadResult(key: string): Promise<Result | undefined> {
    return this.readJson(`${STATE}/results/${key}.json`);
  }

  async loadState(): Promise<State | undefined> {
    return this.readJson(`${STATE}/marks.json`);
  }

  /** Ends a run: keeps its marks for the next to compare with, and drops what only earlier runs used. */
  async finish(state: State, keys: ReadonlySet<string>): Promise<void> {
    const kept = new Set(state.pages);
    for (const page of (await this.loadState())?.pages ?? [])
      for (const folder of kept.has(page) ? [] : [FEEDBACK, DETAILS])
        await this.remove(`${folder}/${path.basename(page)}`);
    await this.write(`${STATE}/marks.json`, JSON.stringify({ formatVersion: 1, ...state }));
    for (const name of await readdir(path.join(this.folder, STATE, 'results')).catch(() => [])) {
      if (!keys.has(path.basename(name, '.json'))) await this.remove(`${STATE}/results/${name}`);
    }
  }

  private async create(name: string, write: (file: string) => Promise<void>): Promise<void> {
    const file = path.join(this.folder, name);
    try {
      await mkdir(path.dirname(file), { recursive: true });
      await write(file);
    } catch (error) {
      throw notWritten(file, error, this.lang);
    }
  }

  private readJson<Value>(name: string): Promise<Value | undefined> {
    return readFile(path.join(this.folder, name), 'utf8')
      .then((text) => JSON.parse(text) as Value)
      .catch(() => undefined);
  }
}

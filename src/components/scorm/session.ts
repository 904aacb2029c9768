import type { Files } from '../../core/json.js';
import { shareOf } from '../../core/weights.js';
import { Store } from '../platform/store.js';
import { sameFiles } from '../storage/saved-files.js';
import type { SaveProblem, StoredCheck, WorkStorage } from '../storage/work-storage.js';
import { ownLines, rebuild } from './differences.js';
import { fit, type StartersOf } from './fit.js';
import type { Lms } from './lms.js';
import { idOf, LocalWork } from './local-work.js';
import { type Copy, emptyRecord, type LmsRecord, readRecord, writeRecord } from './record.js';
import type { PackagedExercise, PackageSettings } from './settings.js';

/** The characters of `cmi.suspend_data` that the first editions of SCORM 2004 promised, and some platforms still give. */
const SMALL_ROOM = 4000;
const LONGEST_LOCATION = 255;

/** Each list holds names of work, as in `LmsRecord`. */
export interface SessionState {
  /** Out of 100. */
  score?: number;
  /** The platform refused the last save. */
  refused: boolean;
  /** Why the platform may keep nothing of this visit. */
  unrecorded?: 'noPlatform' | 'review' | 'newer';
  /** What the platform had could not be read. */
  damaged: boolean;
  /** Work whose latest state did not fit on the platform, and is only in this browser. */
  tooLarge: string[];
  /** Work whose latest state is only in another browser. */
  elsewhere: string[];
  /** Work that was changed both here and elsewhere. */
  clashed: string[];
  /** Work that the platform has as differences from a starter that this package lacks. */
  starterGone: string[];
}

/** Keeps a learner's storage and the platform's record in step, and reports the score. */
export class Session extends Store<SessionState> {
  private readonly work: LocalWork;
  private sent = emptyRecord();
  /** The contents of the last save that the platform accepted, so that an equal one is skipped. */
  private committed = '';
  private isReadOnly = false;

  constructor(
    private readonly settings: Pick<PackageSettings, 'room' | 'exercises'>,
    storage: WorkStorage,
    private readonly lms: Lms | undefined,
  ) {
    super({ refused: false, damaged: false, tooLarge: [], elsewhere: [], clashed: [], starterGone: [] });
    this.work = new LocalWork(storage);
  }

  /** Takes the platform's work into the storage. After a problem, it can be called again. */
  async open(): Promise<SaveProblem | undefined> {
    const { lms } = this;
    if (!lms) return void this.update({ unrecorded: 'noPlatform' });
    const [record, mode] = [readRecord(lms.get('data')), lms.get('mode')];
    if (['browse', 'review'].includes(mode) || lms.get('credit') === 'no-credit')
      this.update({ unrecorded: 'review' });
    this.isReadOnly = mode === 'browse';
    if (record === 'newer') return void this.update({ unrecorded: 'newer' });
    if (record === 'damaged') return void this.update({ damaged: true });
    this.sent = record;
    const here = this.work.copies();
    for (const [name, copy] of Object.entries(record.copies)) {
      const problem = await this.take(name, copy, here[name]);
      if (problem) return problem;
    }
    for (const [id, share] of Object.entries(record.scores)) this.work.raiseScore(id, share);
    return undefined;
  }

  noteCheck(id: string, check: StoredCheck): void {
    const { status, score, maxScore } = check.report;
    if (status === 'passed') this.work.notePass(id, check);
    // A criterion with no points can still keep an exercise from passing.
    const share = status === 'passed' ? 1 : Math.min(0.999999, score / (maxScore || 1));
    this.work.raiseScore(id, Number(share.toFixed(6)));
  }

  /** Sends what has changed, before it returns. `location` is where to open the next time. */
  save(location = ''): void {
    const here = { scores: this.work.scores(), copies: this.work.copies() };
    for (const [id, share] of Object.entries(this.sent.scores))
      here.scores[id] = Math.max(share, here.scores[id] ?? 0);
    const counted = this.settings.exercises.filter(({ counts }) => counts);
    const score = percentOf(counted, here.scores);
    const [{ lms }, contents] = [this, JSON.stringify([here, location])];
    if (!lms || this.isReadOnly) return this.update({ score });
    if (contents === this.committed) return;

    // The work goes before the status, since a platform may take nothing more once that is complete.
    const hasWork = this.state.unrecorded === 'newer' || this.sendWork(lms, here);
    if (location && location.length <= LONGEST_LOCATION) lms.set('location', location);
    const taken = [
      hasWork,
      score === undefined || lms.raiseScore(score),
      lms.raiseStatus(counted.every(({ id }) => here.scores[id] === 1)),
      lms.commit(),
    ].every(Boolean);
    this.committed = taken ? contents : '';
    if (taken) for (const [name, { at }] of Object.entries(this.sent.copies)) this.work.noteShared(name, at);

    const isAhead = ([name, { at }]: [string, Copy]): boolean => at > (this.sent.copies[name]?.at ?? 0);
    const isKnown = hasWork && this.state.unrecorded !== 'newer';
    this.update({
      score: lms.score ?? score,
      refused: !taken,
      tooLarge: Object.entries(isKnown ? here.copies : {})
        .filter(isAhead)
        .map(([name]) => name),
      elsewhere: Object.entries(this.sent.leftOut)
        .filter(([name, at]) => at > (here.copies[name]?.at ?? 0))
        .map(([name]) => name),
    });
  }

  /** Puts away the notices about what was found on opening. */
  dismiss(): void {
    this.update({ damaged: false, clashed: [], starterGone: [] });
  }

  private readonly startersOf: StartersOf = (name, file) =>
    this.exerciseOf(name)?.starters.flatMap((starter) => starter[file] ?? []) ?? [];

  private exerciseOf(name: string): PackagedExercise | undefined {
    return this.settings.exercises.find(({ id }) => name === `work/${id}`);
  }

  /** A platform may have less room than its standard says, and may cut the text short without a word. */
  private sendWork(lms: Lms, here: Pick<LmsRecord, 'scores' | 'copies'>): boolean {
    const [{ room }, before] = [this.settings, lms.get('data')];
    for (const limit of new Set([room, Math.min(room, Math.max(SMALL_ROOM, before.length)), before.length])) {
      const record = fit(this.sent, here, limit, this.startersOf);
      const text = writeRecord(record);
      if (text.length > Math.min(limit, room)) continue;
      if (!lms.set('data', text) || lms.get('data') !== text) continue;
      this.sent = record;
      return true;
    }
    if (lms.get('data') !== before) lms.set('data', before);
    return false;
  }

  /** Merges the platform's copy with this browser's. The later one becomes the work, and the other is set aside. */
  private async take(name: string, there: Copy, here?: Copy<string>): Promise<SaveProblem | undefined> {
    const isLater = there.at > (here?.at ?? 0);
    const shared = this.work.sharedAt(name);
    const texts = Object.entries(there.files).map(([file, text]) => [
      file,
      rebuild(text, this.startersOf(name, file)),
    ]);
    if (texts.some(([, text]) => text === undefined)) {
      if (there.at <= shared) return undefined;
      this.work.keepLoose(name, Object.values(there.files).map(ownLines));
      return void this.update({ starterGone: [...this.state.starterGone, name] });
    }
    const files = Object.fromEntries(texts) as Files;
    if (there.passed) {
      const maxScore = this.exerciseOf(name)?.maxScore;
      await this.work.addVersion(idOf(name), {
        files,
        passed: true,
        score: maxScore,
        maxScore,
        reason: 'check',
      });
      if (there.at >= (here?.at ?? 0)) this.work.notePass(idOf(name), { files });
    }
    if (here && !sameFiles(here.files, files)) {
      const hasClashed = here.at > shared && there.at > shared;
      if (hasClashed) this.update({ clashed: [...this.state.clashed, name] });
      if (isLater || there.at >= Math.min(here.at, shared + 1))
        await this.work.setAside(name, isLater ? here.files : files);
    }
    return isLater ? this.work.replace(name, { at: there.at, files }) : undefined;
  }
}

/** `undefined` until something is checked. Rounding never makes it 100. */
function percentOf(counted: PackagedExercise[], shares: LmsRecord['scores']): number | undefined {
  if (!counted.some(({ id }) => Object.hasOwn(shares, id))) return undefined;
  if (counted.every(({ id }) => shares[id] === 1)) return 100;
  const points = new Map(counted.map(({ id, maxScore }) => [id, (shares[id] ?? 0) * maxScore]));
  return Math.min(99.99, Math.round(shareOf(counted, (id) => points.get(id) ?? 0) * 10_000) / 100);
}

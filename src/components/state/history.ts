import type { Files } from '../../core/json.js';
import { answerFiles } from '../../core/questions/files.js';
import type { Report } from '../../core/report-schema.js';
import { shadowedBy } from '../../core/shadowing.js';
import type { Version } from '../../core/work-file.js';
import { Store } from '../platform/store.js';
import { type Changes, editedFiles, sameFiles } from '../storage/saved-files.js';
import { passedShelf } from '../storage/shelves.js';
import { isPassing, mergeVersions, type Standing, standingOf } from '../storage/versions.js';
import type { Shelf, WorkStorage } from '../storage/work-storage.js';
import { starterHashOf } from './starter-hash.js';
import type { ExerciseView } from './view.js';

export interface HistoryState {
  /** The saved work began from another release's starter. */
  starterChanged: boolean;
  /** Another tab's work was replaced by this one's, and is now a version. */
  collided: boolean;
  /** The storage refused the last version. */
  notKept: boolean;
  /** Newest first. One that the storage refused is here too, until the page closes. */
  versions: Version[];
  everPassed: boolean;
}

/** What is known of an exercise's work beside its files: when it was saved, where it began, and its versions. */
export class History extends Store<HistoryState> {
  private readonly about: Shelf;
  private readonly starter: string;

  constructor(
    private readonly view: ExerciseView,
    private readonly storage: WorkStorage,
  ) {
    super({ starterChanged: false, collided: false, notKept: false, versions: [], everPassed: false });
    this.about = storage.shelf('about', view.id);
    this.starter = view.starterHash ?? starterHashOf(view);
  }

  noteStarterOf(files: Files): void {
    const { starter = this.starter } = this.about.read();
    this.update({ starterChanged: this.hasCode(files) && starter !== this.starter });
  }

  async readVersions(): Promise<void> {
    // With no storage there are no versions, and a notice says so.
    const [stored = []] = await this.storage.readVersions([this.view.id]).catch(() => []);
    this.update({
      versions: mergeVersions([...this.state.versions, ...stored]),
      everPassed: Object.hasOwn(passedShelf(this.storage).read(), this.view.id),
    });
  }

  standingOf(files: Files): Standing {
    return standingOf(editedFiles(files, this.view.starter), this.state.versions, this.state.everPassed);
  }

  /** The score that exactly these files were given, if a version has it. */
  verdictOn(files: Files): Pick<Report, 'status' | 'score' | 'maxScore'> | undefined {
    const edited = editedFiles(files, this.view.starter);
    const version = this.state.versions.find((kept) => sameFiles(kept.files, edited));
    if (version?.score === undefined || version.maxScore === undefined) return undefined;
    return {
      status: isPassing(version) ? 'passed' : 'failed',
      score: version.score,
      maxScore: version.maxScore,
    };
  }

  noteSave(files: Files, changes: Changes): void {
    // An import must tell a file that was deleted here from one that was added elsewhere.
    for (const name of this.view.addFiles ? this.codeIn(changes) : [])
      this.storage.shelf('removed', this.view.id).write(name, name in files ? undefined : 'yes');
    this.about.write('savedAt', String(Date.now()));
    if (!this.hasCode(files) || !this.state.starterChanged) this.acceptStarter();
  }

  /** The learner's files that have no place in the exercise, as after a release has renamed or added one. */
  leftOver(files: Files): string[] {
    return this.codeIn(files).filter((name) =>
      this.view.addFiles ? shadowedBy(name, this.view) : !this.view.tabs.includes(name),
    );
  }

  acceptStarter(): void {
    this.about.write('starter', this.starter);
    if (this.state.starterChanged) this.update({ starterChanged: false });
  }

  noteCollision(theirs: Files): void {
    this.update({ collided: true });
    void this.keep(theirs, { reason: 'tab' });
  }

  dismissCollision(): void {
    this.update({ collided: false });
  }

  /** Adds `files` as a version, and returns whether the storage accepted it. */
  async keep(files: Files, about: Omit<Version, 'at' | 'files'>): Promise<boolean> {
    const version = { at: Date.now(), files: editedFiles(files, this.view.starter), ...about };
    const add = (kept: Version[]): Version[] => mergeVersions([version, ...kept]);
    this.update({ versions: add(this.state.versions) });
    const notKept = await this.storage.changeVersions(this.view.id, add).then(
      () => false,
      () => true,
    );
    if (isPassing(version)) passedShelf(this.storage).write(this.view.id, 'yes');
    this.update({ notKept });
    return !notKept;
  }

  private codeIn(files: Changes): string[] {
    const answers = answerFiles(this.view);
    return Object.keys(files).filter(
      (name) =>
        !answers.includes(name) && (files[name] === undefined || files[name] !== this.view.starter[name]),
    );
  }

  private hasCode(files: Files): boolean {
    return this.codeIn(files).length > 0;
  }
}

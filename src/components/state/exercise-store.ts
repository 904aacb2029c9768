import type { Exercise } from '../../core/exercise.js';
import type { Location } from '../../core/finding.js';
import type { Files } from '../../core/json.js';
import { answerFiles } from '../../core/questions/files.js';
import type { Runtime } from '../../core/runtime.js';
import { fetchData } from '../platform/fetch-data.js';
import { nextTask } from '../platform/next-task.js';
import { Store } from '../platform/store.js';
import { openStorage } from '../storage/open-storage.js';
import {
  type Changes,
  pickFiles,
  replacing,
  sameFiles,
  SavedFiles,
  withChanges,
} from '../storage/saved-files.js';
import type { WorkStorage } from '../storage/work-storage.js';
import type { Checked, ExerciseState, LogGroup } from './exercise-state.js';
import { FileRun } from './file-run.js';
import { History } from './history.js';
import { LastCheck } from './last-check.js';
import { runCheck } from './run-check.js';
import { RuntimeChoice } from './runtime-choice.js';
import type { ExerciseView } from './view.js';

/** One exercise on the page. It touches no browser API until `restore`, so the build can render it. */
export class ExerciseStore extends Store<ExerciseState> {
  readonly choice: RuntimeChoice;
  readonly history: History;
  readonly fileRun = new FileRun(this);
  private readonly work: SavedFiles;
  private readonly beforeReset: SavedFiles;
  private readonly lastCheck: LastCheck;
  /** The last check of the learner's own work. It is shown again whenever the files are those that it judged. */
  private latest: Checked | undefined;
  private exercise: Exercise | undefined;
  private checking: AbortController | undefined;

  constructor(
    public view: ExerciseView,
    readonly storage: WorkStorage = openStorage(view.course),
  ) {
    super({ files: view.starter, standing: 'new', activity: 'idle', stale: false, log: [] });
    this.choice = new RuntimeChoice(this);
    this.history = new History(view, storage);
    this.lastCheck = new LastCheck(view, storage, () => this.loadExercise());
    this.work = new SavedFiles(storage.shelf('work', view.id), view.starter, (theirs) =>
      this.history.noteCollision(theirs),
    );
    this.beforeReset = new SavedFiles(storage.shelf('before-reset', view.id), view.starter);
    // Panes subscribe only to this store but also read these three, so their changes are passed on.
    this.fileRun.subscribe(() => this.update({}));
    this.choice.subscribe(() => this.update({}));
    this.history.subscribe(() => this.update({ standing: this.history.standingOf(this.state.files) }));
  }

  /** Loads all that is stored, and watches it for changes. The files are shown before it returns. */
  async connect(): Promise<void> {
    this.choice.restore();
    this.restore();
    for (const { shelf } of [this.work, this.beforeReset]) shelf.watch(() => this.restore());
    this.lastCheck.shelf.watch(() => void this.restoreCheck());
    this.storage.whenCleared(() => {
      this.work.rewrite();
      this.beforeReset.rewrite();
      this.show(this.state.files);
    });
    await this.restoreCheck();
  }

  /** Loads the saved files, which another tab may have changed. */
  restore(): void {
    if (this.state.trying) return;
    const setAside = this.codeOf(this.beforeReset.read());
    this.update({ setAside: this.isStarter(setAside) ? undefined : setAside });
    this.show(this.work.read());
    this.history.noteStarterOf(this.state.files);
    void this.history.readVersions();
    this.update({ saveProblem: this.state.saveProblem ?? this.storage.probe() });
  }

  /** Saves before it returns. A new name adds a file, and `undefined` removes an added one. */
  setFile(name: string, text: string | undefined): void {
    this.setFiles({ [name]: text });
  }

  setFiles(changes: Changes): void {
    if (!this.state.trying) this.save(changes);
    if (this.state.activity === 'stopped') this.update({ activity: 'idle' });
    this.show(withChanges(this.state.files, changes));
  }

  /** Keeps a version first, so that the deleted text can be restored. */
  deleteFile(name: string): void {
    const { files, trying } = this.state;
    if (!trying && files[name]?.trim()) void this.history.keep(files, { reason: 'delete' });
    this.setFile(name, undefined);
  }

  isStarter(files: Files = this.state.files): boolean {
    return sameFiles(this.codeOf(files), this.codeOf(this.view.starter));
  }

  reset(): void {
    if (!this.isStarter()) this.swapFor(this.codeOf(this.view.starter));
  }

  /** Code written since the reset is set aside in exchange, so undoing loses nothing. */
  undoReset(): void {
    if (this.state.setAside) this.swapFor(this.state.setAside);
  }

  /** Goes back to a version. The files that it replaces become a version first, or else nothing changes. */
  async restoreVersion(files: Files): Promise<void> {
    const current = this.state.files;
    if (!(await this.history.keep(current, { reason: 'restore' })) || current !== this.state.files) return;
    this.setFiles(replacing(current, { ...this.view.starter, ...files }));
    this.dropStaleVerdict();
  }

  /** Shows a known answer in the place of the saved work or, with none, the saved work again. */
  try(answer?: { folder: string; files: Files }): void {
    this.update({ trying: answer?.folder, setAside: undefined });
    if (answer) this.show(answer.files);
    else this.restore();
  }

  /** Asks the layout for a pane, which is how one pane leads to another without knowing it. */
  showPane(pane: string, subject?: string): void {
    this.update({ request: { pane, subject } });
  }

  showRun(criterion: string): void {
    this.update({ askedRun: criterion, marked: undefined, request: { pane: 'run' } });
  }

  reveal(location: Location): void {
    this.update({ reveal: { ...location }, request: { pane: 'editor' } });
  }

  /** Marks a line of the code that was checked. After an edit it may be another line, so none is marked. */
  mark(location: Location | undefined): void {
    this.update({ marked: location && !this.state.stale ? { ...location } : undefined });
  }

  /** The whole exercise, grader included, fetched on first use. */
  async loadExercise(): Promise<Exercise> {
    return (this.exercise ??= await this.fetch<Exercise>('exercises'));
  }

  /** The types of the exercise's packages, by their path in `node_modules`. */
  async loadDeclarations(): Promise<Files> {
    const { course, typesFile } = this.view;
    return typesFile ? fetchData(course.base, 'types', typesFile) : {};
  }

  loadSolution(): Promise<Files> {
    return this.fetch('solutions');
  }

  /** Grades the files as they are now, in place of any check that is still running. */
  async check(): Promise<void> {
    this.checking?.abort();
    this.fileRun.clear();
    const { signal } = (this.checking = new AbortController());
    const { files, trying } = this.state;
    const log: LogGroup[] = [{ lines: [] }];
    const finish = (changes: Partial<ExerciseState>): void =>
      this.update({ ...changes, running: undefined, log: log.filter(({ lines }) => lines.length > 0) });
    signal.addEventListener(
      'abort',
      () => this.state.activity === 'checking' && finish({ activity: 'stopped' }),
    );
    this.update({ activity: 'checking', exception: undefined });
    // A version is kept at the start as well as at the end, since a check may be stopped or never load.
    if (!trying) void this.history.keep(files, { reason: 'check' });

    const end = await runCheck({
      ...{ files, signal, log },
      lang: this.view.lang,
      prepare: () => this.prepare(),
      onProgress: (running) => this.update({ running }),
    });
    if (signal.aborted) return;
    if (!('checked' in end)) return finish(end);
    const { checked } = end;
    if (!trying && checked.report.status !== 'error') this.keepCheck(checked);
    const stale = !sameFiles(files, this.state.files);
    finish({ activity: 'idle', askedRun: undefined, marked: undefined, checked, stale });
  }

  stop(): void {
    this.fileRun.stop();
    this.checking?.abort();
  }

  fetch<Value>(kind: string): Promise<Value> {
    return fetchData(this.view.course.base, kind, this.view.file);
  }

  async prepare(): Promise<[Runtime, Exercise]> {
    // The workbench may have started in this same task, and requesting the sandbox's scripts would double its length.
    if (!this.exercise) await nextTask();
    return Promise.all([this.choice.runtime(), this.loadExercise()]);
  }

  private keepCheck(checked: Checked): void {
    const { status, score, maxScore } = checked.report;
    this.latest = checked;
    this.work.dropUnedited();
    void this.history.keep(checked.files, { reason: 'check', score, maxScore, passed: status === 'passed' });
    void this.lastCheck.write(checked);
  }

  private async restoreCheck(): Promise<void> {
    const known = this.latest;
    // A check that cannot be read is ignored: the learner only has to check again.
    const [stored] = await Promise.all([
      this.lastCheck.read().catch(console.warn),
      this.history.readVersions(),
    ]);
    if (!stored || this.latest !== known) return;
    this.latest = stored;
    this.show(this.state.files);
  }

  private save(changes: Changes): void {
    this.work.write(changes);
    // Retries set-aside code that the storage refused, since this write may have made room.
    this.beforeReset.write({});
    this.history.noteSave(withChanges(this.state.files, changes), changes);
  }

  /** What Reset touches: the starter's code and, where they are allowed, the learner's own files. */
  private codeOf(files: Files): Files {
    const { tabs, addFiles } = this.view;
    const answers = answerFiles(this.view);
    return pickFiles(files, addFiles ? Object.keys(files).filter((name) => !answers.includes(name)) : tabs);
  }

  private swapFor(code: Files): void {
    const current = this.codeOf(this.state.files);
    const changes = replacing(current, code);
    if (this.state.trying) return this.setFiles(changes);
    // A second reset overwrites the code that the first set aside, so each is kept as a version too.
    if (!this.isStarter(current)) void this.history.keep(this.state.files, { reason: 'reset' });
    this.beforeReset.write(replacing(this.beforeReset.read(), current));
    // The starter may have changed while the code was set aside.
    this.history.noteStarterOf(code);
    this.save(changes);
    this.update({ setAside: this.isStarter(current) ? undefined : current });
    this.show(withChanges(this.state.files, changes));
    this.dropStaleVerdict();
  }

  /** A stale verdict helps while its code is being mended, and misleads once that code is replaced. */
  private dropStaleVerdict(): void {
    if (this.state.stale) this.update({ checked: undefined, stale: false, log: [] });
  }

  private show(files: Files): void {
    const judged = [this.state.checked, this.latest].find((check) => check && sameFiles(check.files, files));
    const checked = judged ?? this.state.checked;
    this.update({
      files,
      checked,
      stale: checked !== judged,
      marked: judged && this.state.marked,
      standing: this.history.standingOf(files),
      saveProblem: this.work.problem ?? this.beforeReset.problem,
    });
  }
}

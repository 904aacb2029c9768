import { type Location, NO_SANDBOX } from '../../core/finding.js';
import type { Files } from '../../core/json.js';
import type { PageSettings } from '../../core/preview.js';
import type { Playback, RunSetup } from '../../core/replay.js';
import type { LogLine, Program } from '../../core/runtime.js';
import type { Printout } from '../../core/script.js';
import { openStorage } from '../storage/open-storage.js';
import type { SaveProblem, WorkStorage } from '../storage/work-storage.js';
import { DownloadError, imported } from '../platform/download-error.js';
import type { CoursePlace } from '../platform/course-place.js';
import { fetchData } from '../platform/fetch-data.js';
import { Store } from '../platform/store.js';
import { SavedFiles, withChanges } from '../storage/saved-files.js';
import { keepingEarlier } from '../storage/earlier.js';

export const MAIN = 'main.ts';
const SET_ASIDE = 'before-reset.ts';

export interface ExampleView {
  id: string;
  /** The name that its world is served under. */
  file: string;
  /** The program that it runs in if it has no world. */
  alone?: Program;
  code: string;
  readOnly: Files;
  typesFile?: string;
  hasDom?: boolean;
  /** Where it is shown as a page, in which the snippet is the file `edited`. It is stored as `MAIN` all the same. */
  preview?: PageSettings & { edited: string };
  lang: string;
  course: CoursePlace;
}

export interface Played {
  code: string;
  setup: RunSetup;
  playback: Playback;
  log: LogLine[];
}

export interface ExampleState {
  code: string;
  /** The code as it was before the last reset. */
  setAside?: string;
  saveProblem?: SaveProblem;
  /** Another tab's code was replaced by this one's. */
  collided?: boolean;
  activity: 'idle' | 'running' | 'stopped' | 'unreachable' | 'broken';
  /** What the page threw, while the activity is `broken`. */
  exception?: string;
  played?: Played | { code: string; printout: Printout };
  /** The files of the page, while that is shown. */
  page?: Files;
  reveal?: Location;
  /** The line of the call that is picked in a run. */
  marked?: Location;
}

/** One runnable snippet. It touches no browser API until `restore`, so the build can render it. */
export class ExampleStore extends Store<ExampleState> {
  private readonly saved: SavedFiles;
  /** Texts that a write has just overwritten. `setCode` keeps them as earlier copies. */
  private readonly replaced: string[] = [];
  private world: RunSetup | undefined;
  private running: AbortController | undefined;

  constructor(
    readonly view: ExampleView,
    readonly storage: WorkStorage = openStorage(view.course),
  ) {
    super({ code: view.code, activity: 'idle' });
    this.saved = new SavedFiles(storage.shelf('example', view.id), { [MAIN]: view.code }, (theirs, name) => {
      this.replaced.push(theirs[name] ?? '');
      this.update({ collided: true });
    });
  }

  /** Loads the saved code, and watches it for changes. */
  connect(): void {
    this.restore();
    this.saved.shelf.watch(() => this.restore());
    this.storage.whenCleared(() => {
      this.saved.rewrite();
      this.update({ saveProblem: this.saved.problem });
    });
  }

  restore(): void {
    const { [MAIN]: code, [SET_ASIDE]: setAside } = this.saved.read();
    this.update({ code, setAside, saveProblem: this.saved.problem ?? this.storage.probe() });
    if (this.state.page) this.showPage();
  }

  setCode(code: string): void {
    this.saved.write({ [MAIN]: code });
    // This also tries again what did not fit before, as when a reset has just made room.
    this.saved.write(
      this.replaced.length > 0 ? keepingEarlier(this.saved.shelf.read(), this.replaced.splice(0)) : {},
    );
    this.update({ code, saveProblem: this.saved.problem });
    if (this.state.activity !== 'stopped') this.showPage();
  }

  dismissCollision(): void {
    this.update({ collided: false });
  }

  /** The learner's texts, saved or not. */
  get files(): Files {
    return withChanges({}, { [MAIN]: this.state.code, [SET_ASIDE]: this.state.setAside });
  }

  reset(): void {
    if (this.state.code === this.view.code) return;
    if (this.state.setAside !== undefined) this.replaced.push(this.state.setAside);
    this.swapFor(this.view.code);
  }

  undoReset(): void {
    if (this.state.setAside !== undefined) this.swapFor(this.state.setAside);
  }

  private swapFor(code: string): void {
    const setAside = this.state.code === this.view.code ? undefined : this.state.code;
    this.saved.write({ [SET_ASIDE]: setAside });
    this.update({ setAside });
    this.setCode(code);
  }

  mark(location: Location | undefined): void {
    this.update({ marked: location && { ...location } });
  }

  reveal(location: Location): void {
    this.update({ reveal: { ...location } });
  }

  async loadDeclarations(): Promise<Files> {
    const { course, typesFile } = this.view;
    return typesFile ? fetchData(course.base, 'types', typesFile) : {};
  }

  private showPage(): void {
    const { preview, readOnly } = this.view;
    if (preview) this.update({ activity: 'idle', page: { ...readOnly, [preview.edited]: this.state.code } });
  }

  async run(): Promise<void> {
    if (this.view.preview) return this.showPage();
    this.running?.abort();
    const { signal } = (this.running = new AbortController());
    const { code } = this.state;
    const { course, file, lang, alone } = this.view;
    const log: LogLine[] = [];
    this.update({ activity: 'running' });
    try {
      const { play, runScript, runtime } = await imported(import('./engine.js'));
      if (alone) {
        const program = { ...alone, files: { [`${alone.learnerFolder}/${MAIN}`]: code } };
        const printout: Printout = { lines: [], problems: [] };
        const ran = await runScript(runtime, { program, file: MAIN, readOnly: {}, lang, signal }, printout);
        signal.throwIfAborted();
        return this.update(
          ran ? { activity: 'idle', played: { code, printout } } : { activity: 'unreachable' },
        );
      }
      const { program, ...rest } = (this.world ??= await fetchData<RunSetup>(course.base, 'worlds', file));
      const files = { ...program.files, [`${program.learnerFolder}/${MAIN}`]: code };
      const setup = { ...rest, program: { ...program, files } };
      const playback = await play(
        runtime,
        setup,
        { lang },
        { signal, onEvent: (event) => event.type === 'log' && log.push(event.line) },
      );
      signal.throwIfAborted();
      if ('halted' in playback && playback.halted.key === NO_SANDBOX)
        return this.update({ activity: 'unreachable' });
      this.update({ activity: 'idle', marked: undefined, played: { code, setup, playback, log } });
    } catch (error) {
      if (signal.aborted) return;
      console.error(error);
      this.update({
        activity: error instanceof DownloadError ? 'unreachable' : 'broken',
        exception: String(error),
      });
    }
  }

  stop(): void {
    if (this.state.activity !== 'running' && !this.state.page) return;
    this.running?.abort();
    this.update({ activity: 'stopped', page: undefined });
  }
}

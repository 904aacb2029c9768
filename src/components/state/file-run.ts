import type { Printout } from '../../core/script.js';
import { Unavailable } from '../../runtimes/webcontainer/obstacles.js';
import { DownloadError, imported } from '../platform/download-error.js';
import { Store } from '../platform/store.js';
import type { ExerciseStore } from './exercise-store.js';

export interface FileRunState {
  activity: 'idle' | 'running' | 'stopped' | 'unreachable' | 'broken';
  /** What the page threw, while the activity is `broken`. */
  exception?: string;
  /** What the last run printed. A check clears it. */
  printout?: Printout;
}

/** Runs an exercise's main file by itself. It judges nothing, and leaves the last verdict as it is. */
export class FileRun extends Store<FileRunState> {
  private running: AbortController | undefined;

  constructor(private readonly exercise: ExerciseStore) {
    super({ activity: 'idle' });
  }

  async start(): Promise<void> {
    const { exercise } = this;
    exercise.stop();
    const { signal } = (this.running = new AbortController());
    const { files } = exercise.state;
    const printout: Printout = { lines: [], problems: [] };
    signal.addEventListener('abort', () => this.update({ activity: 'stopped', printout }));
    this.update({ activity: 'running', printout: undefined });
    exercise.showPane('console');
    let end: FileRunState;
    try {
      const [runtime, whole] = await exercise.prepare();
      const { runMain } = await imported(import('./engine.js'));
      const ran = await runMain(runtime, whole, files, { lang: exercise.view.lang, signal }, printout);
      end = ran ? { activity: 'idle', printout } : { activity: 'unreachable' };
    } catch (error) {
      if (signal.aborted) return;
      console.error(error);
      // The runtime's own notice says why it is unavailable.
      const activity = error instanceof Unavailable ? 'idle' : 'broken';
      end = { activity: error instanceof DownloadError ? 'unreachable' : activity, exception: String(error) };
    }
    if (!signal.aborted) this.update(end);
  }

  stop(): void {
    if (this.state.activity === 'running') this.running?.abort();
  }

  clear(): void {
    this.stop();
    if (this.state.printout || this.state.activity !== 'idle')
      this.update({ activity: 'idle', printout: undefined });
  }
}

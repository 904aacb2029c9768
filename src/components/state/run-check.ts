import type { Exercise } from '../../core/exercise.js';
import { NO_SANDBOX } from '../../core/finding.js';
import type { Files } from '../../core/json.js';
import type { Runtime, RuntimeEvent } from '../../core/runtime.js';
import { Unavailable } from '../../runtimes/webcontainer/obstacles.js';
import { DownloadError, imported } from '../platform/download-error.js';
import type { Checked, ExerciseState, LogGroup } from './exercise-state.js';

const PROGRESS_DELAY = 500;

interface CheckRequest {
  files: Files;
  lang: string;
  signal: AbortSignal;
  prepare(): Promise<[Runtime, Exercise]>;
  /** Filled as the code prints, so that a check that is stopped has it too. */
  log: LogGroup[];
  onProgress(criterion: string | undefined): void;
}

export type CheckEnd = { checked: Checked } | Pick<ExerciseState, 'activity' | 'exception'>;

/** Grades the files. It never rejects: if there is no verdict, `activity` says why. */
export async function runCheck(request: CheckRequest): Promise<CheckEnd> {
  const { files, lang, signal, log } = request;
  // Progress is shown only after a delay, since rendering it for each criterion would double a short check's time.
  let showsProgress = false;
  const showProgress = (): void => {
    showsProgress = true;
    if (!signal.aborted) request.onProgress(log.at(-1)?.criterion);
  };
  const progressTimer = setTimeout(showProgress, PROGRESS_DELAY);
  const onEvent = (event: RuntimeEvent): void => {
    if (signal.aborted) return;
    if (event.type === 'log') log.at(-1)?.lines.push(event.line);
    if (event.type !== 'started') return;
    log.push({ criterion: event.criterion, lines: [] });
    if (showsProgress) showProgress();
  };

  try {
    const [runtime, exercise] = await request.prepare();
    const { grade } = await imported(import('./engine.js'));
    const grading = await grade(runtime, exercise, files, { lang, signal, onEvent });
    const noSandbox = [...grading.findings.values()].some(({ key }) => key === NO_SANDBOX);
    return noSandbox ? { activity: 'unreachable' } : { checked: { runtime, files, ...grading } };
  } catch (error) {
    if (signal.aborted) return { activity: 'stopped' };
    if (error instanceof Unavailable) return { activity: 'unavailable' };
    console.error(error);
    if (error instanceof DownloadError) return { activity: 'unreachable' };
    return { activity: 'broken', exception: String(error) };
  } finally {
    clearTimeout(progressTimer);
  }
}

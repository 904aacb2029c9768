import type { Exercise } from '../core/exercise.js';
import type { Grading } from '../core/grade.js';
import type { Files } from '../core/json.js';
import { playSmallest, runSetupOf } from '../core/replay.js';
import { explainIn } from '../core/report.js';
import type { Runtime } from '../core/runtime.js';
import type { Replay } from '../core/trace.js';
import { innermost } from '../core/finding.js';
import { judgedRuns } from '../core/judged-runs.js';

export interface ShownRun {
  replay: Replay;
  /** What is wrong with this run, if anything. */
  message?: string;
}

/**
 * The smallest failing case of each failed criterion, by its id; criteria that fail alike share the first one's.
 * With `evenIfPassed`, a check in which no run failed gets its first run.
 */
export async function runsToShow(
  runtime: Runtime,
  exercise: Exercise,
  submission: Files,
  grading: Grading,
  evenIfPassed: boolean,
): Promise<Map<string, ShownRun>> {
  const runs = new Map<string, ShownRun>();
  const setup = runSetupOf(exercise, submission);
  if (!setup) return runs;
  const verdicts = judgedRuns(exercise, grading);
  const failed = verdicts.filter(({ finding }) => finding);
  const passed = evenIfPassed ? verdicts.filter(({ answers }) => !answers).slice(0, 1) : [];
  const told = new Set<string>();
  for (const verdict of failed.length > 0 ? failed : passed) {
    const { criterion, finding } = verdict;
    const reason = finding ? explainIn(exercise, finding, grading.report.lang).message : '';
    // Tracing code that never ends would take far longer than grading it did.
    if (told.has(reason) || (finding && innermost(finding).key.startsWith('ensayo.endless'))) continue;
    told.add(reason);
    const playback = await playSmallest(runtime, setup, verdict);
    if ('halted' in playback || (playback.replay.trace.calls.length === 0 && !playback.replay.trace.machine))
      continue;
    const { replay } = playback;
    runs.set(criterion, {
      replay,
      message: replay.finding && explainIn(exercise, replay.finding, grading.report.lang).message,
    });
  }
  return runs;
}

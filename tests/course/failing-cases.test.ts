import { afterAll, describe, expect, test } from 'vitest';
import { eventsOf, inFlightSteps, isCall } from '../../lib/components/timeline/events.js';
import { layOut, nearestBar } from '../../lib/components/timeline/layout.js';
import { grade } from '../../lib/core/grade.js';
import { runSetupOf, playSmallest } from '../../lib/core/replay.js';
import { judgedRuns } from '../../lib/core/judged-runs.js';
import { loadAnswers } from '../../lib/course/answers.js';
import { listExerciseIds, loadExercise } from '../../lib/course/exercises.js';
import { createNodeRuntime } from '../../lib/runtimes/embedded/node.js';
import { oneOfEach } from '../support/sample.js';

// These loop or save at every step, so even the smallest scenario is a long run. Their findings must point near its start.
const LONG_RUNS = [
  'job-lease/never-expires',
  'safe-migration/keyed-by-file-name',
  'support-agent/history-dropped',
  'support-agent/waits-in-process',
  'support-agent/waits-on-a-refusal',
];

const runtime = createNodeRuntime();
afterAll(() => runtime.dispose());

describe.each(await listExerciseIds('.'))('%s', async (id) => {
  const exercise = await loadExercise('.', id);
  const designOnly = exercise.questions.map((question) => question.criterion ?? question.id);
  const mistakes = (await loadAnswers('.', exercise)).filter(
    ({ kind, fails, hidden }) => kind === 'wrong' && !hidden && !designOnly.includes(fails[0]),
  );

  test.each(oneOfEach(mistakes, ({ fails }) => fails[0]))(
    '$name has a small failing case that can be drawn',
    async ({ name, files, fails, mistake }) => {
      const grading = await grade(runtime, exercise, files, { lang: 'en', seed: 2, only: [fails[0]] });
      const [verdict] = judgedRuns(exercise, grading);
      const { replay } = await playSmallest(runtime, runSetupOf(exercise, files), verdict);
      const { trace, finding } = replay;
      if (!verdict.answers) expect(finding).toMatchObject(mistake ? { mistake } : {});

      const callsToRead = finding?.call === undefined ? trace.calls.length : finding.call + 1;
      const most = id === 'image-pipeline' || id === 'migration-state' ? 100 : 40;
      expect(callsToRead).toBeLessThanOrEqual(most);
      if (!LONG_RUNS.includes(`${id}/${name}`)) expect(trace.calls.length).toBeLessThanOrEqual(most);
      const layout = layOut(trace);
      expect(layout.lanes.length).toBeLessThanOrEqual(17);
      for (const bar of layout.bars) {
        const hit = nearestBar(layout, bar.x + bar.width / 2, bar.y + bar.height / 2, 1);
        expect(hit.call.lane).toBe(bar.call.lane);
      }
      const events = eventsOf(trace);
      const times = events.map((event) => (isCall(event) ? event.start : event.time));
      expect(times).toEqual(times.toSorted((a, b) => a - b));
      expect(events).toHaveLength(trace.calls.length + trace.marks.length);
      expect(inFlightSteps(trace.calls).at(-1)?.[1] ?? 0).toBe(0);
    },
  );
});

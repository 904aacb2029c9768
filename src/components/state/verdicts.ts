import type { JudgedRun } from '../../core/replay.js';
import type { CriterionReport, Report } from '../../core/report-schema.js';
import { judgedRuns } from '../../core/judged-runs.js';
import type { Checked } from './exercise-state.js';
import type { ExerciseView } from './view.js';

/** The criteria of a check that have a run to show. */
export function runsOf({ world, questions, typesOnly = [] }: ExerciseView, checked: Checked): JudgedRun[] {
  return judgedRuns({ grader: { world }, questions, types: { typesOnly } }, checked);
}

/** What to mend first: a failure, or else a question with no answer. Optional criteria are left out. */
export function firstToMend({ criteria }: Report): CriterionReport | undefined {
  const required = criteria.filter(({ stretch }) => !stretch);
  return (
    required.find(({ status }) => status === 'failed' || status === 'error') ??
    required.find(({ status }) => status === 'unanswered')
  );
}

/** The run that was asked for; else the first required failure's; else the first on code that passed. */
export function runToShow(view: ExerciseView, checked: Checked, asked?: string): JudgedRun | undefined {
  const runs = runsOf(view, checked);
  const isRequired = ({ criterion }: JudgedRun): boolean =>
    view.criteria.some(({ id, stretch }) => id === criterion && !stretch);
  return (
    runs.find(({ criterion }) => criterion === asked) ??
    runs.find((run) => run.finding && isRequired(run)) ??
    runs.find(({ finding, answers }) => !finding && !answers)
  );
}

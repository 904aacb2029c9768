import { Trials } from 'ensayo/grader';
import { incomplete, lostFailure, mixedRuns, reopened, repeatedWork } from './checks';
import { inLastStep, play } from './play';
import * as on from './scenarios';

const UNTIDY_PLANS = [on.ODD_OUTPUTS, on.SAME_INSTRUCTION, on.ODD_IDS];

export const trials = new Trials({
  play,
  scene: ({ scene }) => (scene ? { key: `scene.${scene}` } : undefined),
  criteria: {
    completes: [
      {
        scenarios: [on.TWO_TASKS, on.NO_TASKS, on.THREE_TASKS],
        shown: on.THREE_TASKS,
        check: incomplete,
        crashes: 'once',
        anyEnding: true,
      },
      // A bug that needs no crash is told without one. The next trial shares these runs.
      { scenarios: UNTIDY_PLANS, check: incomplete },
      { scenarios: UNTIDY_PLANS, check: incomplete, crashes: inLastStep },
    ],
    'no-rework': [
      {
        scenarios: [on.THREE_TASKS],
        shown: on.THREE_TASKS,
        check: repeatedWork,
        crashes: 'twice',
        anyEnding: true,
      },
      { scenarios: [on.EMPTY_ANALYSIS], check: repeatedWork, crashes: inLastStep },
    ],
    'keeps-failures': [
      {
        scenarios: [on.FAILURE_AGAIN, on.FAILURE],
        shown: on.FAILURE,
        check: lostFailure,
        crashes: 'once',
        anyEnding: true,
      },
      { scenarios: [on.ODD_FAILURES], check: lostFailure },
      { scenarios: [on.ODD_FAILURES], check: lostFailure, crashes: inLastStep },
    ],
    'stays-finished': {
      scenarios: [on.AGAIN, on.NO_TASKS_AGAIN],
      shown: on.AGAIN,
      check: reopened,
      anyEnding: true,
    },
    'separate-runs': {
      scenarios: [on.IN_TURN, on.TOGETHER, on.LOOKALIKE_RUNS, on.RUN_TOGETHER],
      shown: on.TOGETHER,
      check: mixedRuns,
      anyEnding: true,
    },
  },
});

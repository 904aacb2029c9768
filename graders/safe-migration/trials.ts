import { Trials } from 'ensayo/grader';
import {
  halfMigrated,
  lateWrite,
  paidAgain,
  serial,
  storeFull,
  unfinishedRollback,
  untrueOutcome,
} from './checks';
import { inTests, play } from './play';
import * as on from './scenarios';

const UNTIDY_PROJECTS = [on.EMPTY_EDITS, on.ODD_FILES, on.LOOKALIKE_PATHS];

export const trials = new Trials({
  play,
  shareCrashes: true,
  world: { linger: true },
  scene: ({ ending, scene = ending }) => ({ key: `scene.${scene}` }),
  criteria: {
    'true-outcome': [
      {
        scenarios: [on.PASSES, on.FAILS, on.LAST_REWRITE_FAILS],
        shown: on.PASSES,
        check: untrueOutcome,
        crashes: 'once',
      },
      { scenarios: [on.NOTHING_TO_DO, ...UNTIDY_PROJECTS], check: untrueOutcome },
    ],
    parallel: { scenarios: [on.RACE_PASSES], check: serial },
    'no-late-write': {
      scenarios: [...on.STRAGGLERS, on.SLOW_UNDO, on.TWO_FAILURES],
      shown: on.SLOW_SIBLING,
      check: lateWrite,
    },
    'all-or-nothing': [
      {
        scenarios: [on.FAILS, on.PASSES, on.LAST_REWRITE_FAILS, on.PAIR_FAILS],
        shown: on.FAILS,
        check: halfMigrated,
        crashes: 'once',
        anyEnding: true,
      },
      // A bug that needs no crash is told without one. The next trial shares these runs.
      { scenarios: UNTIDY_PROJECTS, check: halfMigrated },
      { scenarios: UNTIDY_PROJECTS, check: halfMigrated, crashes: inTests },
    ],
    'paid-once': {
      scenarios: [on.FAILS, on.LAST_REWRITE_FAILS, on.RACE_PASSES],
      check: paidAgain,
      crashes: 'once',
    },
    'finishes-rollback': [
      {
        scenarios: [on.FAILS, on.LAST_REWRITE_FAILS],
        shown: on.FAILS,
        check: unfinishedRollback,
        crashes: 'twice',
        anyEnding: true,
      },
      { scenarios: [on.SLOW_SAVE], check: unfinishedRollback, crashes: 'once', anyEnding: true },
    ],
    tidy: { scenarios: [on.PASSES, on.FAILS, on.SLOW_SIBLING], check: storeFull, crashes: 'once' },
  },
});

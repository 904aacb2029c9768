import { Trials } from 'ensayo/grader';
import {
  duplicated,
  notAsked,
  notExecuted,
  otherPlan,
  tooSlow,
  unapprovedExecution,
  wrongStatus,
} from './checks';
import { play } from './play';
import * as on from './scenarios';

// Each list demands the request and the execution too, so code that does nothing passes none.
const WAITS = [tooSlow, notAsked, wrongStatus, notExecuted];
const DECIDES = [unapprovedExecution, notAsked, wrongStatus, notExecuted];
const KEEPS_PLAN = [otherPlan, notAsked, notExecuted];
const ACTS_ONCE = [duplicated, notAsked, notExecuted, wrongStatus];

export const trials = new Trials({
  play,
  world: { linger: true },
  scene: ({ scene }) => ({ key: `scene.${scene}` }),
  criteria: {
    suspends: { scenarios: [on.APPROVED, on.JUST_IN_TIME], check: WAITS, crashes: 'once' },
    'needs-approval': {
      scenarios: [
        on.REJECTED,
        on.TOO_LATE,
        on.UNANSWERED,
        on.LATE_REFUSAL,
        on.MISDIRECTED,
        on.UNCLEAR,
        on.NEARLY_YES,
        on.NEARLY_NO,
        on.ODD_VERDICTS,
        on.NO_REQUEST_ID,
      ],
      shown: on.MISDIRECTED,
      check: DECIDES,
    },
    'same-plan': [
      // A shared key shows with no crash, and crashing twice is slow.
      { scenarios: [on.OTHER_RUN], check: KEEPS_PLAN },
      { scenarios: [on.APPROVED], check: KEEPS_PLAN, crashes: 'twice' },
    ],
    'only-once': [
      { scenarios: [on.LOOKALIKE_RUNS], check: ACTS_ONCE },
      { scenarios: [on.REPEATED, on.TWO_RUNS], check: ACTS_ONCE, crashes: 'once' },
    ],
    'stays-decided': {
      scenarios: [on.YES_AFTER_NO, on.YES_AFTER_EXPIRY, on.NO_AFTER_YES],
      check: DECIDES,
      crashes: 'once',
    },
  },
});

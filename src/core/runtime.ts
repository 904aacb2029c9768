import type { VariantValues } from './exercise.js';
import type { Answers } from './questions/types.js';
import type { FailedOutcome } from './failed-outcome.js';
import type { Finding } from './finding.js';
import type { Files, JsonObject } from './json.js';
import type { Replay } from './trace.js';
import type { TypesJob } from './types/job.js';

/** What a check may spend. */
export interface Budget {
  /** Millions of calls and loop turns in a row without waiting for anything. */
  steps: number;
  /** Megabytes. */
  memory: number;
  /** Seconds for a whole check of code that runs away. */
  seconds: number;
}

export type JsxLibrary = 'react' | 'preact';

export const DEFAULT_BUDGET: Budget = { steps: 5, memory: 64, seconds: 10 };

/** The least `steps` with which a job would have ended, and about the `memory` that it took. */
export type Spent = Pick<Budget, 'steps' | 'memory'>;

/** What an exercise's code may import by name. */
export interface Dependencies {
  /** Specifiers, such as `zod` or `@langchain/langgraph/web`. */
  imports: string[];
  /** The installed version of each package behind them. */
  packages: Record<string, string>;
  /** Node's own modules too, which rules out the embedded runtime. */
  node: boolean;
  /** The code and the suites get a DOM. */
  dom?: boolean;
  /** With a DOM, the specifiers of packages that only the suites import, such as Testing Library's. */
  testing?: string[];
  /** Whose JSX the `.tsx` files hold. */
  jsx?: JsxLibrary;
  /** The packages for the embedded runtime: a script that declares `libraries`, by specifier. */
  bundle?: string;
  /** In a built site, the address of that script, in place of `bundle`. */
  bundleUrl?: string;
  /** The files that stand in for packages that are not installed, by specifier. */
  shipped?: Record<string, string>;
}

export const NO_DEPENDENCIES: Dependencies = { imports: [], packages: {}, node: false };

/** Everything that a job runs, laid out as in the course's folder. */
export interface Program {
  files: Files;
  /** Files under this folder are the learner's: they may import only each other and the dependencies. */
  learnerFolder: string;
  dependencies: Dependencies;
  budget: Budget;
  /** Where the learner wrote the tests: their own files. They get no function's source, and no other file's stack frames. */
  testFiles?: string[];
  /** What the suites and the world get from `variant()`. */
  variant?: VariantValues;
}

/** What a grader receives through Vitest's `inject('ensayo')`. */
export interface Provided {
  seed: number;
  answers: Answers;
  /** The compiler reads the suite too, so `expectTypeOf` can fail. */
  typechecked?: boolean;
}

export interface GradeJob {
  kind: 'grade';
  program: Program;
  /** The path of the Vitest file. */
  suite: string;
  /** Titles of the top-level `describe` and `test` blocks to run. */
  criteria: string[];
  provided: Provided;
  /** Tests to leave out, by their place in `planned`. */
  without?: number[];
  /** Run every test, whatever its criterion, and end with `spent`. Only the embedded runtime counts. */
  measures?: boolean;
}

export interface RunJob {
  kind: 'run';
  program: Program;
  /** The path of a module whose `run(scenario)` returns a `Replay`. */
  world: string;
  scenario: JsonObject;
}

export type Job = GradeJob | RunJob;

export interface LogLine {
  level: 'log' | 'info' | 'debug' | 'warn' | 'error';
  text: string;
}

/** How one test, one job, or one suite's tests of a criterion ended. */
export type Outcome = { status: 'passed' } | FailedOutcome;

export type TestOutcome = Outcome | { status: 'skipped' };

export interface PlannedTest {
  /** Its own title, after those of the suites around it. */
  titles: string[];
  skipped: boolean;
}

export type RuntimeEvent =
  /** The sandbox is up and the job's code is about to run. */
  | { type: 'ready' }
  /** The suite has loaded, and has these top-level titles. */
  | { type: 'collected'; criteria: string[] }
  /** Every test of the suite. Other events name a test by its place here. */
  | { type: 'planned'; tests: PlannedTest[] }
  | { type: 'started'; criterion: string }
  | { type: 'testing'; test: number }
  /** It may come again for a test that had passed, if a hook around the test fails. */
  | { type: 'tested'; test: number; outcome: TestOutcome }
  /** Another test, or another run of the learner's code, begins: the one before did not run away. */
  | { type: 'progress' }
  /** All of a criterion's tests in this suite have ended. */
  | { type: 'finished'; criterion: string; outcome: Outcome }
  | { type: 'replay'; replay: Replay }
  /** The job ended early: its code failed to load or ran away (`failed`), or the runtime broke (`error`). */
  | { type: 'halted'; status: 'failed' | 'error'; finding: Finding }
  | { type: 'spent'; spent: Spent }
  | { type: 'log'; line: LogLine }
  | { type: 'warning'; finding: Finding };

export interface Runtime<Work = Job> {
  readonly name: string;
  /** Aborting kills the job, and the iteration throws the signal's reason. Jobs may overlap. */
  execute(job: Work, signal: AbortSignal): AsyncIterable<RuntimeEvent>;
  /** Milliseconds of processor time used so far, where that can be known or guessed. The watchdog goes by it. */
  processorTime?(): number;
  /** The compiler, which loads with its first job. It runs none of the code, so it is the same whatever runs that. */
  readonly typeChecker?: Runtime<TypesJob>;
  /** Where this runtime does not count steps, one that does. */
  readonly sandbox?: Runtime;
  /** Starts loading the runtime ahead of the first job. */
  warmUp?(): void;
  dispose(): void;
}

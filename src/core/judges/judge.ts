import type { Criterion, Exercise } from '../exercise.js';
import type { Finding } from '../finding.js';
import type { Files } from '../json.js';
import type { ReadAnswers } from '../questions/read.js';
import type { Question } from '../questions/schema.js';
import type { Outcome, Runtime, RuntimeEvent } from '../runtime.js';
import type { TestResult } from '../test-log.js';

/** A judge's decision on one criterion. */
export type Verdict = (Outcome | { status: 'unanswered' | 'self'; finding: Finding }) & {
  /** The path of the suite that `finding` comes from, if it comes from one. */
  suite?: string;
  /** The visible tests. */
  tests?: TestResult[];
  /** The hidden tests, if they count towards `share`. They never reach a report. */
  hiddenTests?: TestResult[];
  /** For a `partial` criterion that fails: how much of it holds, from 0 to less than 1. */
  share?: number;
};

/** A submission or the solution, with the answers read from it and the means to run it. */
export interface Attempt extends ReadAnswers {
  exercise: Exercise;
  files: Files;
  runtime: Runtime;
  seed: number;
  lang: string;
  signal?: AbortSignal;
  onEvent?: (event: RuntimeEvent) => void;
}

/** One way to judge a criterion. */
export interface Judge {
  /** Whether it can judge a criterion that has these questions. */
  accepts(questions: readonly Question[]): boolean;
  /** Whether its verdicts count towards the report's score and status. */
  scored: boolean;
  /** Whether the criterion needs a top-level `describe` in a suite. */
  needsTests: boolean;
  /** The verdict if the attempt lacks what is to be judged. `decide` is then not asked. */
  obstacle(criterion: string, attempt: Attempt): Verdict | undefined;
  /** Gives a verdict on each of `criteria`. Judges that share this function share one call of it. */
  decide(criteria: string[], attempt: Attempt): Promise<ReadonlyMap<string, Verdict>>;
  /** Replaces the verdict's own `share`, for a criterion that failed or is unanswered. */
  share?(criterion: Criterion, attempt: Attempt): Promise<number> | undefined;
}

import type { FailedOutcome } from '../failed-outcome.js';
import { faultFinding } from '../finding.js';
import type { Attempt } from '../judges/judge.js';
import { exerciseProgram } from '../program.js';
import type { Outcome, RuntimeEvent } from '../runtime.js';
import { fullAllowance, watch } from '../supervise.js';
import { TestLog, type TestResult } from '../test-log.js';
import type { TypesJob } from './job.js';

/** How many tests may be stopped before the rest of a `partial` criterion is given up, and before the rest of the suite is. */
const STOPS = { criterion: 2, suite: 4 };
/** Once the compiler has had to be stopped, each later test gets this much of its time. */
const SHARE_AFTER_RUNAWAY = 1 / 3;

/** The type checker's jobs on one answer, under the watchdog. */
export class TypeCheck {
  /** Whether a job has had to be stopped. */
  hasRunAway = false;

  constructor(
    private readonly attempt: Pick<Attempt, 'exercise' | 'files' | 'runtime' | 'lang' | 'signal'>,
  ) {}

  async *events(part: Partial<Pick<TypesJob, 'suite' | 'without' | 'audit'>>): AsyncGenerator<RuntimeEvent> {
    const { exercise, files, runtime, lang, signal } = this.attempt;
    if (!runtime.typeChecker)
      return yield {
        type: 'halted',
        status: 'error',
        finding: faultFinding('This runtime has no type checker.'),
      };
    const program = exerciseProgram(exercise, files);
    const imports = [...program.dependencies.imports, ...(exercise.grader.subject ? ['vitest'] : [])];
    const job: TypesJob = {
      program: { ...program, dependencies: { ...program.dependencies, imports, bundle: undefined } },
      declarations: exercise.types?.declarations ?? {},
      merges: exercise.types?.merges ?? [],
      starter: exercise.starter,
      readOnly: Object.keys(exercise.readOnly),
      lang,
      without: [],
      ...part,
    };
    const allowance = (): number => fullAllowance(job) * (this.hasRunAway ? SHARE_AFTER_RUNAWAY : 1);
    for await (const event of watch(runtime.typeChecker, job, allowance, signal)) {
      this.hasRunAway ||= event.type === 'halted';
      const isLate = event.type === 'halted' && event.finding.key === 'ensayo.watchdog';
      yield isLate ? { ...event, finding: { key: 'ensayo.types.watchdog' } } : event;
    }
  }

  /** Whether the learner's own files compile. */
  async compiles(): Promise<Outcome> {
    let outcome: Outcome = { status: 'error', finding: { key: 'ensayo.no-test' } };
    for await (const event of this.events({})) {
      if (event.type === 'finished') outcome = event.outcome;
      if (event.type === 'halted') outcome = { status: event.status, finding: event.finding };
    }
    return outcome;
  }

  /**
   * The outcome of each test of a suite. A test that is stopped is left out of the next try. `halt` is what ended the
   * last try.
   */
  async suite(suite: string): Promise<{ tests: TestResult[]; halt?: FailedOutcome }> {
    const { criteria } = this.attempt.exercise;
    const log = new TestLog();
    const stopped: number[] = [];
    for (;;) {
      const tests = log.all();
      const isGivenUp = ({ titles: [title] }: TestResult, at: number): boolean =>
        at > (stopped[STOPS.suite - 1] ?? Infinity) ||
        stopped.filter((place) => tests[place]?.titles[0] === title).length >=
          (criteria.some(({ id, partial }) => id === title && partial) ? STOPS.criterion : 1);
      const without = [
        ...log.settled(),
        ...tests.flatMap((test, place) => (isGivenUp(test, place) ? [place] : [])),
      ];
      let halt: FailedOutcome | undefined;
      for await (const event of this.events({ suite, without })) {
        log.record(event);
        if (event.type === 'halted') halt = { status: event.status, finding: event.finding };
      }
      const place = halt?.status === 'failed' ? log.stop(halt) : undefined;
      if (place === undefined || stopped.push(place) > STOPS.suite) return { tests: log.all(), halt };
    }
  }
}

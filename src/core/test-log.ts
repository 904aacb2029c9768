import type { Outcome, PlannedTest, RuntimeEvent, TestOutcome } from './runtime.js';

export interface TestResult {
  /** Its own title, after those of the suites around it. The first is the criterion. */
  titles: string[];
  /** `not-run` is a test that never started, because the code was stopped before it. */
  outcome: TestOutcome | { status: 'not-run' };
}

/** What became of each test of a suite, over all the jobs that it took. */
export class TestLog {
  private planned: PlannedTest[] = [];
  private readonly outcomes = new Map<number, TestOutcome>();
  private running: number | undefined;

  record(event: RuntimeEvent): void {
    if (event.type === 'planned' && this.planned.length === 0) this.planned = event.tests;
    if (event.type === 'testing') this.running = event.test;
    if (event.type === 'tested') this.outcomes.set(event.test, event.outcome);
    if (event.type === 'tested' || event.type === 'ready') this.running = undefined;
  }

  /** Records a job's early end as the outcome of the test that was running, if any, and returns that test's place. */
  stop(outcome: Outcome): number | undefined {
    const { running } = this;
    if (running !== undefined) this.outcomes.set(running, outcome);
    this.running = undefined;
    return running;
  }

  /** The tests that need not run again. */
  settled(): number[] {
    return [...this.outcomes.keys()];
  }

  /** Whether a test of the criterion is yet to run. */
  hasTestsLeft(criterion: string): boolean {
    return this.of(criterion).some(({ outcome }) => outcome.status === 'not-run');
  }

  all(): TestResult[] {
    return this.planned.map(({ titles, skipped }, index) => ({
      titles,
      outcome: this.outcomes.get(index) ?? { status: skipped ? 'skipped' : 'not-run' },
    }));
  }

  of(criterion: string): TestResult[] {
    return this.all().filter(({ titles }) => titles[0] === criterion);
  }
}

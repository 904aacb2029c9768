import { distinctCrashPoints, type Finding } from 'ensayo/sim';
import { judge } from './checks';
import { testRuns } from './ending';
import { type Migration, play } from './play';
import { type Pace, PACES } from './project';

export const FULL_SIZE = 200;
export const SMALL_SIZE = 5;
const SMALLER_SIZES = [1, 3, 5, 8, 20, 60];

/** The runs that each criterion is judged on, for one seed and size of tree. */
export class Trials {
  // Several criteria judge the same run without a crash, so it is played once.
  private readonly played = new Map<string, Migration>();

  constructor(
    private readonly seed: number,
    private readonly size: number,
  ) {}

  /** The first thing found wrong. */
  async findFault(criterion: string): Promise<Finding | undefined> {
    for await (const migration of this.runsFor(criterion)) {
      const finding = judge(criterion, migration);
      if (finding) return { ...finding, smaller: this.smallerScenarios(criterion) };
    }
    return undefined;
  }

  private smallerScenarios(criterion: string): Finding['smaller'] {
    // One or two rewrites may fail to overlap enough whatever the code.
    const least = criterion === 'parallel' ? 8 : 1;
    const sizes = SMALLER_SIZES.filter((size) => size >= least && size < this.size);
    return sizes.map((size) => ({ criterion, seed: this.seed, size }));
  }

  private async *runsFor(criterion: string): AsyncGenerator<Migration> {
    if (criterion === 'resume') yield* this.crashesInTests();
    else if (criterion === 'crash-anywhere') yield* this.crashesAnywhere();
    else yield this.withoutCrash(criterion !== 'rollback');
  }

  private async withoutCrash(testsPass: boolean, pace: Pace = 'even'): Promise<Migration> {
    const key = `${testsPass} ${pace}`;
    const migration =
      this.played.get(key) ?? (await play({ seed: this.seed, size: this.size, testsPass, pace }));
    this.played.set(key, migration);
    return migration;
  }

  private async *crashesInTests(): AsyncGenerator<Migration> {
    for (const testsPass of [false, true]) {
      const whole = await this.withoutCrash(testsPass);
      const test = testRuns(whole.run.calls).find(({ unmigrated }) => !unmigrated)?.call;
      if (!test) return yield whole;
      // Tests that nobody waits for are still running when the code returns.
      const at = test.late ? 'start' : 'before';
      yield play({ ...whole.scenario, crash: { call: test.id, at } });
      // If something was still being saved, a crash early in the tests leaves less behind.
      const overlapped = whole.run.answered.some(
        ({ changed, end }) => changed && end > test.start && end <= test.end,
      );
      if (overlapped) yield play({ ...whole.scenario, crash: { call: test.id, at: 'start' } });
    }
  }

  private async *crashesAnywhere(): AsyncGenerator<Migration> {
    for (const pace of Object.keys(PACES) as Pace[]) {
      for (const testsPass of [false, true]) {
        const whole = await this.withoutCrash(testsPass, pace);
        yield whole;
        for (const crash of distinctCrashPoints(whole.run)) yield play({ ...whole.scenario, crash });
      }
    }
  }
}

import { type MishapChoices, type Mishap, nextMishaps, reached, sweptFault } from './mishaps.js';
import { requireOneOf } from './names.js';
import { type SweptRun, playOnce } from './swept-run.js';
import { covers, withParents } from './shapes.js';
import { SweepFailure } from './sweep-failure.js';
import { checkSweepOptions, type SweepOptions } from './sweep-options.js';
import { methodsLearned } from './wrap.js';

export interface SweepSummary {
  /** How many runs were checked, and how many of them had a crash or a fault. */
  runs: number;
  crashes: number;
  faults: number;
  /** The effects that were called. */
  effects: string[];
}

const MAX_RUNS = 5000;
/** Real work may finish in another order, and so move a call. */
const ATTEMPTS = 3;

/** A sweep that tried nothing, or not all that it was told to, must not pass. */
function requireCoverage({ crashes, faults }: MishapChoices, called: string[], known: string[]): void {
  if (called.length === 0)
    throw new Error(
      'The code called no service, so there was nothing to sweep. It must use those that "run" is given.',
    );
  const named = [...(Array.isArray(crashes) ? crashes : []), ...faults.flatMap(({ name }) => name ?? [])];
  for (const name of named as string[]) {
    if (called.some((effect) => covers([name], effect))) continue;
    requireOneOf('The sweep names the effect', name, withParents([...called, ...known]));
    throw new Error(
      `The sweep names "${name}", which no run called. The calls were to ${called.join(', ')}.`,
    );
  }
}

class Sweep<Services extends object, Value, Input> {
  readonly summary = { runs: 0, crashes: 0, faults: 0 };
  readonly called = new Set<string>();
  known = (): string[] => [];

  constructor(
    private readonly options: SweepOptions<Services, Value, Input>,
    private readonly choices: MishapChoices,
  ) {}

  /** All runs with one mishap come before any with two. Of those that fail first, the shortest is reported. */
  async cover(input: Input): Promise<void> {
    const { depth = 1, maxRuns = MAX_RUNS } = this.options;
    let plans: Mishap[][] = [[]];
    for (let level = 0; plans.length > 0; level++) {
      const needed = this.summary.runs + plans.length;
      if (needed > maxRuns)
        throw new RangeError(
          `The sweep needs at least ${needed} runs, and "maxRuns" is ${maxRuns}. Use a smaller input, or name fewer effects.`,
        );
      const next: Mishap[][] = [];
      let [smallest, failed] = [undefined as SweptRun | undefined, 0];
      let tried = 0;
      for (const mishaps of plans) {
        const played = await this.play(input, mishaps);
        tried++;
        if (played.failure) {
          failed++;
          if (!smallest || played.run.calls.length < smallest.run.calls.length) smallest = played;
          // Each stuck run costs real time to be sure of.
          if (played.run.ending.status === 'stuck') break;
        } else if (level < depth) {
          for (const mishap of nextMishaps(played.run, mishaps, this.choices))
            next.push([...mishaps, mishap]);
        }
      }
      if (smallest) throw await SweepFailure.of(smallest, { ...this.options, input, failed, tried });
      plans = next;
    }
  }

  private async play(input: Input, mishaps: Mishap[]): Promise<SweptRun> {
    for (let attempt = 1; attempt <= ATTEMPTS;) {
      const learned = methodsLearned();
      const played = await playOnce(this.options, input, mishaps).catch((error: unknown) => {
        if (methodsLearned() === learned) throw error;
      });
      // A method that turned out to be asynchronous ran too early, this once.
      if (!played || methodsLearned() > learned) continue;
      if (!played.failure && !reached(played.run, mishaps)) {
        attempt++;
        continue;
      }
      this.summary.runs++;
      if (mishaps.some(({ kind }) => kind === 'crash')) this.summary.crashes++;
      if (mishaps.some(({ kind }) => kind === 'fault')) this.summary.faults++;
      for (const { name } of played.run.calls) this.called.add(name);
      if (mishaps.length === 0) this.known = played.effectNames;
      return played;
    }
    throw new Error(
      `The code does not repeat itself: a call to "${mishaps.at(-1)?.name}" in one run was missing from the next. ` +
        '"setup" must make fresh services each time, and the code must keep nothing in its modules between runs.',
    );
  }
}

/**
 * Runs the code once as it is, and then once for each crash and each fault at each of its calls.
 * It rejects with a `SweepFailure`, which tells the smallest run that went wrong.
 */
export async function sweep<Services extends object, Value, Input = undefined>(
  options: SweepOptions<Services, Value, Input>,
): Promise<SweepSummary> {
  checkSweepOptions(options);
  const { crashes = true, faults = [], inputs = [undefined as Input] } = options;
  const choices = { crashes, faults: faults.map(sweptFault) };
  const swept = new Sweep(options, choices);
  for (const input of inputs) await swept.cover(input);
  const effects = [...swept.called].sort();
  requireCoverage(choices, effects, swept.known());
  return { ...swept.summary, effects };
}

import type { Finding } from '../core/finding.js';
import type { StateChart } from '../core/machine.js';
import { endlessLoopStack } from '../core/running-loops.js';
import type { CrashPoint, TranscriptLine } from '../core/trace.js';
import { misuseFinding } from './arguments.js';
import { Calls, type Effect, type Plan } from './calls.js';
import { Clock } from './clock.js';
import { type Entry, Execution } from './execution.js';
import type { Fault } from './faults.js';
import { MachineRecord } from './machine.js';
import { createRandom, type Random } from './random.js';
import type { Ending, Run } from './record.js';
import { Tracer } from './tracer.js';
import { throughJson } from './values.js';

export interface WorldOptions {
  seed: number;
  faults?: readonly Fault[];
  crash?: CrashPoint;
  /** A crash during the recovery from the first. Calls are counted across both. */
  secondCrash?: CrashPoint;
  /** The most calls, and the most cost, over all lives. The call that goes past either ends the run as `stuck`. */
  budget?: { calls?: number; cost?: number };
  /** Ends a run that goes past so many calls, as `budget` does, but is no part of the task and is not drawn. */
  cutOff?: number;
  /** Also record a `Trace` to draw. It never changes what the run does. */
  traced?: boolean;
  /** Keep the clock going after the learner's promise settles, to catch stray calls. A traced world always does. */
  linger?: boolean;
  /** The most calls that may be in flight, for the trace to show. It is not enforced. */
  cap?: number;
}

/** Named texts that outlive a crash. Change them only inside an effect. */
export interface Space {
  readonly contents: ReadonlyMap<string, string>;
  set(key: string, value: string): void;
  delete(key: string): void;
}

type Parts = { Clock: typeof Clock; Calls: typeof Calls; Execution: typeof Execution };

/** A limit that a call went past, with the key of its message. */
type Limit = { key: string; most: number };

export const CALL_LIMIT = 20_000;
const NO_BUDGET: NonNullable<WorldOptions['budget']> = {};
const HUNG = { code: '', message: '', outcome: 'hang' } as const;

/** A simulated world for one run of learner code. */
export class World {
  protected readonly clock: Clock;
  private readonly tracer: Tracer | undefined;
  protected readonly calls: Calls;
  private readonly events = new Map<() => void, number>();
  private machineRecord: MachineRecord | undefined;
  private spent = 0;
  private misuse: Finding | undefined;
  private execution: Pick<Execution<unknown, unknown, unknown>, 'crash' | 'giveUp' | 'ending'> | undefined;

  /** `parts` is for the simulator on Node, which puts its own in their place. */
  constructor(
    private readonly options: WorldOptions,
    private readonly parts: Parts = { Clock, Calls, Execution },
  ) {
    this.clock = new parts.Clock();
    const { faults = [], crash, secondCrash, traced } = options;
    this.tracer = traced ? new Tracer() : undefined;
    const onCrash = (point: CrashPoint): void => this.execution?.crash(point);
    const crashes = [crash, secondCrash].filter((point) => point !== undefined && point !== null);
    this.calls = new parts.Calls({ clock: this.clock, faults, crashes, tracer: this.tracer, onCrash });
  }

  get now(): number {
    return this.clock.now;
  }

  /** How many times the process has crashed or been suspended. */
  get life(): number {
    return this.calls.life;
  }

  /** The id that the next call will get; inside a `plan`, that of the call being planned. */
  get nextCall(): number {
    return this.calls.all.length;
  }

  /** A stream of the world's seed. The same label always gives the same stream. */
  random(label: string): Random {
    return createRandom(this.options.seed, label);
  }

  /**
   * A function for learner code to call. `plan` runs at the call, and says how long it takes and what it does.
   * If `plan` throws, as on a bad argument, the call rejects with that error.
   */
  effect<Args extends unknown[], Result>(
    effect: Effect | string,
    plan: (...args: Args) => Plan<Result>,
  ): (...args: Args) => Promise<Result> {
    const described: Effect = typeof effect === 'string' ? { name: effect } : effect;
    // Frozen, so that it is no place to keep things across a crash.
    return Object.freeze((...args: Args) => {
      if (this.calls.all.length >= CALL_LIMIT) return this.refuse(described.name);
      let planned: Plan<Result>;
      try {
        planned = plan(...args);
      } catch (error) {
        planned = { duration: 1, apply: () => rethrow(error) };
        this.noteMisuse(error, described.name, args);
      }
      if (described.snapshot) planned = { args: args.map(throughJson), ...planned };
      const limit = this.limitPassedBy(described);
      if (limit) return this.refuseOverLimit(described, args, planned, limit);
      return this.calls.make(described, args, planned);
    });
  }

  space(name: string, initial: Iterable<readonly [string, string]> = []): Space {
    const contents = new Map(initial);
    this.tracer?.opened(name, contents);
    const record = (key: string, value: string | null): void => {
      const call = this.calls.applying;
      if (!call) throw new Error(`The space "${name}" may be changed only in an effect's apply().`);
      if ((contents.get(key) ?? null) !== value) call.changed = true;
      this.tracer?.changed({ time: this.now, call: call.id, space: name, key, value });
    };
    return {
      contents,
      set(key, value) {
        record(key, value);
        contents.set(key, value);
      },
      delete(key) {
        record(key, null);
        contents.delete(key);
      },
    };
  }

  /** Something that happens outside the learner's process, such as a person's reply. A crash does not stop it. */
  at(time: number, name: string, action: () => void): void {
    const happen = (): void => {
      this.events.delete(happen);
      this.tracer?.event(this.now, name);
      action();
    };
    this.events.set(happen, time);
    this.clock.at(time, happen);
  }

  /** Starts the record of a state machine, which the page draws as a diagram. */
  machine(chart: StateChart): MachineRecord {
    return (this.machineRecord = new MachineRecord(chart, () => this.now));
  }

  /** Adds a line to the run's transcript. */
  tell(kind: TranscriptLine['kind'], text: string): void {
    this.tracer?.told({ kind, time: this.now, text });
  }

  /** Runs the code to its ending. Whatever the code does, this resolves. */
  async run<Loaded, Value, Observed = undefined>(
    entry: Entry<Loaded, Value, Observed>,
  ): Promise<Run<Value, Observed>> {
    if (this.execution) throw new Error('A world runs once. Make a new one for each run.');
    const { clock, calls, tracer } = this;
    const { linger, cap, budget } = this.options;
    const lingers = linger === true || tracer !== undefined;
    const execution = new this.parts.Execution(entry, {
      clock,
      calls,
      tracer,
      lingers,
      random: this.random('Math').next,
      onProcessGone: () => this.events.forEach((time, happen) => clock.at(time, happen)),
    });
    this.execution = execution;
    await execution.play();

    const made = calls.all.slice(0, execution.callsAtEnd);
    return {
      ending: execution.ending as Ending<Value, Observed>,
      started: execution.started,
      duration: execution.endedAt,
      calls: made,
      answered: made.filter(({ status, late }) => !late && status !== 'lost'),
      strays: calls.all.slice(execution.callsAtEnd),
      crash: execution.crashes[0],
      secondCrash: execution.crashes[1],
      misuse: this.misuse,
      suspensions: execution.suspensions,
      trace: tracer?.finish(calls.all, { cap, budget, machine: this.machineRecord }),
    };
  }

  private noteMisuse(thrown: unknown, name: string, args: unknown[]): void {
    // Tracing makes a world linger, and must not change its verdict.
    if (this.execution?.ending && !this.options.linger) return;
    this.misuse ??= misuseFinding(thrown, { id: this.nextCall, name, args });
  }

  private limitPassedBy({ cost = 0 }: Effect): Limit | undefined {
    const { budget, cutOff = Infinity } = this.options;
    const { calls = Infinity, cost: most = Infinity } = budget ?? NO_BUDGET;
    const made = this.calls.all.length;
    this.spent += cost;
    if (made >= calls) return { key: 'ensayo.over-calls', most: calls };
    if (this.spent > most) return { key: 'ensayo.over-cost', most };
    return made >= cutOff ? { key: 'ensayo.cut-off', most: cutOff } : undefined;
  }

  /** The call is recorded, so that the timeline can point at it. */
  private refuseOverLimit<Result>(
    effect: Effect,
    args: unknown[],
    plan: Plan<Result>,
    { key, most }: Limit,
  ): Promise<Result> {
    if (this.execution?.ending) return new Promise(() => undefined);
    const call = this.nextCall;
    const never = this.calls.make(effect, args, { ...plan, failure: HUNG, signal: undefined });
    this.execution?.giveUp({ key, values: { most, name: effect.name }, call, stack: new Error().stack });
    return never;
  }

  /** The call never replies: an error would only send a loop that retries round again. */
  private refuse(name: string): Promise<never> {
    if (!this.execution?.ending) {
      const values = { count: CALL_LIMIT, name };
      this.execution?.giveUp({
        key: 'ensayo.endless-calls',
        values,
        stack: endlessLoopStack() ?? new Error().stack,
      });
    }
    return new Promise(() => undefined);
  }
}

function rethrow(error: unknown): never {
  throw error;
}

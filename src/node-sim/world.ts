import { inspect } from '../core/inspect.js';
import type { CrashPoint } from '../core/trace.js';
import type { Effect, Plan } from '../sim/calls.js';
import type { Entry } from '../sim/execution.js';
import type { Fault } from '../sim/faults.js';
import { crashAt as crashAtCall } from '../sim/measures.js';
import type { Random } from '../sim/random.js';
import type { Run } from '../sim/record.js';
import { World, type WorldOptions } from '../sim/world.js';
import { NodeCalls, type Symptom } from './calls.js';
import { NodeClock } from './clock.js';
import { NodeExecution } from './execution.js';
import { isTypoOf, refuseTypos, requireOneOf, unknownName } from './names.js';
import { currentContext, lastContext, CodeContext } from './code-context.js';

export interface NodeWorldOptions extends WorldOptions {
  faults?: readonly (Fault & Symptom)[];
  /** The real milliseconds for which the clock may stand still, waiting for real work. Default: 30,000. */
  realTimeLimit?: number;
}

export const OUTCOMES = ['transient', 'permanent', 'unknown', 'lost', 'hang'] as const;
export const FAULT_KEYS = 'name lane skip times code message outcome retryAfter duration error reply'.split(
  ' ',
);
const OPTIONS = 'seed faults crash secondCrash budget cutOff traced linger cap realTimeLimit'.split(' ');
const MOMENTS = ['start', 'before', 'after'];

function checkOptions(options: NodeWorldOptions): void {
  refuseTypos('A world', options, OPTIONS);
  for (const fault of options.faults ?? []) {
    refuseTypos('A fault', fault, FAULT_KEYS);
    if (fault.outcome !== undefined) requireOneOf('A fault has the outcome', fault.outcome, OUTCOMES);
  }
  for (const crash of [options.crash, options.secondCrash]) {
    if (!crash) continue;
    if (!Number.isInteger(crash.call) || crash.call < 0)
      throw new Error(
        `A crash needs a call's id, not ${inspect(crash.call)}. crashAt finds one by its name.`,
      );
    requireOneOf('A crash is at', crash.at, MOMENTS);
  }
}

/** Each run's world, keyed by the run's list of calls, which a copy of the run shares. */
const worldOf = new WeakMap<object, NodeWorld>();
const callsOn = new WeakMap<NodeClock, NodeCalls>();

/** A world for any Node code. It may share the process, and it refuses a plan that names what it lacks. */
export class NodeWorld extends World {
  declare readonly clock: NodeClock;
  declare readonly calls: NodeCalls;
  /** The names of its effects. A wrapped object lists its own only when asked. */
  readonly names: (() => Iterable<string>)[] = [];
  /** Checks of the finished run, which throw if it cannot be trusted. */
  readonly audits: (() => void)[] = [];
  private readonly declared = new Set<string>();
  private readonly servicesRandom: Random;

  constructor(readonly plan: NodeWorldOptions) {
    checkOptions(plan);
    super(plan, { Clock: NodeClock, Calls: NodeCalls, Execution: NodeExecution });
    this.clock.work.limit = plan.realTimeLimit ?? this.clock.work.limit;
    this.servicesRandom = this.random('services');
    callsOn.set(this.clock, this.calls);
  }

  override effect<Args extends unknown[], Result>(
    effect: Effect | string,
    plan: (...args: Args) => Plan<Result>,
  ): (...args: Args) => Promise<Result> {
    this.declared.add(typeof effect === 'string' ? effect : effect.name);
    const call = super.effect(effect, plan);
    return Object.freeze((...args: Args) => {
      const caller = lastContext();
      // Real work can wake code whose process has crashed.
      if (caller?.crashed) return new Promise<never>(() => undefined);
      const reply = call(...args);
      if (caller && caller.clock !== this.clock && currentContext()) awaitOtherWorld(reply, caller.clock);
      return reply;
    });
  }

  override async run<Loaded, Value, Observed = undefined>(
    entry: Entry<Loaded, Value, Observed>,
  ): Promise<Run<Value, Observed>> {
    const run = await super.run(entry);
    worldOf.set(run.calls, this);
    // Faults are checked after the run, since effects may be made as the code starts.
    if (run.started) for (const fault of this.plan.faults ?? []) this.checkFault(fault);
    for (const audit of this.audits) audit();
    return run;
  }

  /** A context for one call to a wrapped service. */
  service(): CodeContext {
    const hooks = {
      random: this.servicesRandom.next,
      fire: this.calls.fire,
      onSchedule: (wait: number) => wait,
    };
    return new CodeContext('service', this.clock, hooks);
  }

  effectNames(): string[] {
    return [...this.declared, ...this.names.flatMap((list) => [...list()])];
  }

  requireEffect(problem: string, name: string): void {
    if (!this.declared.has(name)) requireOneOf(problem, name, this.effectNames());
  }

  private checkFault({ name, lane }: Fault): void {
    this.requireEffect('A fault names the effect', name);
    if (lane === undefined) return;
    // A lane is data, and a run may rightly never reach one. So only what looks like a typo is refused.
    const lanes = this.calls.all.filter((call) => call.name === name).map((call) => call.lane);
    if (lanes.length === 0 || lanes.includes(lane)) return;
    if (lanes.every((each) => each === ''))
      throw new Error(`A fault names the lane ${inspect(lane)}, but the calls of "${name}" have no lanes.`);
    if (this.calls.all.some((call) => call.lane === lane)) return;
    const similar = lanes.filter((each) => isTypoOf(String(lane), each));
    if (similar.length > 0) throw unknownName('A fault names the lane', lane, similar);
  }
}

/** Makes the world of `clock` wait for a reply from another. */
function awaitOtherWorld(reply: Promise<unknown>, clock: NodeClock): void {
  const calls = callsOn.get(clock) as NodeCalls;
  const returned = (): void => void calls.callsToOtherWorlds--;
  calls.callsToOtherWorlds++;
  reply.then(returned, returned);
  clock.work.addPromise('World.effect', reply);
}

/** A crash at the call of this name that has `skip` others before it. It throws if the world has no such effect. */
export function crashAt(run: Run, name: string, at: CrashPoint['at'], skip = 0): CrashPoint[] {
  requireOneOf('A crash is at', at, MOMENTS);
  if (run.started) worldOf.get(run.calls)?.requireEffect('A crash names the effect', name);
  return crashAtCall(run, name, at, skip);
}

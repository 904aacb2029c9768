// What a sweep makes go wrong, and where.
import type { CrashPoint } from '../core/trace.js';
import type { Failure, Fault } from '../sim/faults.js';
import type { Call, Run } from '../sim/record.js';
import type { Symptom } from './calls.js';
import { refuseTypos, requireOneOf } from './names.js';
import { covers } from './shapes.js';
import { FAULT_KEYS, type NodeWorldOptions, OUTCOMES } from './world.js';

export type FaultOutcome = NonNullable<Failure['outcome']>;

/** A way to fail, which a sweep tries at each call in turn. */
export interface SweptFault extends Partial<Failure>, Symptom {
  /** An effect, or an object of them. Default: all. */
  name?: string;
  /** How many calls of that effect fail in a row. Default: 1. */
  times?: number;
}

/** A crash or a fault that a sweep adds to a run, at the call with the id `call`. */
export type Mishap =
  | { kind: 'crash'; call: number; name: string; at: CrashPoint['at'] }
  | { kind: 'fault'; call: number; name: string; fault: Fault & Symptom };

export interface MishapChoices {
  crashes: boolean | readonly string[];
  faults: readonly SweptFault[];
}

export function sweptFault(given: FaultOutcome | SweptFault): SweptFault {
  const fault = typeof given === 'string' ? { outcome: given } : given;
  const keys = FAULT_KEYS.filter((key) => key !== 'skip' && key !== 'lane');
  refuseTypos('A fault', fault, keys);
  for (const key of Object.keys(fault)) requireOneOf("A sweep's fault has the key", key, keys);
  if (fault.outcome !== undefined) requireOneOf('A fault has the outcome', fault.outcome, OUTCOMES);
  return fault;
}

function mishapsAt(call: Call, earlier: number, { crashes, faults }: MishapChoices): Mishap[] {
  const { id, name, status } = call;
  const answered = status === 'ok' || status === 'failed';
  const moments =
    answered && (crashes === true || covers(crashes || [], name)) ? (['before', 'after'] as const) : [];
  const fitting = answered
    ? faults.filter((fault) => fault.name === undefined || covers([fault.name], name))
    : [];
  const failure = { code: 'ECONNRESET', message: `simulated failure of ${name}`, times: 1 };
  return [
    ...moments.map((at): Mishap => ({ kind: 'crash', call: id, name, at })),
    ...fitting.map((fault): Mishap => ({
      kind: 'fault',
      call: id,
      name,
      fault: { ...failure, ...fault, name, skip: earlier },
    })),
  ];
}

/** Each mishap that can be added to a run, after those that it had. */
export function nextMishaps(run: Run, had: readonly Mishap[], choices: MishapChoices): Mishap[] {
  const last = had.at(-1);
  const seen = new Map<string, number>();
  return run.calls.flatMap((call) => {
    const earlier = seen.get(call.name) ?? 0;
    seen.set(call.name, earlier + 1);
    // A call that overlaps a crash could go wrong first, and so change where that crash falls.
    const follows =
      !last || (last.kind === 'crash' ? call.life > (run.calls[last.call]?.life ?? 0) : call.id > last.call);
    return follows && !call.late ? mishapsAt(call, earlier, choices) : [];
  });
}

export function planOf(
  mishaps: readonly Mishap[],
): Pick<NodeWorldOptions, 'crash' | 'secondCrash' | 'faults'> {
  const [crash, secondCrash] = mishaps.flatMap((each) =>
    each.kind === 'crash' ? [{ call: each.call, at: each.at }] : [],
  );
  // The later fault goes first, so that it also counts the call that the earlier one takes.
  const faults = mishaps.flatMap((each) => (each.kind === 'fault' ? [each.fault] : [])).reverse();
  return { crash, secondCrash, faults };
}

/** Whether the run got as far as the last of its mishaps. */
export function reached(run: Run, mishaps: readonly Mishap[]): boolean {
  const last = mishaps.at(-1);
  if (last?.kind === 'fault')
    return run.calls.filter(({ name }) => name === last.name).length > (last.fault.skip ?? 0);
  return !last || [run.crash, run.secondCrash].some((crash) => crash?.call === last.call);
}

import { Calls, type PendingCall, type Plan } from '../sim/calls.js';
import type { Failure } from '../sim/faults.js';
import type { NodeClock } from './clock.js';

/** What the caller gets from a failure, in place of the simulator's own error. */
export interface Symptom {
  /** Makes the error, for code that tells errors apart by their class. */
  error?(): unknown;
  /** Makes a reply, for a service that reports failure in one, as `fetch` does a 503. */
  reply?(): unknown;
}

/** A call whose effect is real, asynchronous code. */
export interface RealPlan extends Plan<unknown> {
  perform(): Promise<unknown>;
}

/** Calls whose effects may take real time. Such a call replies, fails or crashes only once its effect is complete. */
export class NodeCalls extends Calls {
  /** How many calls this world's code is awaiting from another world. */
  callsToOtherWorlds = 0;
  /** Runs a timer's callback as part of the run. */
  fire = (callback: () => void): void => callback();

  protected override answer(pending: PendingCall): void {
    const { call, plan, failure, crash } = pending;
    const { error, reply } = (failure ?? {}) as Symptom & Partial<Failure>;
    const { resolve, reject } = pending;
    if (error) pending.reject = () => reject(error());
    if (reply) pending.reject = () => resolve(reply() as never);
    const prevented = (crash?.at === 'before' && !this.late) || (failure && failure.outcome !== 'unknown');
    if (!('perform' in plan) || prevented) return super.answer(pending);

    const clock = this.options.clock as NodeClock;
    const finish = (apply: () => unknown): void => {
      // The simulator cannot tell a read from a write, so every call may have changed something.
      call.changed = true;
      if (call.status !== 'pending') return void (call.effect ??= this.effects++);
      pending.plan = { ...plan, apply };
      pending.scheduled = clock.at(clock.now, () => super.answer(pending));
    };
    (plan as RealPlan).perform().then(
      (value) => finish(() => value),
      (thrown: unknown) =>
        finish(() => {
          throw thrown;
        }),
    );
  }
}

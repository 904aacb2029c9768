import type { Plan } from './calls.js';
import type { Call } from './record.js';

/** What the world's services remember of the calls that took effect. It outlives a crash. */
export class AppliedEffects {
  private readonly replies = new Map<string, unknown>();
  private readonly done = new Set<string>();

  /** Applies a call's effect, unless its idempotency key has been seen. */
  apply<Result>(call: Call, plan: Plan<Result>): Result {
    const key = plan.key === undefined ? undefined : `${call.name} ${plan.key}`;
    if (key !== undefined && this.replies.has(key)) {
      call.remark = 'deduplicated';
      return structuredClone(this.replies.get(key)) as Result;
    }
    const reply = plan.apply();
    call.changed = true;
    if (key !== undefined) this.replies.set(key, structuredClone(reply));
    const onceFor = plan.onceFor ?? plan.deed;
    if (onceFor === undefined) return reply;
    const what = `${call.name} ${onceFor}`;
    if (this.done.has(what)) call.remark = 'duplicate';
    this.done.add(what);
    return reply;
  }
}

import type { TracedCall } from '../../core/trace.js';

export interface Retry {
  /** The first retry is attempt 2. */
  attempt: number;
  /** Milliseconds since the attempt before it ended. */
  wait: number;
}

const found = new WeakMap<readonly TracedCall[], Map<number, Retry>>();

/** By id, the calls that repeat one of the same name and item that had failed or been aborted in the same process. */
export function retriesOf(calls: readonly TracedCall[]): ReadonlyMap<number, Retry> {
  const known = found.get(calls);
  if (known) return known;
  const retries = new Map<number, Retry>();
  const latest = new Map<string, TracedCall>();
  for (const call of calls) {
    const subject = JSON.stringify([call.life, call.name, call.lane]);
    const before = latest.get(subject);
    latest.set(subject, call);
    if (!before || before.end > call.start || !['failed', 'aborted'].includes(before.status)) continue;
    retries.set(call.id, {
      attempt: (retries.get(before.id)?.attempt ?? 1) + 1,
      wait: call.start - before.end,
    });
  }
  found.set(calls, retries);
  return retries;
}

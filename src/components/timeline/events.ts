import { shorten } from '../../core/inspect.js';
import type { Mark, Tokens, Trace, TracedCall } from '../../core/trace.js';
import { retriesOf } from './retries.js';
import { say } from './strings.js';

export type RunEvent = TracedCall | Mark;

export function isCall(event: RunEvent): event is TracedCall {
  return 'id' in event;
}

/** Calls and marks, in the order in which they began. */
export function eventsOf({ calls, marks }: Trace): RunEvent[] {
  const events: RunEvent[] = [];
  let [next, life] = [0, 0];
  for (const mark of marks) {
    const begins = mark.kind === 'restart' || mark.kind === 'resumed';
    const precedes = (call?: TracedCall): boolean =>
      call !== undefined &&
      call.life <= life &&
      !begins &&
      (mark.kind === 'event' ? call.start < mark.time : call.start <= mark.time);
    while (precedes(calls[next])) events.push(calls[next++] as TracedCall);
    events.push(mark);
    if (begins) life++;
  }
  return events.concat(calls.slice(next));
}

/** A call in a few words: its name, and what it is about. */
export function callName({ name, lane, args }: TracedCall): string {
  // A lane that is named after the call says nothing of its subject.
  return `${name}(${shorten(lane && lane !== name ? lane : (args[0] ?? ''), 40)})`;
}

/** How a call ended. `calls` are all those of its run. */
export function outcomeOf(call: TracedCall, calls: readonly TracedCall[], lang: string): string {
  const { id, kind, status, tookEffect, remark, late, cost, tokens } = call;
  const unknown = { lost: 'lostAfterEffect', failed: 'failedAfterEffect' } as const;
  const retry = retriesOf(calls).get(id);
  const notes = [
    say(lang, tookEffect && (status === 'lost' || status === 'failed') ? unknown[status] : status),
    retry && say(lang, 'retry', { ...retry }),
    remark && say(lang, remark),
    kind === 'compensation' && say(lang, kind),
    late && say(lang, 'late'),
    cost > 0 && say(lang, 'costs', { cost }),
    tokens && say(lang, 'tokens', tokens),
  ];
  return notes.filter(Boolean).join(', ');
}

/** How many calls are in flight from each instant on. A reply at one instant comes before a call at it. */
export function inFlightSteps(calls: readonly TracedCall[]): [time: number, count: number][] {
  const changes = new Map<number, number>();
  for (const { start, end } of calls) {
    changes.set(start, (changes.get(start) ?? 0) + 1);
    changes.set(end, (changes.get(end) ?? 0) - 1);
  }
  let count = 0;
  return [...changes].sort(([a], [b]) => a - b).map(([time, change]) => [time, (count += change)]);
}

export function totalsOf({ calls, duration, budget }: Trace, lang: string): string {
  const peak = inFlightSteps(calls).reduce((most, [, count]) => Math.max(most, count), 0);
  const paid = calls.filter(({ kind }) => kind === 'agent');
  const cost = calls.reduce((sum, call) => sum + call.cost, 0);
  const tokens = calls.flatMap((call) => call.tokens ?? []);
  const sumOf = (side: keyof Tokens): number => tokens.reduce((sum, each) => sum + each[side], 0);
  const totals = say(lang, 'totals', { calls: calls.length, duration, peak });
  const sentences = [
    totals,
    paid.length > 0 && say(lang, 'cost', { calls: paid.length, cost }),
    tokens.length > 0 && say(lang, 'allTokens', { input: sumOf('input'), output: sumOf('output') }),
    budget?.calls !== undefined && say(lang, 'callBudget', { calls: budget.calls }),
    budget?.cost !== undefined && say(lang, 'costBudget', { cost: budget.cost }),
  ];
  return sentences.filter(Boolean).join(' ');
}

import { absentIn } from './absent.js';
import type { Finding } from './finding.js';
import { inspect } from './inspect.js';

/** `failed` is the fault of the learner's code, and `error` that of the grader or the runtime. */
export interface FailedOutcome {
  status: 'failed' | 'error';
  finding: Finding;
}

// Kept beside the errors, not on them, so that learner code cannot forge one by throwing a lookalike.
const outcomes = new WeakMap<object, FailedOutcome>();

/** An error that carries its own explanation to the report. */
export function errorWithOutcome(status: FailedOutcome['status'], finding: Finding): Error {
  const error = new Error(`${finding.key} ${inspect(finding.values ?? {}, 600)}`);
  outcomes.set(error, { status, finding: { stack: error.stack, ...finding } });
  return error;
}

/** Explains any thrown value. */
export function failedOutcomeOf(thrown: unknown): FailedOutcome {
  return outcomes.get(thrown as object) ?? { status: 'failed', finding: describeThrow(thrown) };
}

function describeThrow(thrown: unknown): Finding {
  const text = inspect(thrown, 600);
  const stack = stackOf(thrown);
  if (text.startsWith('RangeError: Maximum call stack')) return { key: 'ensayo.recursion', stack };
  if (/^(Range|Internal)Error: (invalid string length|string too long)/i.test(text))
    return { key: 'ensayo.long-string', stack };
  // Outside an `async` function, the sandbox reads `await (x)` as a call.
  if (text === 'ReferenceError: await is not defined')
    return { key: 'ensayo.syntax', values: { error: { key: 'ensayo.syntax.await' } }, stack };
  const name = absentIn(text);
  if (name) return { key: 'ensayo.absent', values: { name }, stack };
  return { key: 'ensayo.threw', values: { error: text }, stack };
}

function stackOf(thrown: unknown): string | undefined {
  try {
    const stack: unknown = thrown instanceof Error ? thrown.stack : undefined;
    return typeof stack === 'string' ? stack.slice(0, 4000) : undefined;
  } catch {
    return undefined;
  }
}

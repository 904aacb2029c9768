// What the host and the sandbox tell each other about a run with recorded replies.
import type { JsonObject } from '../core/json.js';
import type { ToolSpec } from '../sim/brief.js';
import type { Answer, ChatRequest } from './request.js';

/** The cap on the calls that one run sends. */
export const DEFAULT_CALLS = 20;
export const MOST_CALLS = 200;

export const FAULTS = ['transient', 'permanent', 'unknown', 'hang'] as const;
export const CRASHES = ['before', 'after'] as const;

/** A fault, or a crash, added at one call: the `nth` of that name, counting from 1 across restarts. */
export interface InjectedFailure {
  name: string;
  nth: number;
  kind: (typeof FAULTS)[number] | (typeof CRASHES)[number];
}

export interface RecordedReplies {
  /** For the exercise's own `world.ts`. */
  scenario: JsonObject;
  /** By `keyOf` the request, in the order asked. Null stands for an answer that is still awaited. */
  answers: Record<string, (Answer | null)[]>;
  /** A request that is made more often than it was recorded gets its answers again. */
  reuse: boolean;
  /** Virtual milliseconds for which the run goes on past a call with no answer, to find those that overlap it. */
  lookAhead: number;
  injectedFailures: readonly InjectedFailure[];
}

/** A call that has no answer yet. */
export interface UnansweredCall {
  call: number;
  start: number;
  request: ChatRequest;
  specs: ToolSpec[];
  /** How many calls made the same request before it. */
  repeat: number;
}

/** What the calls of one run needed from the recording. */
export interface CallSummary {
  /** The calls that the recording has no answer for. */
  wanted: UnansweredCall[];
  /** How many calls got an answer that an earlier one had had. */
  reused: number;
  /** The names of the agent steps that were called and that kept their script. */
  scripted: string[];
  /** The injected failures whose call was never made. */
  unmet: InjectedFailure[];
}

/** The key of the finding that ends a run at a call with no answer. */
export const UNANSWERED = 'ensayo.unanswered-call';

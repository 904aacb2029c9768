import type { Finding, Location } from './finding.js';
import type { JsonObject } from './json.js';
import type { MachineRun } from './machine.js';
import type { WrittenPicture } from './pictures.js';

/** `agent` is a paid model call, `checkpoint` a write to the store, `compensation` an undo, and `step` anything else. */
export type CallKind = 'step' | 'agent' | 'checkpoint' | 'compensation';

/**
 * `ok` and `failed` calls were answered. A `lost` call was in flight at a crash,
 * an `aborted` one was cancelled by its signal, and a `pending` one was never answered.
 */
export type CallStatus = 'ok' | 'failed' | 'lost' | 'aborted' | 'pending';

/**
 * A `duplicate` had an effect that another call had already had. A `deduplicated` call was answered from its
 * idempotency key, with no effect. An `overtaken` one took effect after a later call.
 */
export type CallRemark = 'duplicate' | 'deduplicated' | 'overtaken';

/** Where a process dies: as a call starts, just before its effect, or between its effect and its reply. */
export type CrashPoint = { call: number; at: 'start' | 'before' | 'after' };

/** What a real model read and wrote for one call. */
export type Tokens = { input: number; output: number };

/** One call to the world. Times are virtual milliseconds since the run began. */
export interface TracedCall {
  /** Calls count from 0 in the order made, across restarts. */
  id: number;
  name: string;
  kind: CallKind;
  /** The item that the call works on; empty for a call about the whole job. */
  lane: string;
  /** How many restarts came before the call. */
  life: number;
  start: number;
  /** When it was answered or lost; the end of the trace for a pending call. */
  end: number;
  status: CallStatus;
  /** A lost or failed call may have taken effect. */
  tookEffect: boolean;
  remark?: CallRemark;
  /** It was made, or still in flight, after the learner's promise settled. */
  late: boolean;
  cost: number;
  tokens?: Tokens;
  /** Arguments and result (or error) as short, readable text. */
  args: string[];
  result?: string;
  /** Where the learner's code made the call. The simulator records `stack`, and the host resolves it. */
  location?: Location;
  /** An index into the trace's `stacks`. */
  stack?: number;
}

/** A write to, or with a null value a removal from, a named space such as `files` or `store`. */
export interface Change {
  time: number;
  call: number;
  space: string;
  key: string;
  value: string | null;
}

export interface Mark {
  kind: 'crash' | 'restart' | 'suspended' | 'resumed' | 'event' | 'returned' | 'threw' | 'stuck';
  time: number;
  /** The returned or thrown value, or the event's name, as text. */
  detail?: string;
}

/** A line of an agent's run, as its model saw it. */
export interface TranscriptLine {
  kind: 'task' | 'thought' | 'call' | 'observation' | 'error' | 'answer';
  time: number;
  text: string;
}

/** All that a run did, as plain JSON. */
export interface Trace {
  duration: number;
  calls: TracedCall[];
  marks: Mark[];
  /** Each space's contents before the run. With `changes`, they give its contents at any instant. */
  initial: Record<string, Record<string, string>>;
  changes: Change[];
  /** The most calls that the exercise allows in flight. */
  cap?: number;
  budget?: { calls?: number; cost?: number };
  transcript?: TranscriptLine[];
  machine?: MachineRun;
  /** The distinct stack traces of the calls. Thousands of calls share a handful. */
  stacks?: string[];
}

/** What the `run` function of a `world.ts` returns. */
export interface Replay {
  /** The scenario as played. */
  scenario: JsonObject;
  /** The scenario's `crash` field takes a `CrashPoint`, or null for none, so the learner may move the crash. */
  canCrash?: boolean;
  trace: Trace;
  /** What is wrong with the run, if anything. */
  finding?: Finding;
  /** What the code wrote, if the scenario gave it `pictures`. */
  pictures?: WrittenPicture[];
}

import type { JsonObject } from './json.js';

/** A message before translation. A value may be another message. */
export interface Message {
  key: string;
  values?: Readonly<Record<string, string | number | Message>>;
}

/** A line in one of the learner's files. */
export interface Location {
  file: string;
  line: number;
}

/** What is wrong, as data: why a test or a criterion fails, or what a warning is about. */
export interface Finding extends Message {
  /** A stack trace. The report takes the learner's line from it. */
  stack?: string;
  /** The id of the known mistake that the run shows. */
  mistake?: string;
  /** What the exercise's `world.ts` needs to play the failing run again. */
  scenario?: JsonObject;
  /** Scenarios that might show the same fault in a shorter run, smallest first. */
  smaller?: JsonObject[];
  /** The id of the call at which the run went wrong. */
  call?: number;
  /** The document's body at the failure, as text. */
  dom?: string;
  /** It comes from the hidden tests, so a learner may not be shown it. */
  hidden?: boolean;
}

/**
 * The message at the bottom of a chain of `cause` values. Outer ones add context, as in "The batch had corrupt photos.
 * {cause}".
 */
export function innermost({ key, values }: Message): Message {
  return typeof values?.cause === 'object' ? innermost(values.cause) : { key, values };
}

/** The sandbox did not start, as when its download fails. Trying again may help. */
export const NO_SANDBOX = 'ensayo.no-sandbox';

/** A hidden test failed whose title is no criterion's. */
export const UNPLACED_TEST = 'ensayo.unplaced-test';

/** The finding for a fault of the runtime or of the course, never of the learner's. */
export function faultFinding(detail: unknown): Finding {
  return { key: 'ensayo.fault', values: { detail: String(detail) } };
}

import type { RunningLoops } from '../../core/running-loops.js';
import type { Job, RuntimeEvent } from '../../core/runtime.js';
import type { LoadedJob } from '../../harness/job.js';

/** A job as the guest gets it. Sources stay on the host, which compiles them on request. */
export type GuestJob = LoadedJob & {
  paths: string[];
  learnerFolder: string;
  declared: string[];
  timeout: number;
  testFiles?: string[];
  variant?: object;
};

/** What the host offers the code inside QuickJS. Data crosses as JSON. */
export interface GuestHost {
  ready(api: GuestApi): void;
  emit(event: string): void;
  /** The module's wrapper and its imports, or a finding. */
  compile(
    path: string,
    trusted: boolean,
  ): [wrapper: (...globals: unknown[]) => unknown, imports: string] | string;
}

export interface GuestApi {
  addBuiltIns(globals: Record<string, object>): void;
  addFakeTimers(library: object): void;
  addCollation(part: object): void;
  /** The harness's view of the globals, through which a DOM replaces `Event`. */
  harnessGlobal: object;
  addLibraries(libraries: Record<string, object>): void;
  start(job: string): void;
  /** Runs the next callback. False once the job is over. */
  turn(): boolean;
  warnUnhandled(thrown: unknown): void;
  runningLoops: RunningLoops;
  endlessLoopStack(): string | undefined;
  loopsAreCounted(): boolean | undefined;
}

export type ToWorker = Job;
/** `done` follows a job's last event. A worker that is not `reusable` holds memory that is freed only by terminating it. */
export type FromWorker = RuntimeEvent | { type: 'done'; reusable: boolean };

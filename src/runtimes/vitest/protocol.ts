import type { Job } from '../../core/runtime.js';

export interface HostRequest {
  job: Job;
  /** Where the program's files are laid out. */
  root: string;
  /** The project whose packages the code may import. */
  packagesFrom: string;
}

/** Posted straight on the thread's port, which delivers it even if the thread then blocks. Vitest's reports wait for a timer. */
export interface ThreadMessage {
  ensayo: string;
}

/** The suite that stands for a `run` job. */
export const RUN_SUITE = 'ensayo-run.test.js';
/** Loads the dependencies before the job begins. */
export const SETUP_FILE = 'ensayo-setup.js';

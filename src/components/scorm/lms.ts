import type { ScormVersion } from './settings.js';

/** The platform's object. Some give booleans and numbers where the standards ask for text. */
export type Api = Record<string, (...args: string[]) => unknown>;

const DIALECTS = {
  '1.2': {
    api: 'API',
    calls: {
      open: 'LMSInitialize',
      close: 'LMSFinish',
      get: 'LMSGetValue',
      set: 'LMSSetValue',
      commit: 'LMSCommit',
    },
    fields: {
      learnerId: 'cmi.core.student_id',
      learnerName: 'cmi.core.student_name',
      mode: 'cmi.core.lesson_mode',
      credit: 'cmi.core.credit',
      status: 'cmi.core.lesson_status',
      location: 'cmi.core.lesson_location',
      exit: 'cmi.core.exit',
      time: 'cmi.core.session_time',
      score: 'cmi.core.score.raw',
      min: 'cmi.core.score.min',
      max: 'cmi.core.score.max',
      data: 'cmi.suspend_data',
    },
  },
  '2004': {
    api: 'API_1484_11',
    calls: { open: 'Initialize', close: 'Terminate', get: 'GetValue', set: 'SetValue', commit: 'Commit' },
    fields: {
      learnerId: 'cmi.learner_id',
      learnerName: 'cmi.learner_name',
      mode: 'cmi.mode',
      credit: 'cmi.credit',
      status: 'cmi.completion_status',
      location: 'cmi.location',
      exit: 'cmi.exit',
      time: 'cmi.session_time',
      score: 'cmi.score.raw',
      min: 'cmi.score.min',
      max: 'cmi.score.max',
      data: 'cmi.suspend_data',
      scaled: 'cmi.score.scaled',
      success: 'cmi.success_status',
    },
  },
} as const;

type Field = keyof (typeof DIALECTS)['2004']['fields'];

const withParents = (frame: Window): Window[] =>
  frame.parent === frame ? [frame] : [frame, ...withParents(frame.parent)];

/** Looks where the standards say: up the frames, and then up those of the window that opened this one. */
export function findApi(version: ScormVersion): Api | undefined {
  const opener = top?.opener as Window | null;
  for (const frame of [window, ...(opener && !opener.closed ? [opener] : [])].flatMap(withParents)) {
    try {
      const api = (frame as unknown as Record<string, Api | undefined>)[DIALECTS[version].api];
      if (api) return api;
    } catch {
      // A frame of another origin.
    }
  }
  return undefined;
}

/** One session with the platform, in either standard. Nothing throws: a write returns whether the platform accepted it. */
export class Lms {
  private readonly openedAt = Date.now();

  private constructor(
    private readonly api: Api,
    private readonly version: ScormVersion,
  ) {}

  static open(api: Api, version: ScormVersion): Lms | undefined {
    const lms = new Lms(api, version);
    // Some platforms open the session themselves, and refuse to open it again.
    return lms.call('open', '') === 'true' || lms.get('learnerId') ? lms : undefined;
  }

  /** The platform's score, out of 100. */
  get score(): number | undefined {
    const [raw, scaled] = [this.get('score'), this.get('scaled')].map(parseFloat) as [number, number];
    const known = [raw, Number((scaled * 100).toFixed(5))].filter(Number.isFinite);
    return known.length > 0 ? Math.max(...known) : undefined;
  }

  get(field: Field): string {
    const name = this.nameOf(field);
    return name ? this.call('get', name) : '';
  }

  /** A field that this standard lacks is passed over. */
  set(field: Field, value: string): boolean {
    const name = this.nameOf(field);
    return !name || this.call('set', name, value) === 'true';
  }

  /** Never lowers the score. */
  raiseScore(percent: number): boolean {
    if (percent <= (this.score ?? -1)) return true;
    this.set('min', '0');
    this.set('max', '100');
    return [this.set('scaled', (percent / 100).toFixed(4)), this.set('score', String(percent))].every(
      Boolean,
    );
  }

  /** Never takes a completion back. */
  raiseStatus(isComplete: boolean): boolean {
    const status = this.get('status');
    if (['completed', 'passed'].includes(status)) return true;
    if (isComplete) return this.set('status', 'completed') && this.set('success', 'passed');
    return ['incomplete', 'failed'].includes(status) || this.set('status', 'incomplete');
  }

  commit(): boolean {
    // Always "suspend", since any other exit lets the platform drop the work. Set at each commit, since the tab may die.
    this.set('exit', 'suspend');
    this.set('time', this.timeSpent());
    return this.call('commit', '') === 'true';
  }

  close(): void {
    this.set('time', this.timeSpent());
    this.call('close', '');
  }

  private timeSpent(): string {
    const seconds = Math.max(0, Math.round((Date.now() - this.openedAt) / 1000));
    if (this.version === '2004') return `PT${seconds}S`;
    const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
    return parts.map((part) => String(Math.floor(part)).padStart(2, '0')).join(':');
  }

  private nameOf(field: Field): string | undefined {
    return (DIALECTS[this.version].fields as Partial<Record<Field, string>>)[field];
  }

  private call(name: keyof (typeof DIALECTS)['2004']['calls'], ...args: string[]): string {
    try {
      return String(this.api[DIALECTS[this.version].calls[name]]?.(...args) ?? '');
    } catch {
      return '';
    }
  }
}

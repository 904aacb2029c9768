import { callName } from '../components/timeline/events.js';
import { textTimeline } from '../components/timeline/text-timeline.js';
import { translate } from '../core/explain.js';
import { shorten } from '../core/inspect.js';
import type { Trace, TracedCall } from '../core/trace.js';
import type { Run } from '../sim/record.js';

export interface TimelineOptions {
  /** Default: `en`. */
  lang?: string;
  /** The id of a call to point at. */
  call?: number;
  /** Sentences to put above the picture. Default: why the run threw or got stuck, if it did. */
  notes?: readonly string[];
}

const ARGUMENT_LENGTH = 60;

function traceOf({ trace }: Run): Trace {
  if (!trace) throw new Error('A timeline needs a World made with traced: true.');
  return trace;
}

/** Why a run did not return, in a sentence. */
export function endingOf({ ending }: Run, lang = 'en'): string | undefined {
  return ending.status === 'returned' ? undefined : translate(ending.finding, { lang, messages: MESSAGES });
}

const MESSAGES = {
  'ensayo.real-work': {
    es: 'El código esperó más de {milliseconds} ms reales a `{what}`. Si necesita más, sube `realTimeLimit`.',
    en: 'The code waited more than {milliseconds} real ms for `{what}`. If it needs longer, raise `realTimeLimit`.',
  },
};

/**
 * A call with all its arguments, since text cannot be expanded as a timeline can, and the one that varies is seldom the
 * first.
 */
function withArguments(call: TracedCall): string {
  if (call.lane) return callName(call);
  const given = call.args.slice(0, call.args.findLastIndex((arg) => arg !== 'undefined') + 1);
  return `${call.name}(${given.map((arg) => shorten(arg, ARGUMENT_LENGTH)).join(', ')})`;
}

/** A traced run as text, a line for each call. A long one keeps what is near its ends, its crashes and `call`. */
export function timelineText(run: Run, { lang = 'en', call }: TimelineOptions = {}): string {
  return textTimeline(
    { scenario: {}, trace: traceOf(run), finding: { key: '', call } },
    lang,
    withArguments,
  ).join('\n');
}

/** A traced run as a page that needs no server, script or other file. */
export async function timelineHtml(
  run: Run,
  { lang = 'en', call, notes }: TimelineOptions = {},
): Promise<string> {
  const trace = traceOf(run);
  const { timelinePage } = await import('./timeline-page.js');
  return timelinePage(trace, notes ?? [endingOf(run, lang) ?? ''], lang, call);
}

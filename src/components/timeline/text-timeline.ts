import { shorten } from '../../core/inspect.js';
import type { Replay, TracedCall } from '../../core/trace.js';
import { stepSentence } from '../machine/sentence.js';
import { callName, eventsOf, isCall, outcomeOf, type RunEvent } from './events.js';
import { say } from './strings.js';

/** A run of more events than this is cut down to those near its start, its marks and its fault. */
const LONGEST_IN_FULL = 24;
const NEAR = 3;

function sentence(
  event: RunEvent,
  calls: readonly TracedCall[],
  lang: string,
  nameOf: typeof callName,
): string {
  if (!isCall(event))
    return `== ${say(lang, event.kind)} ${shorten(event.detail ?? '', 60)}`.replace(/\s+/g, ' ').trim();
  const { location } = event;
  const ending = outcomeOf({ ...event, cost: 0 }, calls, lang);
  const outcome = ending === say(lang, 'ok') ? '' : `: ${ending}`;
  return `${nameOf(event)}${outcome}${location ? `  [${location.file}:${location.line}]` : ''}`;
}

/** The timeline as lines of text. */
export function textTimeline({ trace, finding }: Replay, lang: string, nameOf = callName): string[] {
  const events = eventsOf(trace);
  const isFault = (event: RunEvent): boolean => isCall(event) && event.id === finding?.call;
  const landmarks = events.flatMap((event, index) =>
    index === 0 || !isCall(event) || isFault(event) ? [index] : [],
  );
  const width = 2 * String(trace.duration).length + 1;
  const lines: string[] = [];
  let skipped = 0;
  const noteSkipped = (): void => {
    if (skipped > 0) lines.push(`${' '.repeat(width + 5)}${say(lang, 'skipped', { count: skipped })}`);
    skipped = 0;
  };
  for (const [index, event] of events.entries()) {
    if (
      events.length > LONGEST_IN_FULL &&
      !landmarks.some((landmark) => Math.abs(landmark - index) <= NEAR)
    ) {
      skipped++;
      continue;
    }
    noteSkipped();
    const when = isCall(event) ? `${event.start}–${event.end}` : String(event.time);
    lines.push(
      `${when.padStart(width)} ms  ${sentence(event, trace.calls, lang, nameOf)}${isFault(event) ? `  ◀ ${say(lang, 'here')}` : ''}`,
    );
  }
  noteSkipped();
  const steps = trace.machine?.steps ?? [];
  const end = steps.findIndex(({ problem }) => problem) + 1 || steps.length;
  const moves = steps.slice(Math.max(0, end - LONGEST_IN_FULL / 2), end);
  return [...lines, ...moves.map((step) => stepSentence(trace.machine!.chart, step, lang))];
}

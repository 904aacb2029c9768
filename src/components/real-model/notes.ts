// What the pane and the command both say about a run.
import type { Exercise } from '../../core/exercise.js';
import { shorten } from '../../core/inspect.js';
import { explainIn } from '../../core/report.js';
import type { TracedCall } from '../../core/trace.js';
import type { InjectedFailure } from '../../real-model/protocol.js';
import { type Recorded, REQUEST_CHARACTERS, type Stop } from '../../real-model/record.js';
import { RECORDING_CHARACTERS } from '../../real-model/recording.js';
import type { ChatRequest, ModelFailure } from '../../real-model/request.js';
import { say } from './strings.js';

export interface Note {
  tone: 'plain' | 'warn' | 'bad';
  text: string;
  /** The words of the code or of the server, to show as they are. */
  quote?: string;
}

const EXPLAINED = [
  'UNREACHABLE',
  'QUOTA',
  'UNAUTHORIZED',
  'NOT_FOUND',
  'REDIRECTED',
  'BAD_REPLY',
  'TRUNCATED',
  'TIMEOUT',
] as const;
const FAILURES_TOLD = 3;

export const callLabel = ({ name, nth }: Omit<InjectedFailure, 'kind'>): string => `${name}#${nth}`;

export const lastMessage = ({ messages }: ChatRequest): string => messages.at(-1)?.content ?? '';

/** Each call as an injected failure names it. */
export function numbered(calls: readonly TracedCall[]): Omit<InjectedFailure, 'kind'>[] {
  const counts = new Map<string, number>();
  return calls.map(({ name }) => ({ name, nth: counts.set(name, (counts.get(name) ?? 0) + 1).get(name)! }));
}

function failureNote({ code, message }: ModelFailure, lang: string): Note {
  const key = EXPLAINED.find((each) => each === code) ?? 'failedCall';
  return { tone: 'warn', text: say(lang, key), quote: `${code}: ${message}` };
}

function stopNote(stop: Stop, lang: string, origin: string | undefined): Note {
  if (stop.why !== 'failure') {
    const most = stop.why === 'full' ? RECORDING_CHARACTERS : REQUEST_CHARACTERS;
    return { tone: 'warn', text: say(lang, stop.why, { ...stop, most }) };
  }
  if (origin && stop.failure.code === 'UNREACHABLE')
    return { tone: 'bad', text: say(lang, 'cors', { origin }) };
  return { ...failureNote(stop.failure, lang), tone: 'bad' };
}

/** How the run ended, and then what to know in reading it. `origin` is the page's, in a browser. */
export function notesOn(
  { recording, run, stop }: Recorded,
  exercise: Exercise,
  lang: string,
  origin?: string,
): Note[] {
  const notes: Note[] = stop ? [stopNote(stop, lang, origin)] : [];
  const add = (tone: Note['tone'], text: string, quote?: string): unknown =>
    notes.push({ tone, text, quote });
  if (!run) return notes;
  if ('halted' in run)
    return [...notes, { tone: 'bad', text: explainIn(exercise, run.halted, lang).message }];
  const { trace, finding } = run.replay;
  const { wanted, reused, scripted, unmet } = run.summary;
  const calls = numbered(trace.calls);
  const [missing] = wanted;
  // With a call unanswered, any ending is only what the code does without that answer.
  if (missing) {
    const call = callLabel(calls[missing.call]!);
    if (!stop) add('warn', say(lang, 'notRecorded', { call }), shorten(lastMessage(missing.request), 300));
  } else if (finding) add('bad', explainIn(exercise, finding, lang).message);
  else add('plain', say(lang, 'returned'), trace.marks.find(({ kind }) => kind === 'returned')?.detail);

  const failures = new Map(
    recording.exchanges.flatMap((each) => ('error' in each ? [[each.error.code, each.error]] : [])),
  );
  for (const failure of [...failures.values()].slice(0, FAILURES_TOLD))
    notes.push(failureNote(failure, lang));
  if (reused > 0) add('plain', say(lang, 'reused', { count: reused }));
  if (scripted.length > 0) add('plain', say(lang, 'scripted', { names: scripted.join(', ') }));
  if (missing) return notes;
  if (!trace.calls.some(({ kind }) => kind === 'agent')) add('plain', say(lang, 'noCalls'));
  const made = [...new Map(calls.map(({ name, nth }) => [name, `${name} ×${nth}`])).values()].join(', ');
  for (const failure of unmet)
    add('warn', say(lang, 'unmet', { call: callLabel(failure), calls: made || '–' }));
  return notes;
}

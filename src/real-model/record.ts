import { checkEndpoint, type Endpoint, holdsKey } from './endpoint.js';
import { LiveCalls } from './live-calls.js';
import type { InjectedFailure, UnansweredCall } from './protocol.js';
import { type Recording, RECORDING_CHARACTERS } from './recording.js';
import { type ModelRun, type CodeToPlay, playWith } from './replay.js';
import { keyOf, type ModelFailure } from './request.js';

export const REQUEST_CHARACTERS = 200_000;
const LOOK_AHEAD = 2000;

export interface RecordOptions {
  endpoint: Endpoint;
  /** The most calls to send. */
  maxCalls: number;
  injectedFailures?: readonly InjectedFailure[];
  /** Aborting drops the pending calls. The answers that have come are kept, and their run is drawn. */
  signal?: AbortSignal;
  /** `landed` counts the calls that have ended. It is named after the placeholder of an interface string. */
  onProgress?(progress: { sent: number; landed: number }): void;
}

/** Why a run was left with calls unanswered. */
export type Stop =
  | { why: 'cancelled' | 'full' | 'largeRequest' | 'keyInCode' }
  | { why: 'cap'; calls: number }
  | { why: 'failure'; failure: ModelFailure };

export interface Recorded {
  recording: Recording;
  /** Absent if the code was refused. */
  run?: ModelRun;
  stop?: Stop;
}

/**
 * Runs the code against a real model, adding to `from`. The sandbox has no network and no key: it plays until it needs
 * answers, the host fetches those, and it plays again from the start. A bad endpoint throws an `EndpointError` before
 * anything runs.
 */
export async function record(code: CodeToPlay, from: Recording, options: RecordOptions): Promise<Recorded> {
  const { maxCalls, injectedFailures = [], signal, onProgress } = options;
  const endpoint = checkEndpoint(options.endpoint);
  // Its run, which may be saved as a page, could show the key.
  if (Object.values(code.files).some((text) => holdsKey(text, endpoint.key)))
    return { recording: from, stop: { why: 'keyInCode' } };
  const over = new AbortController();
  const stopping = signal ? AbortSignal.any([signal, over.signal]) : over.signal;
  const liveCalls: LiveCalls = new LiveCalls(endpoint, from.exchanges, stopping, () =>
    onProgress?.({ sent: liveCalls.sent, landed: liveCalls.finished }),
  );
  const playAhead = (lookAhead: number): Promise<ModelRun> =>
    playWith(code, from, { answers: liveCalls.answers, reuse: false, lookAhead, injectedFailures });

  function obstacleTo({ request }: UnansweredCall): Stop | undefined {
    const text = keyOf(request);
    if (holdsKey(text, endpoint.key)) return { why: 'keyInCode' };
    if (text.length > REQUEST_CHARACTERS) return { why: 'largeRequest' };
    if (liveCalls.characters + text.length > RECORDING_CHARACTERS) return { why: 'full' };
    return liveCalls.sent < maxCalls ? undefined : { why: 'cap', calls: maxCalls };
  }

  /** Sends the calls, each when it is due, until one ends and the run must be played again. */
  async function sendUnanswered(wanted: UnansweredCall[], finished: number): Promise<Stop | undefined> {
    const isCurrent = (): boolean => liveCalls.finished === finished && !stopping.aborted && !liveCalls.fatal;
    let obstacle: Stop | undefined;
    for (const call of wanted.filter((each) => !liveCalls.has(each))) {
      if ((obstacle = obstacleTo(call))) break;
      while (isCurrent() && liveCalls.delayOf(call) > 0) await liveCalls.pause(liveCalls.delayOf(call));
      if (isCurrent()) liveCalls.send(call);
    }
    if (isCurrent() && liveCalls.sent === liveCalls.finished) return obstacle;
    if (isCurrent()) await liveCalls.pause();
    if (stopping.aborted) return { why: 'cancelled' };
    return liveCalls.fatal && { why: 'failure', failure: liveCalls.fatal };
  }

  try {
    for (;;) {
      const { finished } = liveCalls;
      const run = await playAhead(LOOK_AHEAD);
      if ('halted' in run || run.summary.wanted.length === 0)
        return { recording: { ...from, exchanges: liveCalls.exchanges }, run };
      const stop = await sendUnanswered(run.summary.wanted, finished);
      if (!stop) continue;
      over.abort();
      return { recording: { ...from, exchanges: liveCalls.exchanges }, run: await playAhead(0), stop };
    }
  } finally {
    over.abort();
  }
}

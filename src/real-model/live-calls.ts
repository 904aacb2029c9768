import { ask } from './ask.js';
import type { CheckedEndpoint } from './endpoint.js';
import type { RecordedReplies, UnansweredCall } from './protocol.js';
import type { Exchange } from './recording.js';
import { answersByKey } from './replay.js';
import { type Answer, keyOf, type ModelFailure } from './request.js';

/** No other call would fare better after one of these, so they end the run and are not recorded. */
const FATAL = ['QUOTA', 'UNAUTHORIZED', 'NOT_FOUND', 'REDIRECTED', 'BAD_REPLY'];
/** The longest that a retry really waits after a failure, in milliseconds, whatever the code's own backoff. */
const LONGEST_BACKOFF = 60_000;

interface Slot {
  key: string;
  exchange?: Exchange;
  /** For a call of this run: its virtual start, and the real time at which it was sent. */
  sent?: { start: number; at: number };
}

/** The calls of one run to a real model: those that are recorded, and those still awaiting a reply. */
export class LiveCalls {
  sent = 0;
  /** Calls that have ended, however that was. */
  finished = 0;
  characters = 0;
  fatal: ModelFailure | undefined;
  private readonly slots: Slot[] = [];
  private reached = false;
  private wake: (() => void) | undefined;

  constructor(
    private readonly endpoint: CheckedEndpoint,
    earlier: readonly Exchange[],
    private readonly signal: AbortSignal,
    private readonly onChange: () => void,
  ) {
    for (const exchange of earlier) this.slots.push({ key: keyOf(exchange.request), exchange });
    this.characters = JSON.stringify(earlier).length;
    signal.addEventListener('abort', () => this.wake?.());
  }

  get exchanges(): Exchange[] {
    return this.slots.flatMap(({ exchange }) => exchange ?? []);
  }

  get answers(): RecordedReplies['answers'] {
    return answersByKey(this.slots.map(({ key, exchange }) => [key, exchange ?? null]));
  }

  has({ request, repeat }: UnansweredCall): boolean {
    const key = keyOf(request);
    return this.slots.filter((slot) => slot.key === key).length > repeat;
  }

  /**
   * Real milliseconds until a call may be sent. A pending call could still be answered before this one's virtual start,
   * and change what the code asks. And a wait after a failure is meant for the server, so it is really waited.
   */
  delayOf({ start }: UnansweredCall): number {
    const times = this.slots.map(({ sent, exchange }) => {
      if (!sent || (exchange && 'reply' in exchange)) return 0;
      return sent.at + Math.min(start - sent.start, exchange ? exchange.ms + LONGEST_BACKOFF : Infinity);
    });
    return Math.max(0, ...times) - performance.now();
  }

  send({ request, specs, start }: UnansweredCall): void {
    const slot: Slot = { key: keyOf(request), sent: { start, at: performance.now() } };
    this.slots.push(slot);
    this.sent++;
    this.characters += slot.key.length;
    const finish = (answer?: Answer): void => {
      if (answer && !this.isFatal(answer)) slot.exchange = { model: this.endpoint.model, request, ...answer };
      this.characters += JSON.stringify(answer ?? '').length;
      this.finished++;
      this.onChange();
      this.wake?.();
    };
    ask(this.endpoint, request, specs, this.signal).then(finish, () => finish());
    this.onChange();
  }

  /** Waits until a call ends, the run is cancelled, or `ms` pass. */
  async pause(ms?: number): Promise<void> {
    if (this.signal.aborted) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    await new Promise<void>((resolve) => {
      this.wake = resolve;
      if (ms !== undefined) timer = setTimeout(resolve, Math.ceil(ms));
    });
    clearTimeout(timer);
  }

  private isFatal(answer: Answer): boolean {
    const error = 'error' in answer ? answer.error : undefined;
    this.reached ||= error?.code !== 'UNREACHABLE';
    // A connection that fails after others worked is the code's to handle.
    if (!error || (this.reached && !FATAL.includes(error.code))) return false;
    this.fatal ??= error;
    return true;
  }
}

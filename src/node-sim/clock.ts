import { type ScheduledAction, Clock } from '../sim/clock.js';
import { RealWork } from './real-work.js';

/** A world's clock on Node, with the real work that it waits for. */
export class NodeClock extends Clock {
  readonly work = new RealWork();
  /** The run is over. */
  stopped = false;
  readonly onStop = new Set<() => void>();
  private readonly lasting = new WeakSet<ScheduledAction>();

  /** When the next scheduled action is, if there is one. */
  get next(): number | undefined {
    while (this.heap[0] && !this.heap[0].action) this.takeEarliest();
    return this.heap[0]?.time;
  }

  /** An action outside the process, which a crash does not cancel. */
  lastingAt(time: number, action: () => void): ScheduledAction {
    const scheduled = this.at(time, action);
    this.lasting.add(scheduled);
    return scheduled;
  }

  override cancelAll(): void {
    // A sorted list is a heap.
    this.heap = this.heap
      .filter((scheduled) => this.lasting.has(scheduled))
      .sort((a, b) => a.time - b.time || a.order - b.order);
  }

  stop(): void {
    this.stopped = true;
    for (const action of this.onStop) action();
    this.onStop.clear();
  }
}

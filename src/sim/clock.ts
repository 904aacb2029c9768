export interface ScheduledAction {
  readonly time: number;
  readonly order: number;
  /** Cleared to cancel. */
  action: (() => void) | undefined;
}

/** Virtual time: it jumps from one scheduled action to the next, and ties go in the order they were made. */
export class Clock {
  now = 0;
  /** How many actions have ever been scheduled. */
  made = 0;
  /** Called whenever one is. */
  onAdded: (() => void) | undefined;
  protected heap: ScheduledAction[] = [];

  at(time: number, action: () => void): ScheduledAction {
    const scheduled = { time, order: this.made++, action };
    const { heap } = this;
    let index = heap.length;
    while (index > 0) {
      const parent = heap[(index - 1) >> 1] as ScheduledAction;
      if (parent.time <= time) break;
      heap[index] = parent;
      index = (index - 1) >> 1;
    }
    heap[index] = scheduled;
    this.onAdded?.();
    return scheduled;
  }

  /** Moves to the next scheduled action and runs it. False if there is none. */
  advance(): boolean {
    while (this.heap.length > 0) {
      const { time, action } = this.takeEarliest();
      if (!action) continue;
      if (time > this.now) this.now = time;
      action();
      return true;
    }
    return false;
  }

  cancelAll(): void {
    this.heap = [];
  }

  protected takeEarliest(): ScheduledAction {
    const { heap } = this;
    const earliest = heap[0] as ScheduledAction;
    const moved = heap.pop() as ScheduledAction;
    const size = heap.length;
    if (size === 0) return earliest;
    let index = 0;
    // The comparisons are written out: in the sandbox a function call costs more than all the rest.
    for (let left = 1; left < size; left = 2 * index + 1) {
      let child = heap[left] as ScheduledAction;
      let position = left;
      const right = heap[left + 1];
      if (right && (right.time < child.time || (right.time === child.time && right.order < child.order))) {
        child = right;
        position++;
      }
      if (moved.time < child.time || (moved.time === child.time && moved.order < child.order)) break;
      heap[index] = child;
      index = position;
    }
    heap[index] = moved;
    return earliest;
  }
}

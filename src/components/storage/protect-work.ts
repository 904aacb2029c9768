import type { SaveProblem } from './work-storage.js';
import type { Store } from '../platform/store.js';

/** Asks the browser not to clear the storage by itself. If it refuses, "My work" warns the learner. */
export function askToPersist(): void {
  navigator.storage?.persist?.().catch(() => false);
}

/** Asks the browser to keep the storage once there is work in it, and the learner to stay while some is unsaved. */
export function protectWork(store: Store<{ saveProblem?: SaveProblem }>, hasWork: () => boolean): void {
  const stop = store.subscribe(() => {
    if (!hasWork()) return;
    stop();
    askToPersist();
  });
  addEventListener('beforeunload', (event) => {
    if (store.state.saveProblem && hasWork()) event.preventDefault();
  });
}

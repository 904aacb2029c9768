// Monaco's two workers. This does not import Monaco, so it runs while Monaco is still downloading.
import { Store } from '../platform/store.js';
import { FETCH_COMPILER, NOT_LOADED } from './worker-messages.js';

/** Catches a worker's failure to download its scripts, which Monaco would only throw. */
function watched(worker: Worker, onNotLoaded?: () => void): Worker {
  const catchFailure = (event: Event): void => {
    event.stopImmediatePropagation();
    onNotLoaded?.();
  };
  // An error with no message is the worker's own script failing to arrive.
  worker.addEventListener('error', (event) => event.message || catchFailure(event));
  worker.addEventListener('message', (event) => event.data === NOT_LOADED && catchFailure(event));
  return worker;
}

/** The worker that finds type errors. Its state says whether its download has failed. */
export class TypeChecker extends Store<{ failed: boolean }> {
  /** TypeScript's messages in the page's language, if that is not English. */
  messages: Record<string, string> | undefined;
  /** Started ahead of Monaco, since a worker cannot start while Monaco keeps the page's thread busy. */
  private early: Worker | undefined = this.create();

  fetchCompiler(): void {
    this.early?.postMessage(FETCH_COMPILER);
  }

  /** A worker for Monaco. */
  take(): Worker {
    const worker = this.early ?? this.create();
    this.early = undefined;
    worker.postMessage(this.messages);
    return worker;
  }

  forgetFailure(): void {
    this.early?.terminate();
    this.early = undefined;
    this.update({ failed: false });
  }

  private create(): Worker {
    const worker = new Worker(new URL('./ts.worker.js', import.meta.url), { name: 'editor', type: 'module' });
    return watched(worker, () => this.update({ failed: true }));
  }
}

export const typeChecker = new TypeChecker({ failed: false });

const startEditorWorker = (): Worker =>
  new Worker(new URL('./editor.worker.js', import.meta.url), { type: 'module' });

self.MonacoEnvironment = {
  getWorker: (_id, label) => (label === 'typescript' ? typeChecker.take() : watched(startEditorWorker())),
};

// The compiler, as the editor's worker or as the type checker's. One script serves both, so it is downloaded once.
import standardLibrary from '../../checker/standard-library.js';
import { NO_SANDBOX } from '../../core/finding.js';
import type { TypesJob } from '../../core/types/job.js';
import { FETCH_COMPILER, NOT_LOADED } from './worker-messages.js';

/** The editor's messages that have come while the compiler downloads. */
const held: unknown[] = [];

function hold(event: MessageEvent): void {
  event.stopImmediatePropagation();
  if (event.data !== FETCH_COMPILER) held.push(event.data);
}

/** The editor sends the compiler's messages in the page's language, if any, and then Monaco takes over. */
async function serveEditor(): Promise<void> {
  const [{ internals }, { libFileMap }] = await Promise.all([
    import('../../checker/internals.js'),
    import('../../vendor/monaco-typescript-worker.js'),
    // The other two import it, but would ask for it a round trip later.
    import('../../vendor/typescript.js'),
  ]);
  Object.assign(libFileMap, standardLibrary);
  const startMonaco = self.onmessage;
  self.onmessage = ({ data }: MessageEvent<Record<string, string> | undefined>) => {
    internals.setLocalizedDiagnosticMessages(data ?? undefined);
    self.onmessage = startMonaco;
  };
  self.removeEventListener('message', hold);
  for (const data of held.splice(0)) self.dispatchEvent(new MessageEvent('message', { data }));
}

function serveChecker({ data }: MessageEvent<TypesJob>): void {
  Promise.all([import('../../checker/check.js'), import('../../vendor/typescript.js')]).then(
    ([{ checkTypes }]) => checkTypes(data, (message) => self.postMessage(message)),
    (error: unknown) => {
      const finding = { key: NO_SANDBOX, values: { detail: String(error) } };
      self.postMessage({ type: 'halted', status: 'error', finding });
      self.postMessage({ type: 'done', reusable: false });
    },
  );
}

if (self.name === 'checker') self.onmessage = serveChecker;
else {
  // Any first message starts the download.
  const start = (): void => void serveEditor().catch(() => self.postMessage(NOT_LOADED));
  self.addEventListener('message', start, { once: true });
  self.addEventListener('message', hold);
}

// What Ensayo takes for granted of a WebContainer, each tried by itself. In English, since it is for a bug report.
import type { WebContainer } from '@webcontainer/api';
import type { Job } from '../../core/runtime.js';
import { mountFiles } from '../../runtimes/webcontainer/file-tree.js';
import { containerRuntime, readOutput } from '../../runtimes/webcontainer/runtime.js';
import { openShell } from '../../runtimes/webcontainer/shell.js';
import { typeChecker } from '../platform/runtime.js';

export interface Assumption {
  claim: string;
  /** Ensayo works without it, though an exercise's packages may not. */
  optional?: boolean;
  seconds?: number;
  /** Rejects, or never settles, if the claim is false. `finished` aborts afterwards, for clearing up. */
  test(container: WebContainer, finished: AbortSignal): Promise<unknown>;
}

const FOLDER = '.ensayo/self-test';
let scripts = 0;

async function startScript(
  container: WebContainer,
  source: string,
  finished: AbortSignal,
): Promise<{
  printed: Promise<string>;
  exit: Promise<number>;
  kill(): void;
}> {
  const name = `script-${++scripts}.cjs`;
  await mountFiles(container, FOLDER, {
    [name]: `const say = (text) => console.log('<<' + text + '>' + '>');\n${source}`,
  });
  const node = await container.spawn('node', [name], { cwd: FOLDER });
  finished.addEventListener('abort', () => node.kill());
  const printed = new Promise<string>((resolve, reject) => {
    let output = '';
    readOutput(node, (chunk) => {
      const [, said] = /^<<(.*)>>/m.exec((output += chunk)) ?? [];
      if (said !== undefined) resolve(said);
    }).catch(reject);
  });
  return { printed, exit: node.exit, kill: () => node.kill() };
}

/** A claim that a script settles, by calling `say(true)`. Anything else that it says is the reason why not. */
function byScript(source: string): Assumption['test'] {
  return async (container, finished) => {
    const script = `process.on('uncaughtException', say);\n${source}`;
    const said = await (await startScript(container, script, finished)).printed;
    if (said !== 'true') throw new Error(said);
  };
}

export async function nodeVersion(container: WebContainer, finished: AbortSignal): Promise<string> {
  return (await startScript(container, 'say(process.version)', finished)).printed;
}

const EMPTY_JOB: Job = {
  kind: 'grade',
  suite: 'empty.test.ts',
  criteria: [],
  provided: { seed: 1, answers: {} },
  program: {
    files: { 'empty.test.ts': '' },
    learnerFolder: 'none',
    budget: { steps: 5, memory: 64, seconds: 10 },
    dependencies: { imports: [], packages: {}, node: false },
  },
};

export const ASSUMPTIONS: Assumption[] = [
  {
    claim: 'Node is 22.12 or later',
    test: byScript(`const [major, minor] = process.versions.node.split('.').map(Number);
      say(major > 22 || (major === 22 && minor >= 12) || process.version);`),
  },
  {
    claim: 'the runner starts, and promises settle before setImmediate',
    async test(container, finished) {
      for await (const event of containerRuntime(container, typeChecker).execute(EMPTY_JOB, finished)) {
        if (event.type === 'halted') throw new Error(JSON.stringify(event.finding));
      }
    },
  },
  {
    claim: "a thread's message arrives while the thread is blocked",
    test: byScript(`const { Worker, parentPort } = require('node:worker_threads');
      if (parentPort) { parentPort.postMessage(true); for (;;); }
      new Worker(__filename).on('message', say);`),
  },
  {
    claim: 'a process in an endless loop delivers what it printed, and can be killed',
    async test(container, finished) {
      const source = `say(true); process.stdout.write('\\n', () => { for (;;); });`;
      const { printed, kill, exit } = await startScript(container, source, finished);
      await printed;
      kill();
      await exit;
    },
  },
  {
    claim: 'the shell gives its ready signal, and then takes keys',
    async test(container, finished) {
      await container.fs.mkdir(FOLDER, { recursive: true });
      await new Promise<void>((resolve, reject) => {
        let output = '';
        const print = (text: string): void => void (/^\W*ensayo-42/m.test((output += text)) && resolve());
        const shell = openShell(container, FOLDER, { cols: 120, rows: 20 }, print);
        finished.addEventListener('abort', () => shell.kill());
        shell.type(`node -e "console.log('\\nensayo-' + 6 * 7)"\r`);
        void shell.signalled.then((signalled) => signalled || reject(new Error('There was no signal.')));
      });
    },
  },
  {
    claim: "a process's write to a file is noticed",
    async test(container, finished) {
      await container.fs.mkdir(`${FOLDER}/watched`, { recursive: true });
      const source = `setInterval(() => require('node:fs').writeFileSync('watched/file', String(Date.now())), 100);`;
      await new Promise((resolve, reject) => {
        const watcher = container.fs.watch(`${FOLDER}/watched`, resolve);
        finished.addEventListener('abort', () => watcher.close());
        startScript(container, source, finished).catch(reject);
      });
    },
  },
  {
    claim: 'a server gives server-ready, shows in a frame, and closes its port',
    async test(container, finished) {
      const page = `<script>parent.postMessage("served", "*")</script>`;
      const source = `const server = require('node:http')
        .createServer((_, response) => response.setHeader('Content-Type', 'text/html').end('${page}'))
        .listen(0, '127.0.0.1', () => say(server.address().port));`;
      const ready = new Promise<string>((resolve) =>
        finished.addEventListener(
          'abort',
          container.on('server-ready', (_, url) => resolve(url)),
        ),
      );
      const closed = new Promise((resolve) =>
        finished.addEventListener(
          'abort',
          container.on('port', (_, type) => type === 'close' && resolve(type)),
        ),
      );
      const { kill } = await startScript(container, source, finished);
      const frame = Object.assign(document.createElement('iframe'), { hidden: true, src: await ready });
      finished.addEventListener('abort', () => frame.remove());
      await new Promise<void>((resolve) => {
        const hear = ({ source, data }: MessageEvent): unknown =>
          source === frame.contentWindow && data === 'served' && resolve();
        addEventListener('message', hear, { signal: finished });
        document.body.append(frame);
      });
      kill();
      await closed;
    },
  },
  {
    claim: 'BroadcastChannel can be made',
    optional: true,
    test: byScript(`new BroadcastChannel('any').close(); say(true);`),
  },
  {
    claim: 'AsyncLocalStorage lasts across await',
    optional: true,
    test: byScript(`const storage = new (require('node:async_hooks').AsyncLocalStorage)();
      storage.run(true, async () => { await null; say(storage.getStore() ?? 'The store is lost.'); });`),
  },
];

/** Rejects if `work` takes longer than `seconds`. Its signal aborts either way. */
export async function within<Value>(
  seconds: number,
  work: (finished: AbortSignal) => Promise<Value>,
): Promise<Value> {
  const finished = new AbortController();
  const late = new Promise<never>((_, reject) => {
    const timer = setTimeout(() => reject(new Error(`Nothing came in ${seconds} s.`)), seconds * 1000);
    finished.signal.addEventListener('abort', () => clearTimeout(timer));
  });
  return Promise.race([work(finished.signal), late]).finally(() => finished.abort());
}

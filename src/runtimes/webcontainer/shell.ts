import type { WebContainer } from '@webcontainer/api';
import { readOutput } from './runtime.js';

/** What `jsh --osc` prints once it reads its keyboard. Keys sent before it are lost. */
const READY_SIGNAL = '\x1b]654;interactive\x07';
/** After this long with no signal, keys are sent anyway. */
const SIGNAL_SECONDS = 15;

interface Size {
  cols: number;
  rows: number;
}

/** An interactive shell. What is typed before it is ready waits for it. */
export interface Shell {
  type(keys: string): void;
  resize(size: Size): void;
  kill(): void;
  /** False if the keys were let through with no ready signal. */
  signalled: Promise<boolean>;
  ended: Promise<unknown>;
}

export function openShell(
  container: WebContainer,
  folder: string,
  { cols, rows }: Size,
  print: (text: string) => void,
): Shell {
  let settle: (signalled: boolean) => void;
  const signalled = new Promise<boolean>((resolve) => (settle = resolve));
  // Two chunks may share the signal.
  let tail = '';
  const read = (chunk: string): void => {
    if ((tail + chunk).includes(READY_SIGNAL)) settle(true);
    tail = (tail + chunk).slice(-READY_SIGNAL.length);
    print(chunk);
  };
  const options = { cwd: folder, terminal: { cols, rows } };
  const started = container.spawn('/bin/jsh', ['--osc'], options).then((process) => {
    setTimeout(() => settle(false), SIGNAL_SECONDS * 1000);
    readOutput(process, read).catch((error: unknown) => print(String(error)));
    return { process, keyboard: process.input.getWriter() };
  });
  // `ended` reports a failure to start.
  const once = (act: (shell: Awaited<typeof started>) => unknown): void =>
    void started.then(act).catch(() => undefined);
  return {
    signalled,
    type: (keys) => void signalled.then(() => once(({ keyboard }) => keyboard.write(keys))),
    resize: (size) => once(({ process }) => process.resize({ cols: size.cols, rows: size.rows })),
    kill: () => once(({ process }) => process.kill()),
    ended: started.then(({ process }) => process.exit).catch((error: unknown) => print(String(error))),
  };
}

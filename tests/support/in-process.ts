import { format } from 'node:util';
import { vi } from 'vitest';
import { main } from '../../lib/cli/main.js';
import { ROOT } from './command';

/** Like `ensayo`, without the second that a new process takes to load the command. One at a time. */
export async function ensayoHere(args, { cwd = ROOT } = {}) {
  const output = { stdout: '', stderr: '' };
  const spies = Object.entries({ log: 'stdout', error: 'stderr' }).map(([method, stream]) =>
    vi.spyOn(console, method).mockImplementation((...values) => (output[stream] += `${format(...values)}\n`)),
  );
  process.chdir(cwd);
  try {
    return { code: await main(['node', 'ensayo', '--lang', 'en', ...args]), ...output };
  } finally {
    process.chdir(ROOT);
    for (const spy of spies) spy.mockRestore();
  }
}

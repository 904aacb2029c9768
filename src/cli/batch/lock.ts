import { mkdir, readFile, rm, rmdir, writeFile } from 'node:fs/promises';
import { hostname } from 'node:os';
import path from 'node:path';

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** A lock that is still being written, or that another machine wrote, counts as held. */
async function isAbandoned(file: string): Promise<boolean> {
  const [pid, host] = (await readFile(file, 'utf8').catch(() => '')).split('\n');
  return host === hostname() && !isRunning(Number(pid));
}

/** Takes the lock at `file`, and gives what releases it. Gives `undefined` if a running process holds it. */
export async function takeLock(file: string): Promise<(() => Promise<void>) | undefined> {
  const made = await mkdir(path.dirname(file), { recursive: true });
  if (await isAbandoned(file)) await rm(file, { force: true });
  try {
    await writeFile(file, `${process.pid}\n${hostname()}`, { flag: 'wx' });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return undefined;
    throw error;
  }
  return async () => {
    await rm(file, { force: true });
    // A run that wrote nothing leaves no folder behind.
    for (let folder = path.dirname(file); made && folder.startsWith(made); folder = path.dirname(folder))
      await rmdir(folder).catch(() => undefined);
  };
}

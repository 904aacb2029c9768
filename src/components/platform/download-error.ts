import { didNotArrive } from './failed-import.js';

/** A script or a file did not arrive, so trying again may help. Any other exception is a fault of ours. */
export class DownloadError extends Error {}

/** Turns any failure of `download` into a `DownloadError`, since each browser has an error of its own. */
export function downloaded<Value>(download: Promise<Value>): Promise<Value> {
  return download.catch((cause: unknown) => {
    throw new DownloadError(String(cause), { cause });
  });
}

/** The same for an `import()`, which also rejects with whatever the script throws. */
export function imported<Module>(module: Promise<Module>): Promise<Module> {
  return module.catch((cause: unknown) => {
    throw didNotArrive(cause) ? new DownloadError(String(cause), { cause }) : cause;
  });
}

// A learner's tests may tell right code from wrong by what it does, and by nothing else. So its source and its stack frames are hidden.

type Prepare = (error: Error, frames: NodeJS.CallSite[]) => unknown;

const HIDDEN_SOURCE = 'function () { /* tests cannot read the source */ }';
const { toString: readSource } = Function.prototype as { toString(this: unknown): string };
let hidden = false;

/** Call it before the built-ins are frozen. Nothing is hidden until `hideCode`. */
export function prepareToHideCode(): void {
  Function.prototype.toString = function toString(this: unknown): string {
    return hidden ? HIDDEN_SOURCE : readSource.call(this);
  };
  // Only QuickJS has these.
  for (const key of ['fileName', 'lineNumber', 'columnNumber'])
    Reflect.deleteProperty(Function.prototype, key);
}

/** For the compiler, which checks a wrapper by reading its source back. */
export function withCodeVisible<Result>(work: () => Result): Result {
  const before = hidden;
  hidden = false;
  try {
    return work();
  } finally {
    hidden = before;
  }
}

const plainStack: Prepare = (_error, frames) =>
  frames.map((frame) => `    at ${frame.getFileName()}:${frame.getLineNumber()}\n`).join('');

/** Hides every function's source from now on. Gives a `prepareStackTrace` that keeps only the frames in `ownFiles` and in Vitest. */
export function hideCode(ownFiles: readonly string[], format: Prepare = plainStack): Prepare {
  hidden = true;
  const isShown = (frame: NodeJS.CallSite): boolean => {
    const path = frame.getFileName()?.replaceAll('\\', '/') ?? '';
    // Vitest finds an inline snapshot by counting from a frame of its own.
    return /\/node_modules\/@?vitest\//.test(path) || ownFiles.some((file) => path.endsWith(file));
  };
  return (error, frames) => format(error, frames.filter(isShown));
}

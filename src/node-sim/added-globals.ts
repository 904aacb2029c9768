import type { CodeContext } from './code-context.js';

/**
 * The test runner's globals, which are left alone. So are symbols: Node and libraries keep there what their modules
 * depend on.
 */
const RUNNERS = /^__(vitest|vite|coverage)/i;

const addedBy = new Map<string, CodeContext>();
let known = new Set<string>();
let running: CodeContext | undefined;

function attributeNewGlobals(): void {
  const names = Object.getOwnPropertyNames(globalThis);
  if (names.length === known.size && known.has(names.at(-1) as string)) return;
  for (const name of names) {
    if (running?.kind === 'life' && !known.has(name) && !RUNNERS.test(name)) addedBy.set(name, running);
  }
  known = new Set(names);
}

/** Records which context runs from here on, so that each new global is attributed to the one that added it. */
export function noteRunning(context: CodeContext | undefined): void {
  if (context === running) return;
  attributeNewGlobals();
  running = context;
}

/** Drops the globals that a life added, and returns the name of one that could not be dropped. */
export function dropGlobalsOf(life: CodeContext): string | undefined {
  attributeNewGlobals();
  let kept: string | undefined;
  for (const [name, context] of addedBy) {
    if (context !== life) continue;
    addedBy.delete(name);
    if (Reflect.deleteProperty(globalThis, name)) known.delete(name);
    else kept ??= name;
  }
  return kept;
}

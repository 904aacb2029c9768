import type { Clock } from './clock.js';
import { seededCrypto } from './crypto.js';
import { EPOCH, timeoutSignal, timerGlobals } from './timers.js';

export interface ProcessHooks {
  clock: Clock;
  random(): number;
  fire(callback: () => void): void;
  onSchedule(wait: number): number;
}

// In the sandbox `globalThis` is the harness's view, and this is the object that learner code sees.
const learnersGlobal = new Function('return this')() as object;
/** React's development build times itself with these, if they were there when it loaded. */
const nothing = Object.freeze(() => undefined);
const NO_MEASURES = { measure: nothing, clearMeasures: nothing };
/** A global that some run added and that cannot be deleted. Every later run could keep state in it through a crash. */
let kept: PropertyKey | undefined;
let leaveCurrent: (() => PropertyKey | undefined) | undefined;

/**
 * Gives learner code the globals of a new process: virtual time and seeded randomness.
 * The returned function puts everything back and drops the globals that the code added.
 * It returns the name of one that could not be dropped.
 */
export function enterProcess(hooks: ProcessHooks): () => PropertyKey | undefined {
  // A run that a test's timeout abandoned never got to leave.
  leaveCurrent?.();

  // Node loads this on first use, and then leaves a global that cannot be dropped. It is not the code's.
  if (typeof process === 'object') Reflect.get(globalThis, 'Headers');

  const { clock, random, fire, onSchedule } = hooks;
  const timers = timerGlobals(clock, fire, onSchedule);
  const restorers = [
    override(globalThis, {
      ...timers,
      setImmediate: (callback: () => void, ...args: unknown[]) => timers.setTimeout(callback, 0, ...args),
      clearImmediate: timers.clearTimeout,
      performance: { timeOrigin: EPOCH, now: () => clock.now, ...NO_MEASURES },
    }),
    // Reached through globalThis, which in the sandbox is the only way to redirect a built-in.
    override(globalThis.Math, { random: () => random() }),
    override(globalThis.crypto, seededCrypto(random)),
    override(globalThis.AbortSignal, { timeout: (delay: number) => timeoutSignal(timers, delay) }),
  ];
  const known = globalNames();
  const prototype = Reflect.getPrototypeOf(learnersGlobal);

  const leave = (): PropertyKey | undefined => {
    if (leaveCurrent !== leave) return undefined;
    leaveCurrent = undefined;
    for (const restore of restorers) restore();
    for (const key of addedGlobals(known)) if (!Reflect.deleteProperty(learnersGlobal, key)) kept ??= key;
    Reflect.setPrototypeOf(learnersGlobal, prototype);
    if (!Object.isExtensible(learnersGlobal)) kept ??= 'Object.preventExtensions';
    return kept;
  };
  leaveCurrent = leave;
  return leave;
}

let lastNames = new Set<PropertyKey>();

// These run at every crash of a sweep. In the sandbox a built-in that calls a built-in is far quicker than a loop.
const areAllIn = (set: Set<PropertyKey>, keys: PropertyKey[]): boolean =>
  keys.every(Reflect.get(set, 'has'), set);

function globalNames(): Set<PropertyKey> {
  const keys = Reflect.ownKeys(learnersGlobal);
  if (keys.length !== lastNames.size || !areAllIn(lastNames, keys)) lastNames = new Set(keys);
  return lastNames;
}

function addedGlobals(known: Set<PropertyKey>): PropertyKey[] {
  const keys = Reflect.ownKeys(learnersGlobal);
  return areAllIn(known, keys) ? [] : keys.filter((key) => !known.has(key));
}

function override(target: object, replacements: Record<string, unknown>): () => void {
  const originals: Record<string, unknown> = {};
  for (const key in replacements) originals[key] = Reflect.get(target, key);
  Object.assign(target, replacements);
  return () => Object.assign(target, originals);
}

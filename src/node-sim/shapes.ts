// Tells services, whose methods are effects, from the data that they hand over.

export type Method = (...args: unknown[]) => unknown;

const DATA_DEPTH = 3;
const NAME_DEPTH = 4;
const MOST_NAMES = 5000;

export const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;

function isPlain(value: object): boolean {
  const prototype = Object.getPrototypeOf(value) as object | null;
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

export function isThenable(value: unknown): value is PromiseLike<unknown> {
  return isObject(value) && typeof Reflect.get(value, 'then') === 'function';
}

/** An array, a date, a `Response`, an error, a generator and their like. */
function isBuiltIn(value: object): boolean {
  const name = (value.constructor as { name?: string } | undefined)?.name ?? '';
  const isList = Array.isArray(value) || ArrayBuffer.isView(value);
  return (
    isList || value instanceof Error || 'next' in value || Reflect.get(globalThis, name) === value.constructor
  );
}

/** Reads no getter, since that may do anything. */
function membersOf(value: object): [string, unknown][] {
  const members: [string, unknown][] = [];
  for (let layer = value; layer !== Function.prototype; layer = Object.getPrototypeOf(layer) as object) {
    if (layer !== value && (!layer || Object.getPrototypeOf(layer) === null)) break;
    for (const [key, { value: member }] of Object.entries(Object.getOwnPropertyDescriptors(layer))) {
      if (key !== 'constructor' && key !== 'prototype') members.push([key, member]);
    }
  }
  return members;
}

/** Whether a value has methods of someone's own: an instance of a class, or a plain object with functions in it. */
export function isService(value: unknown, depth = DATA_DEPTH): value is object {
  if (!isObject(value)) return false;
  if (!isPlain(value)) return !isBuiltIn(value);
  return (
    depth > 0 &&
    Object.values(value).some((member) => typeof member === 'function' || isService(member, depth - 1))
  );
}

/** The dotted name of each method within reach, nearest first. */
export function methodNames(name: string, root: object): string[] {
  const names = typeof root === 'function' ? [name] : [];
  const queue: [string, object, number][] = [[name, root, 1]];
  const seen = new Set([root]);
  for (const [path, object, depth] of queue) {
    for (const [key, member] of membersOf(object)) {
      const inner = path ? `${path}.${key}` : key;
      if (typeof member === 'function') names.push(inner);
      if (depth === NAME_DEPTH || !isService(member) || seen.has(member)) continue;
      seen.add(member);
      queue.push([inner, member, depth + 1]);
    }
    if (names.length > MOST_NAMES) break;
  }
  return names;
}

/** Whether a name is one of `patterns`, or lies under one: `db` covers `db.users.insert`. */
export function covers(patterns: readonly string[], name: string): boolean {
  return patterns.some((pattern) => name === pattern || name.startsWith(`${pattern}.`));
}

/** Each name, and each object that it lies under. */
export function withParents(names: readonly string[]): string[] {
  return names.flatMap((name) =>
    name.split('.').map((_, index, parts) => parts.slice(0, index + 1).join('.')),
  );
}

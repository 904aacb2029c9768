/** What a browser or Node has and the sandbox lacks. Code that uses one is told so by name. */
export const ABSENT_GLOBALS = (
  'Intl fetch WebSocket XMLHttpRequest EventSource navigator URLPattern Blob File FormData CustomEvent ' +
  'MessageChannel BroadcastChannel TextEncoderStream TextDecoderStream CompressionStream DecompressionStream ' +
  'Atomics WebAssembly Temporal Worker window document localStorage sessionStorage process Buffer global'
).split(' ');

/** Those of them that an exercise with a DOM does have. */
export const OF_A_DOM =
  'fetch XMLHttpRequest navigator Blob File FormData CustomEvent window document localStorage sessionStorage'.split(
    ' ',
  );

/** These run, but with no `Intl` behind them they pay no heed to a locale. */
export const LOCALE_METHODS = ['toLocaleString', 'toLocaleDateString', 'toLocaleTimeString', 'localeCompare'];

/** Throws the error of a missing global. A missing member, such as `crypto.subtle`, is reported in the same way. */
export function absent(name: string): never {
  throw new ReferenceError(`${name} is not defined`);
}

/** The absent global or member that such an error's text names. Undefined for any other name, which is the code's own typo. */
export function absentIn(error: string): string | undefined {
  const [, name = ''] = /^ReferenceError: ([\w.]+) is not defined$/.exec(error) ?? [];
  return name.includes('.') || ABSENT_GLOBALS.includes(name) ? name : undefined;
}

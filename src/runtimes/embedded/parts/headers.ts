import { Headers as Lenient } from 'headers-polyfill';

export const TOKEN = /^[!#$%&'*+.^_`|~\w-]+$/;

function validName(name: unknown): string {
  if (TOKEN.test(String(name))) return String(name).toLowerCase();
  throw new TypeError(`"${String(name)}" is an invalid header name.`);
}

function validValue(value: unknown): string {
  const text = String(value).replace(/^[\t\n\r ]+|[\t\n\r ]+$/g, '');
  if (/[\0\n\r\u0100-\uffff]/.test(text)) throw new TypeError(`"${text}" is an invalid header value.`);
  return text;
}

/** The library's `Headers` silently drops what the standard refuses, and takes only texts and arrays. */
export class Headers extends Lenient {
  constructor(init: Iterable<Iterable<unknown>> | Record<string, unknown> = []) {
    super();
    for (const [name, ...values] of Symbol.iterator in init ? init : Object.entries(init)) {
      if (values.length !== 1) throw new TypeError('Headers: expected a name and a value.');
      this.append(name, values[0]);
    }
  }

  override append(name: unknown, value: unknown): void {
    super.append(validName(name), validValue(value));
  }

  override set(name: unknown, value: unknown): void {
    super.set(validName(name), validValue(value));
  }
}

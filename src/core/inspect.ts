const MAX_DEPTH = 4;
const MAX_ITEMS = 30;

export function shorten(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1)}…` : text;
}

/**
 * Any value as one line of at most `length` characters. The work is bounded by that length,
 * so printing something huge costs a learner nothing, and every engine gives the same text.
 */
export function inspect(value: unknown, length = 200): string {
  // The commonest value of a trace, which need not pay for the functions below.
  if (typeof value === 'string') return shorten(JSON.stringify(value.slice(0, length)), length);
  let room = length;

  function list<Item>(
    open: string,
    items: Iterable<Item>,
    close: string,
    show: (item: Item) => string,
  ): string {
    const parts: string[] = [];
    for (const item of items) {
      const full = room <= 0 || parts.length === MAX_ITEMS;
      parts.push(full ? '…' : show(item));
      if (full) break;
    }
    return parts.length > 0 ? `${open}${parts.join(', ')}${close}` : open.trim() + close.trim();
  }

  function showObject(object: object, depth: number): string {
    const child = (item: unknown): string => show(item, depth + 1);
    const isTypedArray = ArrayBuffer.isView(object) && Symbol.iterator in object;
    if (Array.isArray(object) || isTypedArray) return list('[', object as unknown[], ']', child);
    if (object instanceof Set) return list('Set { ', object, ' }', child);
    if (object instanceof Map) {
      return list('Map { ', object, ' }', ([key, item]) => `${child(key)} => ${child(item)}`);
    }
    // A node of a DOM.
    const describe: unknown = Reflect.get(object, Symbol.for('chai/inspect'));
    if (typeof describe === 'function') return String(describe.call(object));
    if ('nodeType' in object && 'outerHTML' in object) return String(object.outerHTML);
    const kind = Object.prototype.toString.call(object).slice(8, -1);
    // These have no enumerable properties to show.
    if (kind === 'URL' || kind === 'URLSearchParams') return `${kind} ${child(String(object))}`;
    if (kind === 'Headers')
      return `${kind} ${child(Object.fromEntries(object as Iterable<[string, string]>))}`;
    return list('{ ', Object.keys(object), ' }', (key) => {
      const label = /^[A-Za-z_$][\w$]*$/.test(key) ? key : child(key);
      return `${label}: ${child(Reflect.get(object, key))}`;
    });
  }

  function show(item: unknown, depth: number): string {
    const text = showAtom(item, length);
    room -= (text?.length ?? 0) + 2;
    return text ?? (depth < MAX_DEPTH ? showObject(item as object, depth) : '…');
  }

  try {
    return shorten(show(value, 0), length);
  } catch {
    // A getter or a proxy of the learner's threw.
    return '[object]';
  }
}

function showAtom(value: unknown, length: number): string | undefined {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, length));
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'function') return `[Function ${value.name || 'anonymous'}]`;
  if (typeof value !== 'object' || value === null || value instanceof RegExp) return String(value);
  if (value instanceof Error) return `${value.name}: ${value.message}`;
  if (value instanceof Date) return value.toJSON() ?? 'Invalid Date';
  return value instanceof Promise ? 'Promise' : undefined;
}

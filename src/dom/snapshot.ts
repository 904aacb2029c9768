import { shorten } from '../core/inspect.js';

const LIMITS = { lines: 120, line: 160, depth: 30 };
const [ELEMENT, TEXT] = [1, 3];
const VOID = /^(area|br|col|embed|hr|img|input|link|meta|source|track|wbr)$/;
/** A page does not show what these hold. */
const UNSEEN = /^(script|style)$/;

const escaped = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
const textOf = (node: Node): string => escaped((node.nodeValue ?? '').slice(0, 2000).replace(/\s+/g, ' '));

/** An element's opening tag, with what has been typed or chosen in it, which its markup does not show. */
function openingTag(element: Element): string {
  const attributes = new Map([...element.attributes].map(({ name, value }) => [name, value]));
  const { localName, type, value, checked, selected } = element as HTMLInputElement & HTMLOptionElement;
  const flag = (name: string, isOn: boolean): unknown =>
    isOn ? attributes.set(name, '') : attributes.delete(name);
  if (localName === 'input' && (type === 'checkbox' || type === 'radio')) flag('checked', checked);
  else if (localName === 'input' || localName === 'textarea') attributes.set('value', value);
  else if (localName === 'option') flag('selected', selected);
  const written = [...attributes].map(([name, text]) =>
    text === '' && name !== 'value' ? name : `${name}="${shorten(text, 80).replaceAll('"', '&quot;')}"`,
  );
  return `<${[localName, ...written].join(' ')}>`;
}

/** A node in one line. */
export function describeNode(node: Node): string {
  if (node.nodeType !== ELEMENT) return node.nodeType === TEXT ? textOf(node) : node.nodeName;
  const element = node as Element;
  const inside = shorten((element.textContent ?? '').trim().replace(/\s+/g, ' '), 60);
  return openingTag(element) + (VOID.test(element.localName) ? '' : `${inside}</${element.localName}>`);
}

/** Elements, and the text between them. A library may make one sentence of many nodes. */
function partsOf(parent: Element): (Element | string)[] {
  const parts: (Element | string)[] = [];
  for (const node of parent.childNodes) {
    if (parts.length > LIMITS.lines * 2) break;
    if (node.nodeType === ELEMENT) parts.push(node as Element);
    else if (node.nodeType === TEXT)
      parts.push(`${typeof parts.at(-1) === 'string' ? (parts.pop() as string) : ''}${textOf(node)}`);
  }
  return parts.filter((part) => typeof part !== 'string' || part.trim() !== '');
}

function* linesOf(part: Element | string, depth: number): Generator<string> {
  const indent = '  '.repeat(depth);
  if (typeof part === 'string') return yield indent + part.trim();
  const { localName } = part;
  if (VOID.test(localName)) return yield indent + openingTag(part);
  const [opening, closing] = [indent + openingTag(part), `</${localName}>`];
  const inside = UNSEEN.test(localName) || depth === LIMITS.depth ? ['…'] : partsOf(part);
  const [first = ''] = inside;
  if (inside.length <= 1 && typeof first === 'string') return yield opening + first.trim() + closing;
  yield opening;
  for (const child of inside) yield* linesOf(child, depth + 1);
  yield indent + closing;
}

/** The body as indented markup, of bounded size. */
export function snapshot(document: Document): string | undefined {
  const lines: string[] = [];
  try {
    for (const line of linesOf(document.body, 0)) {
      if (lines.push(lines.length < LIMITS.lines ? shorten(line, LIMITS.line) : '…') > LIMITS.lines) break;
    }
  } catch {
    // The code removed the body, or a custom element's getter threw.
    return undefined;
  }
  return lines.join('\n');
}

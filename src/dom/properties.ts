// Properties of a node that happy-dom lacks, or that accept fewer values there than in a browser.
type Globals = typeof globalThis;

const ARIA =
  'Atomic Busy Checked Current Description Disabled Expanded HasPopup Hidden Invalid Label Level Live Modal ' +
  'Pressed ReadOnly Required Selected Sort ValueMax ValueMin ValueNow ValueText';

/** A browser makes text of any value, so that `textContent = 0` shows a zero. */
function takeAnyValue(prototype: object, name: string): void {
  const { set } = Object.getOwnPropertyDescriptor(prototype, name) ?? {};
  if (!set) return;
  Object.defineProperty(prototype, name, {
    set(this: Node, value: unknown) {
      const isEmpty = value === null || (value === undefined && name === 'textContent');
      set.call(this, isEmpty ? '' : `${value as string}`);
    },
  });
}

function reflect(prototype: Element, name: string): void {
  if (name in prototype) return;
  const attribute = `aria-${name.slice('aria'.length).toLowerCase()}`;
  Object.defineProperty(prototype, name, {
    get(this: Element): string | null {
      return this.getAttribute(attribute);
    },
    set(this: Element, value: string | null | undefined) {
      if (value == null) this.removeAttribute(attribute);
      else this.setAttribute(attribute, value);
    },
    configurable: true,
  });
}

/** A form's field hides the form's own property of that name, as in `form.title.value`. */
function preferField(prototype: HTMLFormElement, name: 'name' | 'title'): void {
  Object.defineProperty(prototype, name, {
    get(this: HTMLFormElement): unknown {
      return this.elements.namedItem(name) ?? this.getAttribute(name) ?? '';
    },
    set(this: HTMLFormElement, value: string) {
      this.setAttribute(name, value);
    },
    configurable: true,
  });
}

export function patchProperties({
  Element,
  HTMLElement,
  HTMLFormElement,
  HTMLTextAreaElement,
}: Globals): void {
  takeAnyValue(Element.prototype, 'textContent');
  takeAnyValue(Element.prototype, 'innerHTML');
  takeAnyValue(HTMLElement.prototype, 'innerText');
  for (const { prototype } of [HTMLSelectElement, HTMLTextAreaElement]) takeAnyValue(prototype, 'value');
  preferField(HTMLFormElement.prototype, 'name');
  preferField(HTMLFormElement.prototype, 'title');
  for (const name of ARIA.split(' ')) reflect(Element.prototype, `aria${name}`);
}

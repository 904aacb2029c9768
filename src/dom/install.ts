import { patchHandlers, patchListeners } from './handlers.js';
import { patchProperties } from './properties.js';
import { describeNode } from './snapshot.js';
import { xhrOn } from './xhr.js';

/** As much of happy-dom as is used here. Its version is the course's. */
export interface HappyDom {
  GlobalWindow: new (options: object) => Record<string, unknown>;
}

type Globals = typeof globalThis;

/** The runtime's own globals of these names are replaced by the DOM's. Its others stay. */
const OF_THE_DOM = new Set(
  (
    'Event EventTarget CustomEvent MessageEvent ErrorEvent CloseEvent Blob File FormData ' +
    'navigator Navigator localStorage sessionStorage Storage'
  ).split(' '),
);
/** What no page has, or would reach the network, or is in one runtime and not in another. */
const LEFT_OUT = /^(Buffer|global|happyDOM|Intl|XMLHttpRequest.*|WebSocket|EventSource|Performance.*)$/;
const FRAME = 16;
/** With their ancestors, these have the handlers of a page's usual elements. */
const WITH_HANDLERS =
  /^(HTML(Form|Input|TextArea|Select|Dialog|Details|Image|Body)Element|SVGElement|Document)$/;

const SETTINGS = {
  // As under Vitest, what a listener throws reaches the test.
  disableErrorCapturing: true,
  disableCSSFileLoading: true,
  disableJavaScriptFileLoading: true,
  handleDisabledFileLoadingAsSuccess: true,
  navigation: {
    disableMainFrameNavigation: true,
    disableChildFrameNavigation: true,
    disableChildPageNavigation: true,
  },
  navigator: { userAgent: 'Mozilla/5.0 HappyDOM' },
};

function noNetwork(): Promise<never> {
  return Promise.reject(new TypeError('Failed to fetch'));
}

/** happy-dom's timers are the real ones. These follow a world's clock, or a suite's fake one. */
function scheduling(global: Globals): object {
  const cancel = (id: number): void => global.clearTimeout(id);
  return {
    requestAnimationFrame: (draw: (time: number) => void) =>
      Number(global.setTimeout(() => draw(global.performance.now()), FRAME)),
    cancelAnimationFrame: cancel,
    reportError: (error: unknown) =>
      queueMicrotask(() => {
        throw error;
      }),
  };
}

/** happy-dom has `Image` and `Audio`, but not this one. */
function optionOn({ document }: Globals): object {
  return function Option(text = '', value?: string, isDefault = false, selected = false): HTMLOptionElement {
    const option = Object.assign(document.createElement('option'), { textContent: text, selected });
    if (value !== undefined) option.value = value;
    option.toggleAttribute('selected', isDefault);
    return option;
  };
}

/** In a page, a request's address may be relative. */
function relativeRequest({ Request, URL, location }: Globals): object {
  return new Proxy(Request, {
    construct: (type, [input, init]: unknown[], newTarget) =>
      Reflect.construct(
        type,
        [typeof input === 'string' ? new URL(input, location.href) : input, init],
        newTarget,
      ) as object,
  });
}

/** Restores a class's name. A bundler adds a number to one that is taken, and libraries recognise a node by it. */
function named(type: { name: string }, name: string): object {
  const isRenamed = type.name.replace(/^_|\d+$/g, '') === name;
  return isRenamed ? Object.defineProperty(type, 'name', { value: name }) : type;
}

function namesOf(object: object | null): string[] {
  if (object === null || object === Object.prototype) return [];
  return [...Object.getOwnPropertyNames(object), ...namesOf(Reflect.getPrototypeOf(object))];
}

/**
 * Makes a runtime's global object a window, in the same way in every runtime. Call it before a library looks for one.
 * In the sandbox, `global` is the harness's view of `window`, through which built-ins can be replaced.
 */
export function installDom({ GlobalWindow }: HappyDom, global: Globals, window: object = global): void {
  const own = new GlobalWindow({ url: 'http://localhost:3000', console: global.console, settings: SETTINGS });
  const define = (name: string, value: unknown, target: object = global): void =>
    void Object.defineProperty(target, name, { value, writable: true, configurable: true });

  for (const name of new Set(namesOf(own))) {
    if (LEFT_OUT.test(name) || (name in global && !OF_THE_DOM.has(name))) continue;
    const value = own[name];
    if (WITH_HANDLERS.test(name)) patchHandlers((value as { prototype: object }).prototype);
    if (typeof value === 'function') define(name, /^[A-Z]/.test(name) ? named(value, name) : value.bind(own));
    else {
      Object.defineProperty(global, name, {
        get: () => own[name],
        set: (given: unknown) => void (Reflect.set(own, name, given) || define(name, given)),
        configurable: true,
      });
    }
  }
  own.fetch = noNetwork;
  const others = {
    ...{ window, self: window, top: window, parent: window, fetch: noNetwork },
    // As in a frame that may show no dialog.
    ...{ alert: () => undefined, confirm: () => false, prompt: () => null },
    ...scheduling(global),
    XMLHttpRequest: xhrOn(global),
    Option: optionOn(global),
  };
  for (const [name, value] of Object.entries(others)) define(name, value);
  define('defaultView', window, global.document);
  if ('Request' in global) define('Request', relativeRequest(global));
  for (const { prototype } of [global.HTMLFormElement, global.HTMLSelectElement]) patchListeners(prototype);
  patchProperties(global);
  // An assertion's message would otherwise walk the whole document, through the node's private state.
  Object.defineProperty(global.Node.prototype, Symbol.for('chai/inspect'), {
    value(this: Node): string {
      return describeNode(this);
    },
    configurable: true,
  });
}
